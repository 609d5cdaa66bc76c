import type { Diagnostic } from '@tilemark/mjt'
import type { Problem } from '@tilemark/shared'
import type { LineIndex } from './positions/line-index.ts'

/** Places a diagnostic whose span holds offsets into the text of `lines`. */
export function toProblem(
  { severity, code, message, span }: Diagnostic,
  lines: LineIndex,
  file: string | undefined,
): Problem {
  const end = lines.position(span.end)
  return { file, ...lines.position(span.start), endLine: end.line, endColumn: end.column, severity, code, message }
}
