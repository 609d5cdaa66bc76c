// The numbers in which mjlog writes tiles, calls and yaku.
import { isRed, TILES, type Move, type Tile, type YakuId } from '@tilemark/core'
import type { StatedYaku } from '../game/model.ts'
import { wrong, type Seating } from './fields.ts'

const KINDS = /* @__PURE__ */ TILES.filter((tile) => !isRed(tile))
const RED_FIVES = /* @__PURE__ */ TILES.filter(isRed)

/** An id is four times the kind, plus the copy. The first copy of a five is the red one. */
export function tileOfId(id: number | undefined, reds: boolean): Tile {
  if (id === undefined || !(id >= 0 && id < 136)) wrong('a tile', id)
  return reds && id % 36 === 16 && id < 108 ? RED_FIVES[Math.floor(id / 36)]! : KINDS[id >> 2]!
}

const CHI = 0x4
const PON = 0x8
const ADDED_KAN = 0x10
const KITA = 0x20

/** The tiles of some ids, without the one at a place. */
export function tilesOfIds(ids: readonly number[], reds: boolean, except = -1): Tile[] {
  const tiles: Tile[] = []
  for (let at = 0; at < ids.length; at++) if (at !== except) tiles.push(tileOfId(ids[at], reds))
  return tiles
}

/** The lowest two bits count chairs on to the discarder, round all four even with three players. */
export function callOf(code: number, chair: number, seating: Seating, reds: boolean): Move {
  const seat = seating.seat(chair)
  const tile = (id: number | undefined): Tile => tileOfId(id, reds)
  const call = (type: 'chi' | 'pon' | 'open-kan', ids: number[], called: number): Move => {
    const from = seating.seat((chair + (code & 3)) % 4)
    return { type, seat, from, tile: tile(ids[called]), own: tilesOfIds(ids, reds, called) }
  }
  if (code & CHI) {
    // From bit 10: three times the run, of seven in a suit, plus the called tile. From bit 3: two bits for each copy.
    const run = Math.floor((code >> 10) / 3)
    const lowest = 9 * Math.floor(run / 7) + (run % 7)
    const id = (place: number): number => 4 * (lowest + place) + ((code >> (3 + 2 * place)) & 3)
    return call('chi', [id(0), id(1), id(2)], (code >> 10) % 3)
  }
  if (code & (PON | ADDED_KAN)) {
    // From bit 9: three times the kind, plus the called tile. Bits 5 and 6: the copy that the pon lacks.
    const first = 4 * Math.floor((code >> 9) / 3)
    const lacking = (code >> 5) & 3
    if (!(code & PON)) return { type: 'added-kan', seat, tile: tile(first + lacking) }
    const id = (place: number): number => first + (place < lacking ? place : place + 1)
    return call('pon', [id(0), id(1), id(2)], (code >> 9) % 3)
  }
  // From bit 8: the id of the North, or of the kan's called tile.
  const id = code >> 8
  if (code & KITA) return { type: 'kita', seat, tile: tile(id) }
  const first = id - (id % 4)
  const ids = [first, first + 1, first + 2, first + 3]
  return code & 3 ? call('open-kan', ids, id % 4) : { type: 'closed-kan', seat, own: tilesOfIds(ids, reds) }
}

// prettier-ignore
const YAKU_BY_NUMBER: readonly YakuId[] = [
  'menzen-tsumo', 'riichi', 'ippatsu', 'chankan', 'rinshan', 'haitei', 'houtei', 'pinfu', 'tanyao', 'iipeikou',
  'seat-wind', 'seat-wind', 'seat-wind', 'seat-wind', 'round-wind', 'round-wind', 'round-wind', 'round-wind', 'haku', 'hatsu',
  'chun', 'double-riichi', 'chiitoitsu', 'chanta', 'ittsu', 'sanshoku', 'sanshoku-doukou', 'sankantsu', 'toitoi', 'sanankou',
  'shousangen', 'honroutou', 'ryanpeikou', 'junchan', 'honitsu', 'chinitsu', 'renhou', 'tenhou', 'chiihou', 'daisangen',
  'suuankou', 'suuankou-tanki', 'tsuuiisou', 'ryuuiisou', 'chinroutou', 'chuuren', 'junsei-chuuren', 'kokushi', 'kokushi-13', 'daisuushii',
  'shousuushii', 'suukantsu', 'dora', 'ura-dora', 'aka-dora',
]

export function yakuOfNumber(number: number, han: number): StatedYaku {
  const id = YAKU_BY_NUMBER[number]
  return { name: `number ${number}`, ids: id ? [id] : [], han }
}
