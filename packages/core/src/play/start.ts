// Puts a stated hand on the table, at the moment before its first step.
import { isLocked, lastCall } from '../efficiency/legal-cuts.ts'
import { letGoIn, orderIn } from '../game/passed.ts'
import { statedTable } from '../game/stated-table.ts'
import { UNKNOWN } from '../game/tiles.ts'
import { describeHand } from '../hand/parse-hand.ts'
import { tileName } from '../notation/faces.ts'
import type { CountedPosition } from '../situation/position.ts'
import { inRiichi } from '../situation/setting.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Move, Table, TableTile } from '../types/game.ts'
import type { Situation } from '../types/situation.ts'
import type { Player } from './player.ts'

/** The table just after a seat's discard, which nobody won on. */
export function afterDiscardBy(table: Table, seat: number): Table {
  const unknown: Move = { type: 'discard', seat, tile: UNKNOWN, tsumogiri: false, riichi: false }
  return { ...table, last: table.players[seat]!.river.at(-1) ?? unknown, turn: (seat + 1) % table.players.length }
}

/** The hand with its draw last. One that is written with a tile to discard has the draw among its tiles. */
function withDraw(
  concealed: readonly TableTile[],
  { hand, setting }: CountedPosition,
): [readonly TableTile[], TableTile] {
  const draw = setting.draw === NONE ? UNKNOWN : tileName(setting.draw)
  if (hand.size % 3 === 1) return [draw === UNKNOWN ? concealed : [...concealed, draw], draw]
  const place = concealed.lastIndexOf(draw)
  return place < 0 ? [concealed, UNKNOWN] : [[...concealed.toSpliced(place, 1), draw], draw]
}

export function playerOf(position: CountedPosition, given: Situation): Player {
  const { hand, setting } = position
  const { seat } = setting
  const { draw: _draw, afterCall: _afterCall, ...situation } = given
  const stated = statedTable(position)
  const lastDiscarders = orderIn(position, stated).last
  const locked = isLocked(position)
  const own = stated.players[seat]!
  const [tiles, drawn] = withDraw(own.hand, position)
  // Ippatsu may still hold, until a step or the river shows otherwise.
  const players = stated.players.with(seat, {
    ...own,
    hand: tiles,
    riichi: locked ? own.riichi : undefined,
    ippatsu: locked,
  })
  const table: Table =
    hand.size % 3 === 2 || drawn !== UNKNOWN
      ? { ...stated, players, turn: seat, last: lastCall(position) ?? { type: 'draw', seat, tile: drawn } }
      : afterDiscardBy({ ...stated, players }, lastDiscarders.length === 1 ? lastDiscarders[0]! : seat)
  return {
    stated: { position, situation, letGo: letGoIn(position), lastDiscarders },
    table,
    seat,
    laid: describeHand(hand).melds.map(({ laid }) => laid),
    declaring: inRiichi(setting) && !locked,
    tile: undefined,
  }
}
