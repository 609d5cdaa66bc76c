import { goneOf, improvingOf } from '../analysis/distance.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Counts, countOf, kindsIn, sum } from '../tiles/counts.ts'

/** The fewest copies, outside the hand itself, that a good wait has. */
const GOOD_WAIT = 5

/** The waits of some `ready` concealed tiles, beside a position's melds. */
export function waitsOf(ready: Counts, { hand, setting }: CountedPosition): number[] {
  return kindsIn(improvingOf(ready, goneOf(hand, setting.rules.players), hand.goal))
}

export function hasGoodWait(ready: Counts, position: CountedPosition): boolean {
  const own = sum(ready, position.hand.melded)
  return waitsOf(ready, position).reduce((copies, wait) => copies + 4 - countOf(own, wait), 0) >= GOOD_WAIT
}
