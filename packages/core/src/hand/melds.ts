// Finds the melds at the end of the last scan's tokens.
import { error } from '../diagnostics.ts'
import { FACE_DOWN, suitOfFace } from '../notation/faces.ts'
import { AFTER_GAP, AFTER_SPACE, FACE, MARKED, STACKED, faceAt, spanOf, tokens } from '../notation/scan.ts'
import { DIGIT_BITS } from '../tiles/counts.ts'
import { OPEN, QUAD, RUN, TRIPLET } from '../tiles/groups.ts'
import { EAST, KINDS, kindOfFace } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'

const APART = AFTER_SPACE | AFTER_GAP
// The places of a closed kan's face-down tiles, a bit for each.
const AT_THE_ENDS = 0b1001
const IN_THE_MIDDLE = 0b0110

// Where the tiles can be split in several ways, the cheapest way is meant.
const COST_OF_KAN_AS_FILLER = 1
const COST_OF_OTHER_SIZE = 2
const COST_OF_WRONG_SIZE = 4
const COST_OF_SPACE_IN_MELD = 6

/** The group that three or four tokens form as a meld, or 0. */
export function meldAt(start: number, length: number): number {
  if (start < 0) return 0
  let marks = 0
  let stacked = 0
  let faceDown = 0 // A bit for each place.
  let low = KINDS
  let high = 0
  let sum = 0
  for (let place = 0; place < length; place++) {
    const token = tokens[start + place]!
    if (token & MARKED) marks++
    stacked |= token & STACKED
    if ((token & FACE) === FACE_DOWN) faceDown |= 1 << place
    else {
      const kind = kindOfFace(token & FACE)
      low = Math.min(low, kind)
      high = Math.max(high, kind)
      sum += kind
    }
  }
  if (faceDown) {
    const liesAsKan = length === 4 && (faceDown === AT_THE_ENDS || faceDown === IN_THE_MIDDLE)
    return liesAsKan && !marks && low === high ? low | QUAD : 0
  }
  if (marks !== 1 || (stacked && length === 4)) return 0
  if (low === high) return low | OPEN | (stacked || length === 4 ? QUAD : TRIPLET)
  const isRun = length === 3 && high === low + 2 && sum === 3 * low + 3 && low < EAST && low % 9 < 7
  return isRun && !stacked ? low | OPEN | RUN : 0
}

export function isValidSize(size: number): boolean {
  return size <= 14 && size % 3 !== 0
}

function faceDownBefore(end: number): number {
  let count = 0
  for (let index = 0; index < end; index++) if (faceAt(index) === FACE_DOWN) count++
  return count
}

function isCalled(index: number): boolean {
  return (tokens[index]! & MARKED) !== 0 && faceAt(index) !== FACE_DOWN
}

/** Meld lengths as octal digits, the leftmost meld lowest: a pon and then a kan is 0o43. */
type Lengths = number

interface Search {
  readonly firstCalled: number
  readonly remainder: number
  /** Whether every token is known to be a face-up tile. */
  readonly plain: boolean
  best: Lengths
  cost: number
  tied: boolean
  /** How far to the left melds were found. */
  reach: number
}

/** Tries every way to go on taking melds from the right, the tokens from `end` on being taken already. */
function search(state: Search, end: number, lengths: Lengths, melds: number, spent: number): void {
  state.reach = Math.min(state.reach, end)
  if (end <= state.firstCalled) {
    const size = end + 3 * melds
    const hidden = state.plain ? 0 : faceDownBefore(end)
    const endsInKan = hidden > 0 && meldAt(end - 4, 4) !== 0
    const valid = isValidSize(size) && hidden % 3 !== 1 && !(endsInKan && hidden === 2)
    const costOfSize = valid ? (size % 3 === state.remainder ? 0 : COST_OF_OTHER_SIZE) : COST_OF_WRONG_SIZE
    const cost = spent + costOfSize + (endsInKan ? COST_OF_KAN_AS_FILLER : 0)
    if (cost <= state.cost) {
      state.tied = valid && cost === state.cost
      state.best = lengths
      state.cost = cost
    }
  }
  // Left of the first called tile, only a closed kan can be a meld.
  if (state.plain && end <= state.firstCalled) return
  for (let length = 3; length <= 4; length++) {
    const meld = meldAt(end - length, length)
    if (!meld) continue
    let cost = spent
    for (let index = end - length + 1; index < end; index++) {
      if (tokens[index]! & APART && meld & OPEN) cost += COST_OF_SPACE_IN_MELD
    }
    search(state, end - length, (lengths << DIGIT_BITS) + length, melds + 1, cost)
  }
}

function misplacedMeld(start: number, length: number): Diagnostic {
  const message = 'Write this meld after the concealed tiles.'
  return error('meld-order', spanOf(start, start + length - 1), message)
}

/** Explains the last called tile before `end`, which no meld could take. */
function badMeld(end: number): Diagnostic {
  let called = end - 1
  while (!isCalled(called)) called--
  const joins = (index: number): boolean =>
    !(tokens[index]! & APART) && suitOfFace(faceAt(index)) === suitOfFace(faceAt(index - 1))
  let first = called
  let last = called
  while (last + 1 < end && last < called + 3 && joins(last + 1)) last++
  while (first > 0 && first > last - 3 && joins(first)) first--
  const length = last - first + 1
  if (length > 2 && meldAt(first, length)) return misplacedMeld(first, length)
  const message = `This is not a meld. Write a chi as 3'45m, a pon as 7'77z, a kan as 4'444s, 1"11s or 0z55p0z.`
  return error('not-a-meld', spanOf(first, last), message)
}

/**
 * Splits `count` tokens into concealed tiles and melds. Spaces settle a doubt first, and then the hand's size, which
 * should leave `remainder` when divided by three.
 */
export function splitMelds(count: number, remainder: number, plain: boolean): Lengths | Diagnostic {
  let firstCalled = 0
  while (firstCalled < count && !isCalled(firstCalled)) firstCalled++
  const state: Search = { firstCalled, remainder, plain, best: -1, cost: 999, tied: false, reach: count }
  search(state, count, 0, 0, 0)
  if (state.best < 0) return badMeld(state.reach)
  if (state.tied) {
    const message = 'These melds can be split in two ways. Put a space before each meld.'
    return error('ambiguous-melds', spanOf(state.reach, count - 1), message)
  }
  return state.best
}

/** A closed kan among the concealed tiles would pass for a face-down pair. */
export function closedKanBefore(end: number): Diagnostic | undefined {
  for (let start = 0; start + 4 <= end; start++) if (meldAt(start, 4)) return misplacedMeld(start, 4)
  return undefined
}
