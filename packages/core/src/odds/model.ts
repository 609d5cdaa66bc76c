// The search finds the moves, and a model says what they are worth: `alone.ts` or `real-table.ts`.
import type { PlanOdds } from '../types/odds.ts'
import { MAX_REACH } from './bounds.ts'
import type { Curves } from './curves.ts'

/** A hand of 13 tiles whose moves are on the stack: its draws, and then its calls. */
export interface Waiting {
  firstMove: number
  firstCall: number
  drawsLeft: number
  shanten: number
  /** Whether the search has made a call on the way to it. */
  hasCalled: boolean
  /** For each suit, the ranks that lower its shanten, whether or not a copy is left. */
  readonly helpful: Int32Array
}

/** A hand that has no moves and no hope. */
export function newWaiting(): Waiting {
  return { firstMove: 0, firstCall: 0, drawsLeft: 0, shanten: MAX_REACH, hasCalled: false, helpful: new Int32Array(4) }
}

/** One plan of a first hand. */
export interface Course extends PlanOdds {
  /** The chance of a win for each number of draws left, from the most down. */
  readonly wins: readonly number[]
}

/** In place of a first discard, for 13 tiles. Also the tile of a move that has none. */
export const NO_TILE = -1

export interface Model {
  readonly curves: Curves
  /** Whether a move that does nothing for the hand can be worth making, because its discard is safe. */
  readonly caresForSafety: boolean
  curveOfDraws(hand: Waiting): number
  /** The best of the moves from `firstMove` on, each the discard of its tile. */
  curveOfDiscards(firstMove: number, drawsLeft: number): number
  /** The plans that are open after a first discard. `hand` is absent if the detours can't afford that discard. */
  coursesOf(hand: Waiting | undefined, discard: number): Course[]
}
