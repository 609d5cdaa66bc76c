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
