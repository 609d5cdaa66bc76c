import type { Span } from '@tilemark/core'
import { unclosedTag, type Diagnostic } from '@tilemark/mjt'
import type { FoundTag } from '@tilemark/mjt/host'
import type { DocumentTag, ScannedPage } from '../types.ts'
import { relocateDiagnostic } from './relocate.ts'

/** What a Markdown plugin found, as a page. */
export function toPage(found: readonly FoundTag[]): ScannedPage {
  const tags: DocumentTag[] = []
  const diagnostics: Diagnostic[] = []
  for (const { form, body, inTableCell, start, end, toSource, warning } of found) {
    const locate = (span: Span): Span => ({ start: toSource(span.start), end: toSource(span.end) })
    if (form !== 'unclosed') tags.push({ form, body, span: { start, end }, locate })
    else diagnostics.push(relocateDiagnostic(warning ?? unclosedTag(body, inTableCell), locate))
  }
  return { tags, diagnostics }
}
