import type { TableTile } from '@tilemark/core'
import type { StatedWin } from './model.ts'
import type { Round } from './round.ts'
import { HIDDEN } from './tiles.ts'

/** A win as it follows from the moves, whatever value the record gives it. */
export interface PlayedWin {
  readonly stated: StatedWin
  readonly tile: TableTile
  /** The concealed tiles without the winning one. */
  readonly hand: readonly TableTile[]
}

/** Takes one copy of each tile out of a list, and gives what is left. Nothing if one is missing. */
function without(list: readonly TableTile[], tiles: readonly TableTile[]): TableTile[] | undefined {
  const left = [...list]
  for (const tile of tiles) {
    if (!left.includes(tile)) return undefined
    left.splice(left.indexOf(tile), 1)
  }
  return left
}

export function playWin(round: Round, stated: StatedWin): PlayedWin {
  const { table } = round
  const { last } = table
  const tsumo = stated.seat === stated.from
  round.seat = stated.seat
  if (
    last?.seat !== stated.from ||
    !(tsumo ? ['draw'] : ['discard', 'added-kan', 'closed-kan', 'kita']).includes(last.type)
  ) {
    round.refuse(tsumo ? 'wins by tsumo without having just drawn' : 'wins by ron on a tile that was not just let go')
  }
  const lastTile = last.type === 'closed-kan' ? last.own[0]! : last.tile
  const tile = lastTile === HIDDEN ? (stated.tile ?? HIDDEN) : lastTile
  if (stated.tile && stated.tile !== tile) round.refuse(`wins on ${stated.tile}, but the tile in play is ${tile}`)

  const held = table.players[stated.seat]!.hand.slice(0, tsumo ? -1 : undefined)
  const shown = stated.hand && (stated.hand.length > held.length ? without(stated.hand, [tile]) : stated.hand)
  const known = held.filter((each) => each !== HIDDEN)
  if (stated.hand && (shown?.length !== held.length || !without(shown, known))) {
    round.refuse('wins with other tiles than the moves left in the hand')
  }
  return { stated, tile, hand: shown ?? held }
}
