// The other seats' turns between a player's steps. The steps don't say what they draw and discard.
import { applyMove } from '../game/apply-move.ts'
import { UNKNOWN } from '../game/tiles.ts'
import type { Table, TableTile } from '../types/game.ts'
import type { Tile } from '../types/hand.ts'
import type { Player } from './player.ts'
import { afterDiscardBy } from './start.ts'

function turnWith(table: Table, tile: TableTile): Table {
  const seat = table.turn
  const drawn = applyMove(table, { type: 'draw', seat, tile })
  return applyMove(drawn, { type: 'discard', seat, tile, tsumogiri: false, riichi: false })
}

/** The table once it is this seat's turn to draw. */
export function untilTurnOf(table: Table, seat: number): Table {
  return table.turn === seat ? table : untilTurnOf(turnWith(table, UNKNOWN), seat)
}

/** The table with a tile on offer from a seat: the one that ends its river if nobody has moved since, or a new discard. */
export function offeredBy({ table, stated, seat }: Player, from: number, tile: Tile): Table {
  const { river, called } = table.players[from]!
  const isUntouched = table.letGo.length === 0 && stated.lastDiscarders.includes(from)
  if (isUntouched && river.at(-1)?.tile === tile && !called.includes(river.length - 1))
    return { ...afterDiscardBy(table, from), onOffer: true }
  // The player can't skip their own turn, so a seat that comes later discards after it.
  const seatsUntil = (other: number): number => (other - table.turn + table.players.length) % table.players.length
  const start = seatsUntil(from) < seatsUntil(seat) ? table : afterDiscardBy(table, seat)
  return turnWith(untilTurnOf(start, from), tile)
}
