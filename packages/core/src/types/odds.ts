import type { Diagnostic } from './diagnostic.ts'
import type { Tile } from './hand.ts'
import type { Situation } from './situation.ts'

export interface OddsOptions extends Situation {
  /**
   * How many steps sideways or back the player may take in all, the first discard included.
   * @default 1
   */
  readonly detours?: 0 | 1 | 2
}

/** What a discard leads to, for a player who draws alone and wins by tsumo. Each figure is played for by itself. */
export interface DiscardOdds {
  readonly tile: Tile
  /** After the discard. */
  readonly shanten: number
  /** The chance of tenpai by the last draw, from 0 to 1. */
  readonly tenpai: number
  readonly win: number
  /** The expected payment. */
  readonly points: number
  /** The chance of a win if the hand is still the same at each turn, from this one to the 18th. */
  readonly winByTurn: readonly number[]
  /** The detours that the figures allow: fewer than were asked for if the search would be too large, and 0 in riichi. */
  readonly detours: number
}

/** One search, with one number of detours. */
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
