import { printable } from './printable.ts'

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

/** `post.md:3:14: error: ... [code]`, which terminals and editors turn into a link. */
export function formatProblem({ file, line, column, severity, code, message }: Problem): string {
  return printable(`${file === undefined ? '' : `${file}:`}${line}:${column}: ${severity}: ${message} [${code}]`)
}
