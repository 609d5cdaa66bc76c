import { judgeOpener, readSettings, renderTags, type Diagnostic, type RenderedPage, type Settings } from '@tilemark/mjt'
import { decodeText, formatProblem, type Problem } from '@tilemark/shared'
import { BuildError } from '@tilemark/mjt/host'
import { relocate, type Scan } from './tags/scan.ts'
import { findFrontMatter } from './settings/front-matter.ts'
import { LineIndex, type LineColumn } from './positions/line-index.ts'
import { nodeModules } from './files/node.ts'
import { resolveSettings } from './settings/resolve.ts'
import { savedPositions } from './positions/saved-position.ts'
import { writeImages } from './files/write.ts'

export interface PluginOptions extends Settings {
  /** The config file's path, or `false` for none. By default, the `mjt.config.json` nearest to each page. */
  readonly config?: string | false
  /** Gets every error and warning, in place of the console. */
  readonly onDiagnostic?: (problem: Problem) => void
  /** For a live preview: whatever the settings say, errors are marked in place, tiles are inline, and there is no script and no log. */
  readonly preview?: boolean
}

/** What `mjt render` passes to a plugin. It has evaluated the tags already, so it draws them itself. */
interface RenderOptions extends PluginOptions {
  readonly draw?: typeof renderTags
}

/** A page as its host parsed it. */
interface ParsedPage extends Scan {
  readonly source: string
  readonly file?: string | undefined
  /** The front matter, if the host took it off the source. */
  readonly frontMatter?: unknown
}

export interface PageResult extends RenderedPage {
  readonly settings: Settings
  readonly problems: readonly Problem[]
}

/** Throws at set-up for a mistake in a plugin's options, rather than on some later page. */
export function readPluginOptions(options: RenderOptions | null | undefined): RenderOptions {
  const { config, onDiagnostic, preview, draw, ...given } = options ?? {}
  const { settings, problems } = readSettings(
    Object.fromEntries(Object.entries(given).filter(([, v]) => v !== undefined)),
  )
  const messages = problems.map(({ message }) => message)
  if (config !== undefined && config !== false && typeof config !== 'string') {
    messages.push('"config" takes the path of a config file, or false.')
  }
  if (onDiagnostic !== undefined && typeof onDiagnostic !== 'function')
    messages.push('"onDiagnostic" takes a function.')
  if (preview !== undefined && typeof preview !== 'boolean') messages.push('"preview" takes true or false.')
  if (messages.length > 0) throw new TypeError(`Wrong options for the mjt plugin: ${messages.join(' ')}`)
  return { ...settings, config, onDiagnostic, ...(preview && { preview }), ...(draw && { draw }) }
}

function savedText(file: string | undefined): string | undefined {
  const fs = nodeModules()?.fs
  try {
    return file !== undefined && fs?.statSync(file).isFile() ? decodeText(fs.readFileSync(file)) : undefined
  } catch {
    return undefined // A host may name a page that it made up.
  }
}

/** The saved file, if `source` is what a host left of it: they share a line that holds a tag. */
function originalOf({ tags, diagnostics, source, file }: ParsedPage): string | undefined {
  const saved = savedText(file)
  if (saved === undefined || saved === source) return undefined
  const texts = [...tags.map(({ body }) => body), ...diagnostics.map(({ span }) => source.slice(span.start, span.end))]
  const sample = [...texts.slice(0, 8), ...texts.slice(-8)]
  return sample.some((text) => saved.includes(text.trim().split(/[\r\n]/, 1)[0]!)) ? saved : undefined
}

/** Checks and draws a page's tags under its settings. It writes nothing and reports nothing. */
export function renderPage(
  page: ParsedPage,
  { config, onDiagnostic, preview, draw = renderTags, ...options }: RenderOptions,
): PageResult {
  const { source, file, frontMatter } = page
  const saved = originalOf(page)
  const whole = saved === undefined || findFrontMatter(source) ? source : saved
  const { settings: written, problems: found } = resolveSettings({ file, source: whole, frontMatter, options, config })
  const settings: Settings = preview ? { ...written, onError: 'warn', images: undefined, script: false } : written
  const rendered = draw(page.tags, settings)

  const bom = source.startsWith('\uFEFF') ? 1 : 0
  const lines = new LineIndex(source.slice(bom))
  let toSaved: ((position: LineColumn) => LineColumn) | undefined
  function positionOf(offset: number): LineColumn {
    const position = lines.position(Math.max(offset - bom, 0))
    return saved === undefined ? position : (toSaved ??= savedPositions(source.slice(bom), saved))(position)
  }
  function place({ severity, code, message, span }: Diagnostic): Problem {
    const end = positionOf(span.end)
    return { file, ...positionOf(span.start), endLine: end.line, endColumn: end.column, severity, code, message }
  }
  const inTags = page.tags.flatMap(({ span, locate }, index) =>
    rendered.tags[index]!.diagnostics.map((one) => ({ at: span.start, diagnostic: relocate(one, locate) })),
  )
  const unread = page.diagnostics.map((one) => ({ at: one.span.start, diagnostic: judgeOpener(one, source) }))
  const inOrder = [...inTags, ...unread].sort((one, other) => one.at - other.at)
  return { ...rendered, settings, problems: [...found, ...inOrder.map(({ diagnostic }) => place(diagnostic))] }
}

/** Reports a page's problems. Throws a `BuildError` if they fail the build, and writes its images if not. */
export function finishPage({ problems, settings, images }: PageResult, { onDiagnostic, preview }: PluginOptions): void {
  if (onDiagnostic) for (const problem of problems) onDiagnostic(problem)
  if (settings.onError !== 'warn' && problems.some(({ severity }) => severity === 'error')) {
    throw new BuildError(problems)
  }
  // Most site generators never show a plugin's messages.
  if (!onDiagnostic && !preview && problems.length > 0) console.warn(problems.map(formatProblem).join('\n'))
  writeImages(images, settings)
}
