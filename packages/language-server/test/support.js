import { analyze } from '@tilemark/language-server/features'

/** A red dragon pon: 1 han, and 20 + 4 fu rounded up to 30, for 1,000 points. */
export const PON = "234m567p3455s 7'77z"

/** Analyses a text in which ‸ marks the cursor. */
export function at(marked, options) {
  const offset = marked.indexOf('‸')
  const text = marked.replace('‸', '')
  return { text, offset, cursor: { start: offset, end: offset }, analysis: analyze(text, options) }
}

export const slice = (text, { start, end }) => text.slice(start, end)

export function applyEdits(text, edits) {
  return edits
    .toSorted((a, b) => b.span.start - a.span.start)
    .reduce((result, { span, text }) => result.slice(0, span.start) + text + result.slice(span.end), text)
}
