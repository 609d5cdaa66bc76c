import { findNearMisses } from '@tilemark/mjt'
import { CONFIG_NAME, readPluginOptions, type PluginOptions } from '@tilemark/host'
import type { MarkdownIt } from 'markdown-it'
import { markdownItMjt, type AnyMarkdownIt } from '../plugin.ts'

interface EleventyConfig {
  addPreprocessor(name: string, extensions: string, run: (data: unknown, content: string) => string): void
  amendLibrary(engine: 'md', amend: (md: AnyMarkdownIt) => void): void
  addWatchTarget(path: string): void
}

// Liquid and Nunjucks run before Markdown, and reject `{{#mjt`. A noncharacter after each brace gets it past them.
// Unlike `{% raw %}`, that also works inside an author's own raw block, and on a page with no template engine.
const DISGUISE = '{\uFDD0{\uFDD0'

/** Liquid would delete a near miss such as `{{mjt|5m}}` before it got its warning. */
function disguise(content: string): string {
  const misses = new Set(findNearMisses(content).map(({ span }) => span.start))
  return content.replace(/\{\{(?=(\s*[#＃]mjt)?)/gi, (braces, name: string | undefined, at: number) =>
    name || misses.has(at) ? DISGUISE : braces,
  )
}

const amended = new WeakSet<MarkdownIt>()

/** The Eleventy plugin: `eleventyConfig.addPlugin(mjt, options)`. */
export default function eleventyMjt(eleventy: EleventyConfig, options?: PluginOptions): void {
  const { config } = readPluginOptions(options)
  if (config !== false) eleventy.addWatchTarget(config ?? CONFIG_NAME)
  eleventy.addPreprocessor('mjt', 'md', (_data, content) => disguise(content))
  eleventy.amendLibrary('md', (instance) => {
    const md = instance as MarkdownIt
    md.use(markdownItMjt, options)
    if (amended.has(md)) return
    amended.add(md)
    md.core.ruler.before('normalize', 'mjt_undisguise', (state) => {
      state.src = state.src.replaceAll(DISGUISE, '{{')
    })
  })
}
