import { SUITS } from '../notation/faces.ts'
import type { DiscardOdds } from '../types/odds.ts'
import { MAX_HANDS_BEFORE_DETOUR, Paused, TooLarge } from './bounds.ts'
import { POINTS, TENPAI, WIN, figureOf } from './curves.ts'
import { resetPayments } from './payments.ts'
import { RED } from './red-rank.ts'
import { type Searched, resetSearch, search } from './search.ts'
import type { Start } from './start.ts'
import { resetSuits } from './suits.ts'

/** Whose suits and hands the tables hold. */
let tablesOf: Start | undefined

/** The search keeps seven digits. Rounded to fewer, discards that are as good compare equal. */
function rowOf({ index, rank, shanten, curve }: Searched, draws: number, detours: number): DiscardOdds {
  const chance = (figure: number, left: number): number =>
    Math.min(1, Math.round(1e6 * figureOf(curve, left, figure)) / 1e6)
  const winByTurn: number[] = []
  for (let left = draws; left >= 0; left--) winByTurn.push(chance(WIN, left))
  return {
    tile: (rank === RED ? 0 : rank + 1) + SUITS[index]!,
    shanten,
    tenpai: chance(TENPAI, draws),
    win: winByTurn[0]!,
    points: Math.round(100 * figureOf(curve, draws, POINTS)) / 100,
    winByTurn,
    detours,
  }
}

/** One search, which pauses after each `step` hands. */
function* searchInSteps(start: Start, detours: number, step: number): Generator<void, ReturnType<typeof search>> {
  resetSearch(start)
  for (;;) {
    if (tablesOf !== start) {
      tablesOf = start
      resetSuits(start)
      resetPayments(start.position)
    }
    try {
      return search(start, detours, step)
    } catch (thrown) {
      if (!(thrown instanceof Paused)) throw thrown
    }
    yield
    if (tablesOf === start) continue
    // Another search took the tables. Longer steps make sure that this one ends, however often that happens.
    resetSearch(start)
    step *= 2
  }
}

/** The rows with the most detours, up to those wanted, that the bounds allow: nothing if even none pass them. */
export function* rowsWithinBounds(
  start: Start,
  wanted: number,
  step: number,
): Generator<void, DiscardOdds[] | undefined> {
  let rows: DiscardOdds[] | undefined
  try {
    for (let detours = 0, hands = 0; detours <= wanted && hands <= MAX_HANDS_BEFORE_DETOUR; detours++) {
      const found = yield* searchInSteps(start, detours, step)
      rows = found.discards.map((discard) => rowOf(discard, start.draws, detours))
      hands = found.hands
    }
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) throw thrown
  }
  // Lets go of the tables that have grown.
  resetSearch(start)
  return rows
}
