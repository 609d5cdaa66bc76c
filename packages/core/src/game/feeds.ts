// Matches the melds on a table with the rivers that fed them.
import type { Table } from '../types/game.ts'
import { kindOfTile } from './tiles.ts'

/** A discard that the player wins on, or calls for a kan. */
export interface Claimed {
  readonly kind: number
  readonly from: readonly number[]
}

/** A meld's call. */
export interface Fed {
  readonly seat: number
  readonly from: number
  readonly kind: number
  /** Whether its tile is sure to be one that the river marks as called. */
  readonly isMarked: boolean
  /** After an open kan, its seat draws before it discards. */
  readonly isKan: boolean
  readonly wasAddedTo: boolean
}

export interface Feeds {
  readonly calls: readonly Fed[]
  /** The seats that may have called a marked discard with a meld that the table doesn't show. */
  readonly unlisted: (from: number, kind: number) => number[]
}

/** `player` is the seat whose melds are all on show. */
export function feedsOf({ players }: Table, player: number): Feeds {
  const marks = (seat: number, kind: number): number =>
    players[seat]!.called.filter((place) => kindOfTile(players[seat]!.river[place]!.tile) === kind).length
  const melds = players.flatMap((one) => one.melds).filter((meld) => meld.type !== 'closed-kan')
  const calls = melds.map(({ type, seat, from, tile, added }) => ({ type, seat, from, kind: kindOfTile(tile), added }))
  const spare = (seat: number, kind: number): number =>
    marks(seat, kind) - calls.filter((call) => call.from === seat && call.kind === kind).length

  // Authors often turn a pon's first tile whoever fed it, so a mark in a river counts for more than the side.
  for (const call of calls) {
    if (call.type === 'chi' || spare(call.from, call.kind) >= 0) continue
    call.from = [...players.keys()].find((seat) => seat !== call.seat && spare(seat, call.kind) > 0) ?? call.from
  }
  return {
    calls: calls.map(({ type, seat, from, kind, added }) => ({
      seat,
      from,
      kind,
      isMarked: spare(from, kind) >= 0,
      isKan: type === 'open-kan',
      wasAddedTo: added !== undefined,
    })),
    unlisted: (from, kind) =>
      spare(from, kind) > 0
        ? [...players.keys()].filter((seat) => seat !== from && seat !== player && !players[seat]!.riichi)
        : [],
  }
}
