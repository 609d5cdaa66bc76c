import type { Span } from '@tilemark/core'
import type { Diagnostic } from '@tilemark/mjt'
import { problemOfUnread, type FoundTag } from '@tilemark/host'
import type { DocumentTag, ScannedPage } from '../types.ts'

/** What a Markdown plugin found, as a page. */
export function toPage(found: readonly FoundTag[]): ScannedPage {
  const tags: DocumentTag[] = []
  const diagnostics: Diagnostic[] = []
  for (const one of found) {
    const { form, body, start, end, toSource } = one
    const locate = (span: Span): Span => ({ start: toSource(span.start), end: toSource(span.end) })
    if (form !== 'unclosed') tags.push({ form, body, span: { start, end }, locate })
    else diagnostics.push(problemOfUnread(one))
  }
  return { tags, diagnostics }
}
