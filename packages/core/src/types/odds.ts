import type { Diagnostic } from './diagnostic.ts'
import type { Tile } from './hand.ts'
import type { Situation, Wind } from './situation.ts'

export interface OddsOptions extends Situation {
  /**
   * How many steps sideways or back the player may take in all, the first discard included.
   * @default 1
   */
  readonly detours?: 0 | 1 | 2
  /** The player draws alone: no ron, no calls and no other players. Each figure is then played for by itself. */
  readonly alone?: boolean
  /** The seats that threaten. By default, those in riichi and those with calls on show. */
  readonly against?: readonly Wind[]
  /** For 13 tiles: the seat that has just discarded. By default, the player. */
  readonly after?: Wind
}

/** `riichi`: declared with this discard, or earlier. `quiet`: playing on without it, for now. `fold`: giving up. */
export type Plan = 'riichi' | 'quiet' | 'fold'

/** How a hand fares under one plan. Chances run from 0 to 1. */
export interface PlanOdds {
  readonly plan: Plan
  /** The chance of reaching tenpai before the hand ends. */
  readonly tenpai: number
  readonly win: number
  /** The chance of dealing in, with this discard or a later one. */
  readonly dealIn: number
  /** The expected change in the player's score. With `alone`, the expected payment. */
  readonly points: number
}

/** What a discard leads to, under the plan with the most points. */
export interface DiscardOdds extends PlanOdds {
  /** Absent for 13 tiles, which have one row. */
  readonly tile?: Tile | undefined
  /** After the discard. */
  readonly shanten: number
  /** Whether the plan is `riichi`. */
  readonly riichi: boolean
  /** Each plan that is open, most points first. */
  readonly plans: readonly PlanOdds[]
  /** The chance of a win if the hand is still the same at each turn, from this one to the 18th. */
  readonly winByTurn: readonly number[]
  /** The detours that the figures allow: fewer than were asked for if the search would be too large, and 0 in riichi. */
  readonly detours: number
  /** Whether the figures allow pon and chi. They don't with `alone`, or if the search would be too large. */
  readonly calls: boolean
}

/** One search, with one number of detours, and with calls or without. */
export interface SearchResult {
  /** Absent if it passed a bound. */
  readonly rows: readonly DiscardOdds[] | undefined
  readonly hands: number
}

/** Keeps searches for later questions. A `Map` will do. */
export interface SearchStore {
  get(key: string): SearchResult | undefined
  set(key: string, result: SearchResult): unknown
}

export interface OddsOutcome {
  /** Empty if there is a refusal. */
  readonly rows: readonly DiscardOdds[]
  readonly refusal: Diagnostic | undefined
  /** The hands of each search that the answer rests on, by that search's key, whether or not it was kept already. */
  readonly hands: ReadonlyMap<string, number>
}

/** A question for `odds` that is checked, and not yet searched. */
export interface OddsPlan {
  /** Plans with the same key have the same outcome. */
  readonly key: string
  /** The rows that there would be with no draws left, which need no search. */
  outline(): OddsOutcome
  /** Each `next()` works for a few milliseconds. What `store` has is not searched again. */
  steps(store?: SearchStore): Generator<void, OddsOutcome>
}
