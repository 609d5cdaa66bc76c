// Other writers' ways to tell suits and calls apart, which would read as other tiles if they were taken for ours.
import { error, quote, warning } from '../diagnostics.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { inAscii } from './characters.ts'
import { dialect } from './mistakes.ts'

const BY_NUMERALS = 'Kanji, circled and plain digits stand for m, p and s'
/** A stretch of one sort of numerals, with its marks: `一二三`, `①②③` or `1'23`. */
const NUMERALS = /((?:[一二三四五伍六七八九]['"’”]*)+)|((?:[①-⑨]['"’”]*)+)|(?:[\d０-９]['"’”]*)+/g
const SUIT_AHEAD = /^ *[mpszx]/i

/** `一二三①②③123` as `123m123p123s`. Numerals that have a suit after them already keep it. */
function withSuits(written: string): string {
  return written.replace(NUMERALS, (numerals: string, kanji?: string, circled?: string, at: number = 0) => {
    const hasSuit = SUIT_AHEAD.test(inAscii(written.slice(at + numerals.length)))
    return inAscii(numerals.normalize('NFKC')) + (hasSuit ? '' : kanji ? 'm' : circled ? 'p' : 's')
  })
}

/**
 * An error if a circled digit stands at `at`. It covers the numerals on both sides, from `start` on: were the circles
 * mended alone, `一二三①②③` would become `一二三123p`, in which one letter serves all six.
 */
export function circledDigits(text: string, start: number, at: number): Diagnostic | undefined {
  const [ahead] = /^[①-⑨][①-⑨一二三四五伍六七八九\d０-９'"’”赤 \u3000]*/.exec(text.slice(at, at + 200)) ?? []
  if (!ahead) return undefined
  const end = at + ahead.trimEnd().length
  const [suit = ''] = SUIT_AHEAD.exec(inAscii(text.slice(end, end + 3))) ?? []
  const written = text.slice(start, end + suit.length)
  return dialect(start, written, BY_NUMERALS, withSuits(written))
}

/** An error if the digits from `start` to the suit at `at` are partly kanji and partly not, as in `一二三123p`. */
export function mixedNumerals(text: string, start: number, at: number): Diagnostic | undefined {
  // A red five has no kanji of its own, so 0 and 赤5 go with either sort.
  const digits = text.slice(start, at).replace(/[0０]|[r赤紅红][5５]|[5５][r赤]/gi, '')
  const [kanji, plain] = [digits.search(/[一二三四五伍六七八九]/), digits.search(/[\d０-９]/)]
  // `一二3萬` is the same tiles either way.
  if (kanji < 0 || plain < 0 || (kanji < plain && /m/i.test(inAscii(text[at]!)))) return undefined
  const written = text.slice(start, at + 1)
  return dialect(start, written, 'Kanji and digits stand for different suits', withSuits(written))
}

/** Digits with a suit of one letter, as `5Pin` and `5SR` have not. */
const GROUP = /(\d[\d'"]*)([mpsz])(?!an|in|ou|r(?!5))/gi

/**
 * A capital suit among small ones turns a tile in other tools: `2P34p` is our `2'34p`. It is a warning, or an error
 * where the tiles are a hand and it stands beside its own suit, as a called tile would.
 */
export function capitalSuit(text: string, isHand: boolean): Diagnostic | undefined {
  if (!/[MPSZＭＰＳＺ]/.test(text)) return undefined
  const ascii = inAscii(text)
  const groups = Array.from(ascii.matchAll(GROUP))
  const capitals = groups.filter(([, , suit]) => suit! < 'a')
  if (capitals.length === 0 || capitals.length === groups.length) return undefined
  const called = capitals.find((group) =>
    [-1, 1].some((step) => groups[groups.indexOf(group) + step]?.[2] === group[2]!.toLowerCase()),
  )
  const { 0: written, 1: digits, index } = called ?? capitals[0]!
  const small = written.toLowerCase()
  const turned = `${digits}'${small.at(-1)}`
  const message = `A capital suit turns no tile here. For ${quote(written)}, write ${turned} if a tile lies sideways, or else ${small}.`
  const report = called && isHand ? error : warning
  return report('other-dialect', { start: index, end: index + written.length }, message, called ? turned : small)
}
