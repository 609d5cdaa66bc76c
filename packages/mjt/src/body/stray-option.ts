import { error, plain, quote } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import type { Grammar } from './option.ts'
import { pieceOf, type OutlinedOption, type Piece } from './outline.ts'

const NAME_AND_SIGN = /(?<![\p{L}\p{N}-])([\p{L}][\p{L}-]*)\s*([=＝:：])/gu
const LATIN_NAME_AND_SIGN = /(?<![a-z-])([a-z][a-z-]*)\s*([=＝:：])/gi
/** Each costs a reading of the rest of the text. */
const MOST_COLONS = 6
const PUNCTUATION = /[\s,，、\\|｜;；]*$/

/** Where another option seems to begin inside this one, as the offset of its name. */
function findStray({ text, span, name, value }: OutlinedOption, { find }: Grammar): number | undefined {
  const after = find(name.text) ? (value?.span.start ?? span.end) - span.start : 1
  const signs = [...text.matchAll(NAME_AND_SIGN), ...text.matchAll(LATIN_NAME_AND_SIGN)]
  let colonsTried = 0
  return signs
    .sort((one, other) => one.index - other.index)
    .find(({ 0: whole, 1: word, 2: sign, index }) => {
      const option = index >= after ? find(word!) : undefined
      if (!option || '=＝'.includes(sign!)) return option !== undefined
      // Prose has colons too: only a claim that reads as one, and begins a clause, is taken for a claim.
      const beginsClause = option.name === 'expect' || /[,，、。.!?\r\n]\s*$/.test(text.slice(0, index))
      if (option.kind !== 'claim' || !beginsClause || ++colonsTried > MOST_COLONS) return false
      return option.read!(pieceOf(text.slice(index + whole.length), 0), option, []) !== undefined
    })?.index
}

/** Quotes round the whole of a text say that all of it is meant. */
function isQuoted({ text }: Piece): boolean {
  return /^(?:["“”„][^"“”]*["“”]|['‘’][^'‘’]*['‘’]|「[^「」]*」)$/.test(text)
}

/**
 * A second option inside the first, as in `caption=Nice, expect=8000`.
 * It is a warning where the whole `wasRead` as text, since such a page has always opened.
 */
export function strayOption(written: OutlinedOption, wasRead: boolean, grammar: Grammar): Diagnostic | undefined {
  if (wasRead && (!written.value || isQuoted(written.value))) return undefined
  const start = findStray(written, grammar)
  if (start === undefined) return undefined
  const { text, span } = written
  const stray = quote(text.slice(start))
  const gap = { start: span.start + text.slice(0, start).search(PUNCTUATION), end: span.start + start }
  // A semicolon works where a pipe would end a table's cell.
  const fix = { title: 'Make it an option of its own', span: gap, text: '; ' }
  const place = { start: gap.end, end: span.end }
  if (!wasRead)
    return error('stray-option', `Options are separated by "|" or ";". Put one before ${stray}.`, place, fix)
  const message = `${stray} is part of ${plain(written.name.text)}=, so it is neither used nor checked. Put "|" before it or, if it is text, put the whole value in quotes.`
  return { ...error('stray-option', message, place, fix), severity: 'warning' }
}
