// The table that moves. Here a seat is a number, from 0 for East.
import type { Tile } from './hand.ts'
import type { Ruleset } from './situation.ts'

/** `0z` is a tile that is not known. */
export type TableTile = Tile | '0z'

export interface DiscardMove {
  readonly type: 'discard'
  readonly seat: number
  readonly tile: TableTile
  readonly tsumogiri: boolean
  readonly riichi: boolean
}

export interface CallMove {
  readonly type: 'chi' | 'pon' | 'open-kan'
  readonly seat: number
  readonly from: number
  readonly tile: TableTile
  /** The tiles that come from the hand. */
  readonly own: readonly TableTile[]
}

export interface ClosedKanMove {
  readonly type: 'closed-kan'
  readonly seat: number
  readonly own: readonly TableTile[]
}

/** What one seat does. */
export type Move =
  | DiscardMove
  | CallMove
  | ClosedKanMove
  | { readonly type: 'draw' | 'added-kan' | 'kita'; readonly seat: number; readonly tile: TableTile }

/** What happens between moves: an indicator is turned, or nobody wins on the last tile. A draw or a call implies that. */
export type TableEvent = { readonly type: 'indicator'; readonly tile: TableTile } | { readonly type: 'pass' }

export type TableMeld = (CallMove & { readonly added?: TableTile }) | ClosedKanMove

export interface TablePlayer {
  /** The concealed tiles. One that was just drawn is last. */
  readonly hand: readonly TableTile[]
  readonly melds: readonly TableMeld[]
  readonly river: readonly DiscardMove[]
  /** The places in the river, from 0, of the discards that a call took. */
  readonly called: readonly number[]
  readonly kita: number
  readonly riichi: 'riichi' | 'double-riichi' | undefined
  readonly ippatsu: boolean
  /** Whether its riichi stick is on the table, which it is once that discard has passed. */
  readonly deposited: boolean
  /** It may not win by ron on the table's `letGo` from this place on. Each discard moves the place, until riichi. */
  readonly since: number
}

export interface Table {
  readonly rules: Ruleset
  readonly players: readonly TablePlayer[]
  /** The seat whose move is due, unless another calls. */
  readonly turn: number
  readonly last: Move | undefined
  /** Whether another seat may still win on the last move's tile. */
  readonly onOffer: boolean
  /** The tiles that nobody won on, in order, each with the seat that gave it up. */
  readonly letGo: readonly { readonly seat: number; readonly tile: TableTile }[]
  /** The live tiles left, or `Infinity` if that is not known. */
  readonly wall: number
  readonly indicators: readonly TableTile[]
  /** Riichi deposits, from earlier hands too. */
  readonly sticks: number
  readonly kans: number
  /** Whether no call, kan or North has broken the order of turns. */
  readonly unbroken: boolean
  /** Whether the last draw replaced a kan or a North. */
  readonly replacement: boolean
  /** The copies of each kind that are known to have left the wall, packed for the table's own use. */
  readonly copies: readonly number[]
}

export interface Deal {
  /** Thirteen tiles for each seat. */
  readonly hands: readonly (readonly TableTile[])[]
  readonly indicator: TableTile
  readonly sticks: number
}
