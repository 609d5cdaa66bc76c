import type { Span } from '@tilemark/core'
import { unclosedTag } from '@tilemark/mjt'
import type { FoundTag } from '@tilemark/mjt/host'
import type { ScannedPage } from '../types.ts'

/** What a Markdown plugin found, as a page. */
export function toPage(found: readonly FoundTag[]): ScannedPage {
  return {
    tags: found.flatMap(({ form, body, start, end, toSource }) => {
      const locate = (span: Span): Span => ({ start: toSource(span.start), end: toSource(span.end) })
      return form === 'unclosed' ? [] : { form, body, span: { start, end }, locate }
    }),
    diagnostics: found
      .filter(({ form }) => form === 'unclosed')
      .map(({ body, inTableCell, start, end }) => ({ ...unclosedTag(body, inTableCell), span: { start, end } })),
  }
}
