// Each field of a situation has a bit, so that what was stated is one integer and a rule about it is one mask.
import { lowestBit } from '../tiles/counts.ts'

export const RIICHI = 1
export const DOUBLE_RIICHI = 2
export const IPPATSU = 4
export const RINSHAN = 8
export const CHANKAN = 0x10
export const HAITEI = 0x20
export const HOUTEI = 0x40
export const TENHOU = 0x80
export const CHIIHOU = 0x100
export const RENHOU = 0x200
export const DEALER = 0x400
export const AFTER_CALL = 0x800
export const SEAT = 0x1000
export const ROUND = 0x2000
export const FROM = 0x4000
export const PAO = 0x8000
export const HONBA = 0x10000
export const STICKS = 0x20000
export const KITA = 0x40000
export const WALL = 0x80000
export const KANS = 0x100000
export const RON = 0x200000
export const TSUMO = 0x400000
export const KAN = 0x800000
export const DRAW = 0x1000000
export const DORA = 0x2000000
export const URA = 0x4000000
export const DORA_INDICATOR = 0x8000000
export const URA_INDICATOR = 0x10000000
export const DISCARDS = 0x20000000
export const PASSED = 0x40000000

export const ANY_RIICHI = 3
export const WIN = 0x600000

/** In the order of their bits: flags, winds, numbers, single tiles, lists of tiles. */
// prettier-ignore
export const FIELDS = [
  'riichi', 'doubleRiichi', 'ippatsu', 'rinshan', 'chankan', 'haitei', 'houtei', 'tenhou', 'chiihou', 'renhou', 'dealer', 'afterCall',
  'seat', 'round', 'from', 'pao',
  'honba', 'sticks', 'kita', 'wall', 'kans',
  'ron', 'tsumo', 'kan', 'draw',
  'dora', 'ura', 'doraIndicator', 'uraIndicator', 'discards', 'passed',
]

/** The name of the lowest field in a mask. */
export function fieldOf(bits: number): string {
  return FIELDS[lowestBit(bits)]!
}

/** The same, as the notation spells it. */
export function optionOf(bits: number): string {
  return fieldOf(bits).replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)
}
