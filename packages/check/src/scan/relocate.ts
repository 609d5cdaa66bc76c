import type { Span } from '@tilemark/core'
import type { Diagnostic } from '@tilemark/mjt'
import type { ScannedPage } from '../types.ts'

type Locate = (span: Span) => Span

export function relocateDiagnostic({ fix, ...diagnostic }: Diagnostic, locate: Locate): Diagnostic {
  return { ...diagnostic, span: locate(diagnostic.span), ...(fix && { fix: { ...fix, span: locate(fix.span) } }) }
}

/** Moves what was found in a part of a document to its place in the whole. */
export function relocatePage({ tags, diagnostics }: ScannedPage, locate: Locate): ScannedPage {
  return {
    tags: tags.map((tag) => ({ ...tag, span: locate(tag.span), locate: (span) => locate(tag.locate(span)) })),
    diagnostics: diagnostics.map((diagnostic) => relocateDiagnostic(diagnostic, locate)),
  }
}

export function joinPages(parts: readonly ScannedPage[]): ScannedPage {
  return { tags: parts.flatMap((part) => part.tags), diagnostics: parts.flatMap((part) => part.diagnostics) }
}
