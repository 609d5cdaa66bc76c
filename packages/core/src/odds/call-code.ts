// The calls in one suit, as one integer: an octal digit for the chi on each of the seven ranks, and then a bit for the
// pon of each rank. Adding two codes joins their calls.
import { digitAt, oneAt, total } from '../tiles/counts.ts'
import { OPEN, RUN, TRIPLET } from '../tiles/groups.ts'

export const RUN_STARTS = 7
const PONS_AT = 21

export function chiFrom(rank: number): number {
  return oneAt(rank)
}

export function ponOf(rank: number): number {
  return 1 << (PONS_AT + rank)
}

export function callCount(calls: number): number {
  let count = total(calls & ((1 << PONS_AT) - 1))
  for (let pons = calls >> PONS_AT; pons; pons &= pons - 1) count++
  return count
}

/** Some melds, and then a suit's calls. */
export function withCalls(earlier: readonly number[], index: number, calls: number): number[] {
  const melds = [...earlier]
  for (let rank = 0; rank < 9; rank++) {
    const kind = 9 * index + rank
    if (calls & ponOf(rank)) melds.push(kind | TRIPLET | OPEN)
    for (let chis = rank < RUN_STARTS ? digitAt(calls, rank) : 0; chis > 0; chis--) melds.push(kind | RUN | OPEN)
  }
  return melds
}
