// Claims in text that is not read as options: a caption, or a tag that stays text.
import { isError } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import type { Grammar, Option } from './option.ts'
import { outlineTag, pieceOf, type OutlinedOption, type Piece } from './outline.ts'

/** `expect=`, `waits :` or `両面待ち＝`. After a backtick, the name is shown as code. */
const WORD_AND_SIGN = /(?<![\p{L}`-])(\p{L}[\p{L}-]*)(\s*)([=＝:：])/gu
const CLAUSE_END = /[,，、。.!?\r\n]\s*$/
/** Before a colon these are only prose, as in `Five blocks. Spare: 9p`. */
const EVERYDAY = ['spare']
/** Japanese and Chinese have no spaces, so a name may be only the end of a word. None is longer than this. */
const LONGEST_NAME = 16
/** Each costs a reading of the rest of the line. */
const MOST_READINGS = 12

/** Quotes round the whole of a text say that all of it is meant as text. */
export function isQuoted({ text }: Piece): boolean {
  return /^(?:["“”„][^"“”]*["“”]|['‘’][^'‘’]*['‘’]|「[^「」]*」)$/.test(text)
}

/** The claim whose name a word is, or ends in where its script allows: `expect`, `いい手expect`, `両面待ち`. */
function claimEnding(word: string, { find }: Grammar): { option: Option; name: string } | undefined {
  for (let at = Math.max(word.length - LONGEST_NAME, 0); at < word.length; at++) {
    if (at > 0 && /^[\w-]{2}/.test(word.slice(at - 1))) continue
    const option = find(word.slice(at))
    if (option) return option.kind === 'claim' ? { option, name: word.slice(at) } : undefined
  }
  return undefined
}

function isValueOf(option: Option, text: string): boolean {
  const problems: Diagnostic[] = []
  const value = pieceOf(text, 0)
  return value.text !== '' && option.read(value, option, problems) !== undefined && !problems.some(isError)
}

/**
 * Where a claim begins inside an option, as the offset of its name. `expect=…` is one, whatever follows. Prose has
 * `good shape = easy game` and colons too, so any other form must have a value that the claim can read.
 */
export function claimWithin({ text, span, name, value }: OutlinedOption, grammar: Grammar): number | undefined {
  const isKnown = grammar.find(name.text) !== undefined
  if (isKnown && value && isQuoted(value)) return undefined
  const after = isKnown ? (value?.span.start ?? span.end) - span.start : 1
  // A label has quotes of its own, as in `labels=run, "expect=8000"`.
  const unquoted = text.replace(/(?<=[=,，、]\s{0,8})"[^"]*"(?=\s*(?:[,，、]|$))/g, (label) => '"'.repeat(label.length))
  let readings = 0
  for (const { 0: whole, 1: word, 2: gap, 3: sign, index } of unquoted.matchAll(WORD_AND_SIGN)) {
    const claim = claimEnding(word!, grammar)
    const start = index + word!.length - (claim?.name.length ?? 0)
    if (!claim || start < after) continue
    const isEquals = '=＝'.includes(sign!)
    if (isEquals && gap === '' && (start === index || /^[a-z]/i.test(claim.name))) return start
    const mayBeClaim =
      isEquals ||
      claim.option.name === 'expect' ||
      (CLAUSE_END.test(text.slice(0, start)) && !EVERYDAY.includes(claim.option.name))
    if (!mayBeClaim || ++readings > MOST_READINGS) continue
    const rest = text.slice(index + whole.length).trimStart()
    const ends = isEquals ? [/[\r\n]/, /[\s、。]/] : [/[\r\n]/]
    if (ends.some((end) => isValueOf(claim.option, rest.split(end, 1)[0]!))) return start
  }
  return undefined
}

/** The first claim in a text, which is cut into options as a tag's body is. */
export function firstClaimIn(text: string, grammar: Grammar): string | undefined {
  if (!/[=＝:：]/.test(text)) return undefined
  for (const option of outlineTag({ body: `|${text}`, form: 'inline' }).options) {
    if (option.value && grammar.find(option.name.text)?.kind === 'claim') return option.text
    const start = claimWithin(option, grammar)
    if (start !== undefined) return option.text.slice(start)
  }
  return undefined
}
