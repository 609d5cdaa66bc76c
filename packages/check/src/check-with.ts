import { LineIndex, relocate, resolveSettings, toProblem, type FoundTag } from '@tilemark/host'
import type { Problem } from '@tilemark/shared'
import type { Span } from '@tilemark/core'
import {
  evaluateTags,
  type Diagnostic,
  type Evaluation,
  type EvaluationCache,
  type Fix,
  type Settings,
} from '@tilemark/mjt'
import { formatOf, type Format } from './format.ts'
import { scanDocument } from './scan-document.ts'
import type { RemarkScanner } from './scan/markdown.ts'

export interface CheckOptions {
  /** By default, what the name of `file` implies, or else Markdown. */
  readonly format?: Format | undefined
  /** The document's path: the name in its problems, and where the search for `mjt.config.json` starts. */
  readonly file?: string | undefined
  /** A config file's path, or `false` for none. By default the nearest one; with no `file`, none. */
  readonly config?: string | false | undefined
  /** Settings that come after the config file and before the front matter. */
  readonly options?: Settings | undefined
  /** Keep one for each open document, and only what changed is worked out again. */
  readonly cache?: EvaluationCache | undefined
  /** Gets all the tags before any is evaluated. It may throw, to refuse a document that has too many. */
  readonly onFound?: ((tags: readonly FoundTag[]) => void) | undefined
}

export interface CheckedTag extends FoundTag {
  /** Its spans are offsets into `body`. */
  readonly evaluation: Evaluation
  /** Tags of one scope share their `@name`s. Each page of a MediaWiki export has its own; elsewhere it is 0. */
  readonly scope: number
}

/** A problem whose `span` and `fix` hold offsets into the document. */
export interface DocumentProblem extends Problem {
  readonly span: Span
  readonly fix?: Fix
  /** The title of the page, in a MediaWiki export. */
  readonly page?: string
}

export interface CheckedDocument {
  readonly settings: Settings
  readonly tags: readonly CheckedTag[]
  /** In the order of the text, those of the front matter included. */
  readonly problems: readonly DocumentProblem[]
  /** The problems of the config file, placed in that file. */
  readonly configProblems: readonly Problem[]
}

/** `checkDocument`, given remark's scanner. A caller may leave that out for a text that doesn't need it. */
export function checkWith(
  remark: RemarkScanner | undefined,
  text: string,
  { format: given, file, config, options, cache, onFound }: CheckOptions = {},
): CheckedDocument {
  const format = given ?? formatOf(file ?? '') ?? 'markdown'
  // Jekyll, Hugo and Eleventy give an HTML page front matter too.
  const source = format === 'wiki' || format === 'mediawiki-xml' ? '' : text
  const layer = resolveSettings({ file, source, options, config: config ?? (file === undefined ? false : undefined) })
  const lines = new LineIndex(text)
  const problems: DocumentProblem[] = layer.problems
    .filter((problem) => problem.file === file)
    .map((problem) => ({ ...problem, span: spanOf(problem, lines) }))

  const tags: CheckedTag[] = []
  const pages = scanDocument(remark, text, format, layer.settings, cache)
  onFound?.(pages.flatMap((page) => page.tags))
  for (const [scope, page] of pages.entries()) {
    const report = (diagnostic: Diagnostic): void => {
      const { span, fix } = diagnostic
      const extra = { ...(fix && { fix }), ...(page.title && { page: page.title }) }
      problems.push({ ...toProblem(diagnostic, lines, file), span, ...extra })
    }
    page.diagnostics.forEach(report)
    // The cache holds one page's tags.
    const evaluations = evaluateTags(page.tags, layer.settings, pages.length === 1 ? cache : undefined)
    for (const [index, tag] of page.tags.entries()) {
      const evaluation = evaluations[index]!
      tags.push({ ...tag, evaluation, scope })
      for (const diagnostic of evaluation.diagnostics) report(placeDiagnostic(diagnostic, tag, format))
    }
  }
  problems.sort((a, b) => a.span.start - b.span.start)
  const configProblems = layer.problems.filter((problem) => problem.file !== file)
  return { settings: layer.settings, tags, problems, configProblems }
}

function spanOf(problem: Problem, lines: LineIndex): Span {
  return { start: lines.offset(problem), end: lines.offset({ line: problem.endLine, column: problem.endColumn }) }
}

function placeDiagnostic(diagnostic: Diagnostic, tag: FoundTag, format: Format): Diagnostic {
  const { fix, ...placed } = relocate(diagnostic, tag.locate)
  // A template's arguments are not the body, so what mends the one may break the other.
  if (!fix || tag.template) return placed
  const isMarkup = format === 'html' || format === 'mediawiki-xml'
  const text = isMarkup ? fix.text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : fix.text
  return { ...placed, fix: { ...fix, text } }
}
