import { error, plain, quote } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import type { Grammar } from './option.ts'
import type { OutlinedOption } from './outline.ts'
import { claimWithin, isQuoted } from './unread-claim.ts'

const NAME_AND_SIGN = /(?<![\p{L}\p{N}-])([\p{L}][\p{L}-]*)\s*[=＝]/gu
const LATIN_NAME_AND_SIGN = /(?<![a-z-])([a-z][a-z-]*)\s*[=＝]/gi
const PUNCTUATION = /[\s,，、\\|｜;；]*$/

/** Where another option seems to begin inside this one, as the offset of its name. */
function optionWithin({ text, span, name, value }: OutlinedOption, { find }: Grammar): number | undefined {
  const after = find(name.text) ? (value?.span.start ?? span.end) - span.start : 1
  return [...text.matchAll(NAME_AND_SIGN), ...text.matchAll(LATIN_NAME_AND_SIGN)]
    .sort((one, other) => one.index - other.index)
    .find(({ 1: word, index }) => index >= after && find(word!) !== undefined)?.index
}

/**
 * A second option inside the first, as in `caption=Nice, expect=8000`. Where the whole `wasRead` as text, it is only a
 * warning, unless a claim goes unchecked.
 */
export function strayOption(written: OutlinedOption, wasRead: boolean, grammar: Grammar): Diagnostic | undefined {
  if (wasRead && (!written.value || isQuoted(written.value))) return undefined
  const claim = claimWithin(written, grammar)
  const start = Math.min(claim ?? Infinity, optionWithin(written, grammar) ?? Infinity)
  if (start === Infinity) return undefined
  const { text, span } = written
  const stray = quote(text.slice(start))
  const gap = { start: span.start + text.slice(0, start).search(PUNCTUATION), end: span.start + start }
  // A semicolon works where a pipe would end a table's cell.
  const fix = { title: 'Make it an option of its own', span: gap, text: '; ' }
  const place = { start: gap.end, end: span.end }
  if (!wasRead)
    return error('stray-option', `Options are separated by "|" or ";". Put one before ${stray}.`, place, fix)
  const message = `${stray} is part of ${plain(written.name.text)}=, so it is neither used nor checked. Put "|" before it or, if it is text, put the whole value in quotes.`
  return { ...error('stray-option', message, place, fix), severity: claim === undefined ? 'warning' : 'error' }
}
