// What to say about a tile string that can't be read. Other tools' spellings are never guessed at.
import { error, quote, warning } from '../diagnostics.ts'
import type { Diagnostic } from '../types/diagnostic.ts'

export function missingSuit(text: string, start: number, end: number): Diagnostic {
  return error('missing-suit', { start, end }, `Add m, p, s or z after ${quote(text.slice(start, end))}.`)
}

export function dialect(start: number, written: string, rule: string, ours: string): Diagnostic {
  const span = { start, end: start + written.length }
  return error('other-dialect', span, `${rule}: write ${quote(ours)} for ${quote(written)}.`, ours)
}

/** A suit letter with no digits before it, as in `33ps55z`, or at the head of `m123p456`. */
export function missingDigits(text: string, start: number): Diagnostic {
  // In `123m p456s` the digits belong to the letter after them, and it is anyone's guess what was meant.
  const [suitFirst] = /^[mpsz]\d+(?: ?[mpsz]\d+)*(?![\dmpsz'"])/i.exec(text.slice(start, start + 200)) ?? []
  if (suitFirst) {
    return dialect(start, suitFirst, 'The suit follows its digits', suitFirst.replace(/([a-z])(\d+)/gi, '$2$1'))
  }
  const message = `${quote(text[start]!)} needs digits before it, as in 123m.`
  return error('missing-digits', { start, end: start + 1 }, message)
}

/** Text from `start` on that is no part of the notation. */
export function unknownText(text: string, start: number): Diagnostic {
  const rest = text.slice(start)
  const [written, digit] = /^(?:_(\d)|.[a-z]*)/isu.exec(rest)!
  if (digit) return dialect(start, written, "A sideways tile has ' after its digit", `${digit}'`)
  // Others mark a meld with these, and a writer who only deleted them would have a closed hand.
  const advice = /^[[\](){}<>*^=+_【】［］（）＊]/.test(written)
    ? "A called tile has ' after its digit, as in 3'45m, and a closed kan is 0z55p0z"
    : 'Write digits and then m, p, s or z, as in 123m'
  const message = `${quote(written)} is not a tile. ${advice}.`
  return error('unknown-character', { start, end: start + written.length }, message)
}

/**
 * `1-9s` is two tiles with a gap, where its writer may have meant nine. Numbers three apart get no warning, since
 * `3-6s` is how a two-sided wait is written.
 */
export function dashedRange(text: string): Diagnostic | undefined {
  const ascii = text.normalize('NFKC').length === text.length ? text.normalize('NFKC') : text
  for (const match of ascii.matchAll(/(?<![\d'"\-–])([1-9])[-–]([1-9])([mpsz])/gi)) {
    const [low, high, suit] = [Number(match[1]), Number(match[2]), match[3]!.toLowerCase()]
    if (high - low < 2 || (suit === 'z' ? high > 7 : high - low === 3)) continue
    const all = '123456789'.slice(low - 1, high) + suit
    const message = `${quote(match[0])} is two tiles with a gap. A range is written out: ${all}. For the two tiles, write ${low}${suit}-${high}${suit}.`
    return warning('range', { start: match.index, end: match.index + match[0].length }, message, all)
  }
  return undefined
}

/** To us `1-23m` is three concealed tiles with a gap. To other tools it is a call, so a hand with it gets a warning. */
export function dashedCall(text: string): Diagnostic | undefined {
  const match = /(?<![\d'"-])(?=[\d-]{4,5}[mpsz])\d+-\d+[mpsz]/i.exec(text)
  if (!match) return undefined
  const rule = 'A dash is only a gap. If this is a call'
  return { ...dialect(match.index, match[0], rule, match[0].replace('-', "'")), severity: 'warning' }
}
