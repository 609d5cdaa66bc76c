import { findTags, unclosedTag, type Diagnostic, type TagMatch } from '@tilemark/mjt'
import type { DocumentTag, ScannedPage } from '../types.ts'
import { shift } from '@tilemark/shared'

/** The tags in text that has no markup left to hide them. */
export function scanPlainText(text: string, isAlone: (match: TagMatch) => boolean): ScannedPage {
  const tags: DocumentTag[] = []
  const diagnostics: Diagnostic[] = []
  for (const match of findTags(text)) {
    const { start, end, bodyStart, bodyEnd } = match
    if (match.closed) {
      const form = isAlone(match) ? 'block' : 'inline'
      const body = text.slice(bodyStart, bodyEnd)
      tags.push({ body, form, span: { start, end }, locate: (span) => shift(span, bodyStart) })
    } else {
      diagnostics.push({ ...unclosedTag(text.slice(start, end)), span: { start, end } })
    }
  }
  return { tags, diagnostics }
}
