// A goal is a way to finish: seven pairs, thirteen orphans, or a part for each suit, four bits to each. Of all the
// goals, a hand is near to only a few, and the hands that follow from it to no others. So the search hands them down.
import { KINDS_AT, ORPHAN_PAIRS_AT, tally } from '../analysis/suit-cache.ts'
import { orphansDistance, orphansDraws, sevenPairsDistance, sevenPairsDraws } from '../analysis/distance.ts'
import { EACH_RANK, SIMPLES, paired, present } from '../tiles/counts.ts'
import { andRed, withoutReds } from './red-rank.ts'
import { HONOURS, PAIR, type Suits } from './suits.ts'

export const MAX_GOALS = 142
const SEVEN_PAIRS = -1
const THIRTEEN_ORPHANS = -2
const PART_BITS = 4
const PART = (1 << PART_BITS) - 1

export const partOf = (goal: number, index: number): number => (goal >> (PART_BITS * index)) & PART

/** Writes the goals of concealed tiles that must make some sets and the pair, and returns how many there are. */
export function listGoals(sets: number, list: Int32Array): number {
  let count = 0
  if (sets === 4) for (const goal of [SEVEN_PAIRS, THIRTEEN_ORPHANS]) list[count++] = goal
  for (let m = 0; m <= sets; m++) {
    for (let p = 0; m + p <= sets; p++) {
      for (let s = 0; m + p + s <= sets; s++) {
        const z = sets - m - p - s
        const parts = m | (p << PART_BITS) | (s << (2 * PART_BITS)) | (z << (3 * PART_BITS))
        for (let index = 0; index < 4; index++) list[count++] = parts + (PAIR << (PART_BITS * index))
      }
    }
  }
  return count
}

/** The tiles that the hand lacks for seven pairs or thirteen orphans. */
export function distanceToPairsOrOrphans(suits: Suits, goal: number): number {
  return goal === SEVEN_PAIRS ? sevenPairsDistance(suits.summary()) : orphansDistance(suits.summary())
}

/** The ranks of one suit that bring the hand nearer to one of those two. */
export function helpfulToPairsOrOrphans(suits: Suits, goal: number, index: number): number {
  const counts = withoutReds(suits.tilesOf(suits.hand[index]!))
  const summary = suits.summary()
  return andRed(goal === SEVEN_PAIRS ? sevenPairsDraws(counts, summary) : orphansDraws(counts, index, summary))
}

/** The ranks of one suit that the hand, if it holds them, can give up and be as near to one of those two. */
export function spareInPairsOrOrphans(suits: Suits, goal: number, index: number): number {
  const counts = withoutReds(suits.tilesOf(suits.hand[index]!))
  const summary = suits.summary()
  const thirdCopies = paired(counts - present(counts))
  if (goal === SEVEN_PAIRS)
    return andRed(thirdCopies | (tally(summary, KINDS_AT) > 7 ? EACH_RANK & ~paired(counts) : 0))
  return andRed(thirdCopies | (index === HONOURS ? 0 : SIMPLES) | (summary >> ORPHAN_PAIRS_AT > 1 ? paired(counts) : 0))
}
