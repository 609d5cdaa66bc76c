// The table that a situation states. Whatever it leaves out is unknown.
import { type CountedHand, concealedEnd, scanHand } from '../hand/count-hand.ts'
import { type Laid, type LaidMeld, laidMelds } from '../hand/laid.ts'
import { describeHand } from '../hand/parse-hand.ts'
import { faceName } from '../notation/faces.ts'
import type { Position } from '../situation/position.ts'
import { calledPlaces } from '../situation/rivers.ts'
import { type OtherSeat, type River, inRiichi } from '../situation/setting.ts'
import { digitAt } from '../tiles/counts.ts'
import type { Table, TableMeld, TablePlayer } from '../types/game.ts'
import { newPlayer, newTable } from './table.ts'
import { UNKNOWN } from './tiles.ts'

/** A called tile lies on the side that it came from. Three players sit as four do, with North's chair empty. */
function sourceOf(written: readonly Laid[], place: number, seat: number, players: number): number {
  const seatsOn = place === 0 ? 3 : place === written.length - 1 ? 1 : 2
  const chair = (seat + seatsOn) % 4
  return chair < players ? chair : (seat + (seatsOn === 1 ? 1 : 2)) % 3
}

export function tableMeld({ type, tiles, written }: LaidMeld, seat: number, players: number): TableMeld {
  if (type === 'closed-kan') return { type, seat, own: tiles }
  const place = written.findIndex(({ pose }) => pose !== 'upright')
  const from = sourceOf(written, type === 'chi' ? 0 : place, seat, players)
  const call = { seat, from, tile: tiles[place]!, own: tiles.toSpliced(place, type === 'added-kan' ? 2 : 1) }
  return type === 'added-kan' ? { type: 'pon', ...call, added: tiles[place + 1]! } : { type, ...call }
}

export function meldsOfHand({ text, lengths, melds }: CountedHand): LaidMeld[] {
  if (melds.length === 0) return []
  const sizes = melds.map((_, index) => digitAt(lengths, index))
  return laidMelds(concealedEnd(scanHand(text), lengths), sizes)
}

function withRiver(player: TablePlayer, stated: River, seat: number): TablePlayer {
  const river = stated.discards.map((face, place) => ({
    type: 'discard' as const,
    seat,
    tile: faceName(face),
    tsumogiri: false,
    riichi: stated.turnedAt.includes(place),
  }))
  return { ...player, river, called: calledPlaces(stated) }
}

function otherPlayer(other: OtherSeat, players: number): TablePlayer {
  const { seat, hand, kita } = other
  const melds = [...(hand ? meldsOfHand(hand) : []), ...other.melds].map((meld) => tableMeld(meld, seat, players))
  const riichi = other.turnedAt.length > 0 ? 'riichi' : undefined
  return withRiver({ ...newPlayer([]), melds, kita, riichi }, other, seat)
}

/** The seats as they stand. The others' concealed tiles are unknown to the player, and nobody has moved yet. */
export function statedTable({ hand, setting }: Position): Table {
  const { rules, others } = setting
  const players = Array.from({ length: rules.players }, (_, seat): TablePlayer => {
    if (seat === setting.seat) {
      const melds = meldsOfHand(hand).map((meld) => tableMeld(meld, seat, rules.players))
      const riichi = setting.doubleRiichi ? 'double-riichi' : inRiichi(setting) ? 'riichi' : undefined
      const concealed = hand.size > 0 ? describeHand(hand).concealed : []
      return withRiver({ ...newPlayer(concealed), melds, kita: setting.kita, riichi }, setting, seat)
    }
    const other = others.find((stated) => stated.seat === seat)
    const player = other ? otherPlayer(other, rules.players) : newPlayer([])
    return { ...player, hand: Array<string>(13 - 3 * player.melds.length).fill(UNKNOWN) }
  })
  return {
    ...newTable(players, rules),
    sticks: setting.sticks,
    kans: players.flatMap(({ melds }) => melds).filter((meld) => meld.own.length > 2 || 'added' in meld).length,
    unbroken: false,
  }
}
