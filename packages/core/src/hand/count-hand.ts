import { error, isError, quote } from '../diagnostics.ts'
import { capitalSuit } from '../notation/dialects.ts'
import { BLANK, FACE_DOWN, faceName, suitOfFace } from '../notation/faces.ts'
import { dashedCall, dashedRange } from '../notation/mistakes.ts'
import { AFTER_GAP, MARKED, STACKED, dropBlanks, faceAt, scanSome, spanOf, tokens } from '../notation/scan.ts'
import {
  type Counts,
  DIGIT,
  DIGIT_BITS,
  add,
  countOf,
  digitAt,
  noCounts,
  oneAt,
  redOf,
  total,
} from '../tiles/counts.ts'
import { OPEN } from '../tiles/groups.ts'
import { NONE, isTileFace, kindOfFace, nameOf, rankOfFace } from '../tiles/kinds.ts'
import type { Diagnostic, Span } from '../types/diagnostic.ts'
import { closedKanBefore, isValidSize, meldAt, splitMelds } from './melds.ts'

/** Well above the 18 tiles of a hand with four kans, and few enough to try every split. */
const MAX_WRITTEN = 24

// Hands with no melds share these, and never write to them.
const NOTHING_MELDED: Counts = [0, 0, 0, 0]
const NO_MELDS: number[] = []

/** A valid hand as integers. */
export interface CountedHand {
  readonly text: string
  /** The concealed tiles that are face up. */
  readonly held: Counts
  readonly melded: Counts
  /** As groups. */
  readonly melds: readonly number[]
  /** The melds' lengths as written: octal digits, the first meld lowest. */
  readonly lengths: number
  readonly closed: boolean
  /** Red fives in the whole hand and among the concealed tiles: an octal digit for each suit. */
  readonly reds: number
  readonly heldReds: number
  readonly hidden: number
  readonly size: number
  /** The sets that the face-up concealed tiles must make, plus 5 if they must make the pair too. */
  readonly goal: number
  /** The face of the last concealed tile written. */
  readonly last: number
  readonly warning: Diagnostic | undefined
}

// prettier-ignore
export const NO_HAND: CountedHand = {
  held: NOTHING_MELDED, melded: NOTHING_MELDED, goal: 0, text: '', melds: NO_MELDS, lengths: 0, closed: true, reds: 0,
  heldReds: 0, hidden: 0, size: 0, last: NONE, warning: undefined,
}

export function fifthCopy(kind: number, where: Span | string): Diagnostic {
  return error('fifth-copy', where, `This makes five of ${nameOf(kind)}, and a set has only four.`)
}

export function wrongCount(text: string, size: number, needs: string): Diagnostic {
  const message = `This hand has ${size} tile${size === 1 ? '' : 's'}, counting three for each meld. ${needs}.`
  return error('wrong-tile-count', { start: 0, end: text.length }, message)
}

/** Where the melds begin, given their lengths. */
export function concealedEnd(count: number, lengths: number): number {
  return count - total(lengths)
}

/** Scans a hand, leaving out the blanks that the wiki puts before melds. */
export function scanHand(text: string): number {
  return dropBlanks(scanSome(text, []))
}

/**
 * Reads and validates a hand, or adds errors to `mistakes` and returns nothing. Where the melds leave a doubt, the size
 * that leaves `remainder` by three is meant.
 */
export function countHand(text: string, remainder: number, mistakes: Diagnostic[]): CountedHand | undefined {
  const known = mistakes.length
  let count = scanSome(text, mistakes)
  if (mistakes.length > known) return undefined

  const capital = capitalSuit(text, true)
  if (capital && isError(capital)) return void mistakes.push(capital)

  let flags = 0
  let plain = true
  for (let index = 0; index < count; index++) {
    const face = faceAt(index)
    flags |= tokens[index]!
    if (isTileFace(face)) continue
    plain = false
    if (face > BLANK) {
      const message = `${quote(faceName(face))} is not a tile, and cannot be in a hand.`
      return void mistakes.push(error('not-a-tile', spanOf(index), message))
    }
  }
  if (!plain) count = dropBlanks(count)
  const warning = (flags & AFTER_GAP ? (dashedCall(text) ?? dashedRange(text)) : undefined) ?? capital
  const lengths = count > MAX_WRITTEN || (plain && !(flags & MARKED)) ? 0 : splitMelds(count, remainder, plain)
  if (typeof lengths !== 'number') return void mistakes.push(lengths)

  const end = concealedEnd(count, lengths)
  const held = noCounts()
  const melded = lengths ? noCounts() : NOTHING_MELDED
  const melds = lengths ? [] : NO_MELDS
  let closed = true
  let reds = 0
  let hidden = 0
  let last = NONE
  for (let index = 0; index < end; index++) {
    const face = faceAt(index)
    if (face === FACE_DOWN) {
      hidden++
      continue
    }
    // `countOf` and `add`, straight from the face: this is the busiest loop.
    const suit = suitOfFace(face)
    const rank = rankOfFace(face)
    if (digitAt(held[suit]!, rank) < 4) held[suit]! += oneAt(rank)
    else if (mistakes.length === known) mistakes.push(fifthCopy(kindOfFace(face), spanOf(index)))
    reds += redOf(face)
    last = face
  }
  const heldReds = reds
  for (let index = end, rest = lengths; rest; rest >>= DIGIT_BITS) {
    const meld = meldAt(index, rest & DIGIT)
    melds.push(meld)
    if (meld & OPEN) closed = false
    for (const stop = index + (rest & DIGIT); index < stop; index++) {
      const face = faceAt(index)
      if (face === FACE_DOWN) continue
      // Each face-up tile of a closed kan stands for a face-down one too.
      const copies = tokens[index]! & STACKED || !(meld & OPEN) ? 2 : 1
      const kind = kindOfFace(face)
      reds += redOf(face)
      if (countOf(held, kind) + countOf(melded, kind) + copies <= 4) add(melded, kind, copies)
      else if (mistakes.length === known) mistakes.push(fifthCopy(kind, spanOf(index)))
    }
  }

  const size = end + 3 * melds.length
  const misplaced = hidden > 0 && hidden < 5 && closedKanBefore(end)
  if (misplaced && hidden !== 3) mistakes.push(misplaced)
  else if (!isValidSize(size)) mistakes.push(wrongCount(text, size, 'Write 13 or 14, or whole sets fewer'))
  else if (hidden % 3 === 1) {
    const message = `Face-down tiles must make whole sets, or sets and the pair.`
    mistakes.push(error('face-down-count', { start: 0, end: text.length }, message))
  }
  if (mistakes.length > known) return void (warning && mistakes.push(warning))
  const goal = hidden % 3 ? ((end - hidden + 1) / 3) | 0 : 5 + (((end - hidden) / 3) | 0)
  return { held, melded, goal, text, melds, lengths, closed, reds, heldReds, hidden, size, last, warning }
}
