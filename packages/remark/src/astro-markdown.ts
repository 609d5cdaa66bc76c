// Gets a remark plugin into Astro's Markdown, or stops the build: a page that remark never sees is never checked.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

interface MarkdownProcessor {
  name: string
  options: { remarkPlugins?: unknown[] }
}

export interface AstroConfig {
  root: URL
  cacheDir: URL
  /** Astro 5 has no `processor`, and always runs remark. */
  markdown?: { processor?: MarkdownProcessor }
}

export interface AstroSetup {
  config: AstroConfig
  updateConfig: (config: object) => unknown
}

interface VitePlugin {
  name: string
  enforce: 'post'
  transform(code: string, id: string): void
}

const REMARK_PACKAGE = '@astrojs/markdown-remark'
const MJT_FENCE = /^[ \t>*+\-\d.)]*(?:```|~~~)[`~]*[ \t]*mjt\b/im

const isUntouchedDefault = ({ name, options }: MarkdownProcessor): boolean =>
  name === 'satteri' && Object.values(options).every((value) => Object.keys(value ?? {}).length === 0)

/** The site's own copy, which suits its Astro. */
function unifiedProcessor(root: URL): MarkdownProcessor {
  try {
    return (createRequire(root)(REMARK_PACKAGE) as { unified(): MarkdownProcessor }).unified()
  } catch (cause) {
    const why = "Astro's default Markdown processor runs no remark plugins, so no tag would be drawn or checked."
    throw new Error(`mjt: ${why} Run: npm install ${REMARK_PACKAGE}`, { cause })
  }
}

function refuse({ name }: MarkdownProcessor): never {
  throw new Error(
    `mjt: This site's Markdown processor, ${name}, runs no remark plugins, so no tag would be drawn or checked. ` +
      `In Astro's config, write markdown: { processor: unified() }, with unified from ${REMARK_PACKAGE}.`,
  )
}

export function addRemarkPlugin({ config, updateConfig }: AstroSetup, plugin: unknown): void {
  const current = config.markdown?.processor
  if (!current) return void updateConfig({ markdown: { remarkPlugins: [plugin] } })
  // Replacing a processor that has plugins or features would drop them.
  const processor = isUntouchedDefault(current) ? unifiedProcessor(config.root) : current
  if (processor.name !== 'unified') refuse(processor)
  ;(processor.options.remarkPlugins ??= []).push(plugin)
  if (processor !== current) updateConfig({ markdown: { processor } })
}

/** For the final config, in which a later integration may have replaced the processor. */
export function requirePlugin({ markdown }: AstroConfig, plugin: unknown): void {
  const processor = markdown?.processor
  if (!processor || processor.options.remarkPlugins?.includes(plugin)) return
  throw new Error(
    "mjt: Another integration replaced the Markdown processor, so no tag would be checked. Put mjt() after it in Astro's config.",
  )
}

/**
 * `mdx()` may have a processor or plugins of its own. A tag is then a syntax error, but a fence would pass as code.
 * `checked` holds the paths that our plugin has seen.
 */
export function skippedMdxGuard(checked: ReadonlySet<string>): VitePlugin {
  return {
    name: 'mjt-skipped-mdx',
    enforce: 'post',
    transform(code, id) {
      if (!id.endsWith('.mdx') || id.startsWith('\0') || checked.has(id)) return
      const drawnByTheBarePlugin = /["'\s]mjt-(?:tiles|view|error)/.test(code)
      if (drawnByTheBarePlugin || !MJT_FENCE.test(readFileSync(id, 'utf8'))) return
      throw new Error(
        `mjt: The mjt fences of ${id} were not checked, as mdx() has Markdown settings of its own. ` +
          "Remove those, or add Tilemark's remark plugin to them.",
      )
    },
  }
}
