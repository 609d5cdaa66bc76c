// The one tokenizer. It makes a single pass and writes integers into reused arrays, so it allocates only for mistakes.
import { error } from '../diagnostics.ts'
import type { Diagnostic, Span } from '../types/diagnostic.ts'
import { characterLength, faceOfCharacter, suitLength, toAscii } from './characters.ts'
import { circledDigits, mixedNumerals } from './dialects.ts'
import { BLANK, digitOf, faceOf } from './faces.ts'
import { missingDigits, missingSuit, unknownText } from './mistakes.ts'
import { readRedMark } from './red-mark.ts'

const MAX_TILES = 200
const MAX_MISTAKES = 10

// A token is a face in the low byte, and these flags.
export const FACE = (1 << 8) - 1
export const SIDEWAYS = 1 << 8
export const STACKED = 1 << 9
export const MARKED = SIDEWAYS | STACKED
export const AFTER_SPACE = 1 << 10
export const AFTER_GAP = 1 << 11

// Character codes.
const SPACE = 32
const QUOTE = 34
const APOSTROPHE = 39
const DASH = 45
const ZERO = 48
const UNDERSCORE = 95
const TILDE = 126
const NINE = 57
const LETTER_R = 114
const CAPITAL_R = 82
/** The bit that tells a small letter from its capital. */
const LOWER_CASE = 32

/** What the last scan found. Read it before the next one. */
export const tokens = /* @__PURE__ */ new Int32Array(MAX_TILES)
const starts = /* @__PURE__ */ new Int32Array(MAX_TILES)
const ends = /* @__PURE__ */ new Int32Array(MAX_TILES)

/** The text of the last scan's tokens, from `first` to `last`. */
export function spanOf(first: number, last = first): Span {
  return { start: starts[first]!, end: ends[last]! }
}

export function faceAt(index: number): number {
  return tokens[index]! & FACE
}

/** The place in `SUITS` of a letter in either case, or -1. */
function suitOfLetter(code: number): number {
  // prettier-ignore
  switch (code | LOWER_CASE) {
    case 109: return 0 // m
    case 112: return 1 // p
    case 115: return 2 // s
    case 122: return 3 // z
    case 120: return 4 // x
    default: return -1
  }
}

/** The face that a text's first two characters spell in ASCII, or -1. */
export function plainFaceIn(text: string): number {
  const digit = text.charCodeAt(0) - ZERO
  const suit = suitOfLetter(text.charCodeAt(1))
  return digit >= 0 && digit <= 9 && suit >= 0 ? faceOf(suit, digit) : -1
}

function codeAt(text: string, index: number): number {
  const code = text.charCodeAt(index)
  return code > TILDE || code < SPACE ? toAscii(code) : code
}

/** Turns or stacks each token of a range that has no mark yet. Says whether one of them could take it. */
function mark(from: number, to: number, pose: number): boolean {
  let marked = false
  for (let index = from; index < to; index++) {
    if (tokens[index]! & MARKED) continue
    tokens[index]! |= pose
    marked = true
  }
  return marked
}

/** Reads a tile string into `tokens` and returns how many there are. Mistakes are added to `mistakes`. */
export function scan(text: string, mistakes: Diagnostic[]): number {
  const limit = mistakes.length + MAX_MISTAKES
  let count = 0
  let suited = 0 // Tokens from here on still wait for their suit letter.
  let markable = 0 // A mark applies from this token on.
  let before = 0
  let isWide = false
  let redAt = -1 // The five that stands here is red.
  for (let at = 0; at < text.length; at++) {
    const code = codeAt(text, at)
    isWide ||= text.charCodeAt(at) > TILDE
    const start = at
    let face = code - ZERO
    if (face < 0 || face > 9) {
      const suit = suitOfLetter(code)
      if (suit >= 0 && suited < count && before < AFTER_GAP) {
        // Only text beyond ASCII can mix kanji with digits.
        const mixed = isWide && mistakes.length < limit && mixedNumerals(text, starts[suited]!, at)
        if (mixed) mistakes.push(mixed)
        for (markable = suited; suited < count; suited++) tokens[suited]! |= faceOf(suit, 0)
        if (at + 1 < text.length && text.charCodeAt(at + 1) > NINE) at += suitLength(text, at) - 1
        before = 0
        continue
      }
      if (code === SPACE || code === DASH) {
        before |= code === SPACE ? AFTER_SPACE : AFTER_GAP
        if (code === DASH) markable = count
        continue
      }
      if (mistakes.length >= limit) return suited
      if (code === APOSTROPHE || code === QUOTE) {
        // No tile is turned twice, so two apostrophes can only stand for a double quote.
        if (code === APOSTROPHE && at + 1 < text.length && codeAt(text, at + 1) === APOSTROPHE) at++
        const ownMark = suited < count || ends[count - 1] === start
        const pose = code === QUOTE || at > start ? STACKED : SIDEWAYS
        if (markable === count || (!mark(markable, count, pose) && ownMark)) {
          const message = `A sideways tile has one ' after its digit, as in 7'77z.`
          mistakes.push(error('stray-mark', { start, end: at + 1 }, message))
        } else if (ownMark) ends[count - 1] = at + 1
        markable = count
        before = 0
        continue
      }
      const red = code === LETTER_R || code === CAPITAL_R ? readRedMark(text, at) : undefined
      if (red) {
        if (red === 'last' && count > 0 && digitOf(faceAt(count - 1)) === 5) tokens[count - 1]! -= 5
        else if (red === 'next') redAt = at + 1
        else if (typeof red === 'object') mistakes.push(red)
        continue
      }
      face = faceOfCharacter(text.codePointAt(at)!)
      if (face < 0) {
        const mistake =
          suit < 0
            ? (circledDigits(text, suited < count ? starts[suited]! : at, at) ?? unknownText(text, at))
            : suited < count
              ? gapBeforeSuit(at)
              : missingDigits(text, at)
        mistakes.push(mistake)
        at = mistake.span!.end - 1
        // The digits before it are not blamed as well. After `_1`, the suit letter is still to come.
        markable = count = suited
        if (code === UNDERSCORE && mistake.replacement) at--
        continue
      }
      if (suited < count) mistakes.push(missingSuit(text, starts[suited]!, ends[count - 1]!))
      at += characterLength(text, at) - 1
      count = suited++
    }
    if (count === MAX_TILES) {
      const message = `A tile string holds at most ${MAX_TILES} tiles. Split this one.`
      mistakes.push(error('too-many-tiles', { start, end: text.length }, message))
      return Math.min(suited, count)
    }
    tokens[count] = (start === redAt ? 0 : face) | before
    starts[count] = start
    ends[count] = at + 1
    markable = count++
    before = 0
  }
  if (suited < count) mistakes.push(missingSuit(text, starts[suited]!, ends[count - 1]!))
  return suited
}

function gapBeforeSuit(start: number): Diagnostic {
  const message = `A dash is only a gap. A sideways tile has ' after its digit, as in 123'm.`
  return error('other-dialect', { start, end: start + 1 }, message)
}

/** Like `scan`, for a string that must hold a tile, from a caller who may have passed anything. */
export function scanSome(text: unknown, mistakes: Diagnostic[]): number {
  const known = mistakes.length
  const isText = typeof text === 'string'
  const count = isText ? scan(text, mistakes) : 0
  if (count === 0 && mistakes.length === known) {
    const span = { start: 0, end: isText ? text.length : 0 }
    const problem = isText ? 'There are no tiles.' : 'Tiles must be given as a string.'
    mistakes.push(error('empty', span, `${problem} Write digits and then m, p, s or z, as in 123m.`))
  }
  return count
}

/** Takes the blanks out of the last scan, each leaving a space, and returns how many tokens remain. */
export function dropBlanks(count: number): number {
  let kept = 0
  let before = 0
  for (let index = 0; index < count; index++) {
    if (faceAt(index) === BLANK) {
      before = AFTER_SPACE
      continue
    }
    starts[kept] = starts[index]!
    ends[kept] = ends[index]!
    tokens[kept++] = tokens[index]! | before
    before = 0
  }
  return kept
}
