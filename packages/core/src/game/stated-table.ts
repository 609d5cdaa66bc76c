// The table that a situation states. Whatever it leaves out is unknown.
import { describeHand } from '../hand/parse-hand.ts'
import { tileName } from '../notation/faces.ts'
import { meldsOf } from '../situation/others.ts'
import type { CountedPosition } from '../situation/position.ts'
import { calledPlaces } from '../situation/rivers.ts'
import { type OtherSeat, type River, inRiichi } from '../situation/setting.ts'
import type { Table, TableMeld, TablePlayer, TableTile } from '../types/game.ts'
import type { Meld, PosedTile } from '../types/hand.ts'
import { newPlayer, newTable } from './table.ts'
import { UNKNOWN } from './tiles.ts'

/** A called tile lies on the side that it came from. Three players sit as four do, with North's chair empty. */
function sourceOf(laid: readonly PosedTile[], place: number, seat: number, players: number): number {
  const seatsOn = place === 0 ? 3 : place === laid.length - 1 ? 1 : 2
  const chair = (seat + seatsOn) % 4
  return chair < players ? chair : (seat + (seatsOn === 1 ? 1 : 2)) % 3
}

export function tableMeld({ type, tiles, laid }: Meld, seat: number, players: number): TableMeld {
  if (type === 'closed-kan') return { type, seat, own: tiles }
  const place = laid.findIndex(({ pose }) => pose !== 'upright')
  const from = sourceOf(laid, type === 'chi' ? 0 : place, seat, players)
  const call = { seat, from, tile: tiles[place]!, own: tiles.toSpliced(place, type === 'added-kan' ? 2 : 1) }
  return type === 'added-kan' ? { type: 'pon', ...call, added: tiles[place + 1]! } : { type, ...call }
}

function withRiver(player: TablePlayer, stated: River, seat: number): TablePlayer {
  const river = stated.discards.map((face, place) => ({
    type: 'discard' as const,
    seat,
    tile: tileName(face),
    tsumogiri: false,
    riichi: stated.turnedAt.includes(place),
  }))
  return { ...player, river, called: calledPlaces(stated) }
}

function otherPlayer(other: OtherSeat, players: number): TablePlayer {
  const { seat, kita } = other
  const melds = meldsOf(other).map((meld) => tableMeld(meld, seat, players))
  const riichi = other.turnedAt.length > 0 ? 'riichi' : undefined
  return withRiver({ ...newPlayer([]), melds, kita, riichi }, other, seat)
}

/** The seats as they stand. The others' concealed tiles are unknown to the player, and nobody has moved yet. */
export function statedTable({ hand, setting }: CountedPosition): Table {
  const { rules, others } = setting
  const players = Array.from({ length: rules.players }, (_, seat): TablePlayer => {
    if (seat === setting.seat) {
      const { concealed, melds: written } = describeHand(hand)
      const melds = written.map((meld) => tableMeld(meld, seat, rules.players))
      const riichi = setting.doubleRiichi ? 'double-riichi' : inRiichi(setting) ? 'riichi' : undefined
      return withRiver({ ...newPlayer(concealed), melds, kita: setting.kita, riichi }, setting, seat)
    }
    const other = others.find((stated) => stated.seat === seat)
    const player = other ? otherPlayer(other, rules.players) : newPlayer([])
    return { ...player, hand: Array<TableTile>(13 - 3 * player.melds.length).fill(UNKNOWN) }
  })
  return {
    ...newTable(players, rules),
    sticks: setting.sticks,
    kans: players.flatMap(({ melds }) => melds).filter((meld) => meld.own.length > 2 || 'added' in meld).length,
    unbroken: false,
  }
}
