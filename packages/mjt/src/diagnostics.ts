import type { Diagnostic as CoreDiagnostic, Span } from '@tilemark/core'
import { nearest } from '@tilemark/shared'
import type { Diagnostic, Fix } from './types.ts'

const LONGEST_QUOTE = 40

export function error(code: string, message: string, span: Span, fix?: Fix): Diagnostic {
  return { severity: 'error', code, message, span, ...(fix && { fix }) }
}

export function isError(diagnostic: { readonly severity: string }): boolean {
  return diagnostic.severity === 'error'
}

export function replaceWith(text: string, span: Span): Fix {
  return { title: `Write "${text}"`, span, text }
}

/** An author's text on one line, with nothing that a terminal would obey or XML would refuse. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .trim()
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${plain(text.slice(0, length))}…` : plain(text)
}

export function quote(text: string): string {
  return `"${shorten(text, LONGEST_QUOTE)}"`
}

/** An error for a word that is none of `candidates`, with a fix when one is near and `otherwise` when none is. */
export function unknownWord(
  code: string,
  problem: string,
  word: { readonly text: string; readonly span: Span },
  candidates: readonly string[],
  otherwise: string,
): Diagnostic {
  const meant = nearest(word.text, candidates)
  return meant === undefined
    ? error(code, `${problem} ${otherwise}`, word.span)
    : error(code, `${problem} Did you mean "${meant}"?`, word.span, replaceWith(meant, word.span))
}

/** Moves a diagnostic about a tile string to where that string stands in the body. */
export function placeIn(found: CoreDiagnostic, place: Span): Diagnostic {
  const { severity, code, message, replacement } = found
  const span = found.span ? { start: place.start + found.span.start, end: place.start + found.span.end } : place
  return { severity, code, message, span, ...(replacement !== undefined && { fix: replaceWith(replacement, span) }) }
}
