import type { Problem, Span } from '@tilemark/shared'
import type { LineIndex } from './positions/line-index.ts'

export type { Problem }

/** Places a finding whose span holds offsets into the text of `lines`. */
export function toProblem(
  { severity, code, message, span }: Pick<Problem, 'severity' | 'code' | 'message'> & { readonly span: Span },
  lines: LineIndex,
  file: string | undefined,
): Problem {
  const end = lines.position(span.end)
  return { file, ...lines.position(span.start), endLine: end.line, endColumn: end.column, severity, code, message }
}
