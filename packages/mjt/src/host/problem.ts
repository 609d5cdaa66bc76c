import type { Span } from '@tilemark/core'
import { printable } from '@tilemark/shared'
import type { LineIndex } from './positions/line-index.ts'

/** A diagnostic, placed in its file. Lines and columns count from 1, and the end is excluded. */
export interface Problem {
  /** Absent when the host was given only text. */
  readonly file: string | undefined
  readonly line: number
  readonly column: number
  readonly endLine: number
  readonly endColumn: number
  readonly severity: 'error' | 'warning'
  readonly code: string
  readonly message: string
}

/** Places a finding whose span holds offsets into the text of `lines`. */
export function toProblem(
  { severity, code, message, span }: Pick<Problem, 'severity' | 'code' | 'message'> & { readonly span: Span },
  lines: LineIndex,
  file: string | undefined,
): Problem {
  const end = lines.position(span.end)
  return { file, ...lines.position(span.start), endLine: end.line, endColumn: end.column, severity, code, message }
}

/** `post.md:3:14: error: ... [code]`, which terminals and editors turn into a link. */
export function formatProblem({ file, line, column, severity, code, message }: Problem): string {
  return printable(`${file === undefined ? '' : `${file}:`}${line}:${column}: ${severity}: ${message} [${code}]`)
}

const LISTED = 1000

/** Fails a build. Its message lists the page's problems, and its position is that of the first error. */
export class BuildError extends Error {
  override readonly name = 'BuildError'
  readonly #problems: readonly Problem[]
  readonly file: string | undefined
  readonly line: number | undefined
  readonly column: number | undefined

  constructor(problems: readonly Problem[]) {
    const errors = problems.filter((problem) => problem.severity === 'error')
    const heading = `mjt found ${errors.length} error${errors.length === 1 ? '' : 's'}:`
    const rest = problems.length > LISTED ? [`...and ${problems.length - LISTED} more. "mjt check" lists them.`] : []
    super([heading, ...problems.slice(0, LISTED).map(formatProblem), ...rest].join('\n'))
    this.#problems = problems
    this.file = errors[0]?.file
    this.line = errors[0]?.line
    this.column = errors[0]?.column
  }

  // A getter, since hosts print an error's own fields after its message, which already lists these.
  get problems(): readonly Problem[] {
    return this.#problems
  }
}
