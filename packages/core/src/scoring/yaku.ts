import * as Field from '../situation/fields.ts'
import { EACH_RANK, countOf, present } from '../tiles/counts.ts'
import { EAST, isOrphan, suitOf } from '../tiles/kinds.ts'
import type { YakuId, YakuValue } from '../types/score.ts'
import type { Facts } from './facts.ts'

export interface Row {
  readonly id: YakuId
  /** Han, or multiples of a yakuman where the rules have double ones. */
  readonly closed: number
  readonly open: number | null
  /** Tests exclude each other where one yaku replaces another. */
  readonly test: (facts: Facts) => unknown
}

// Masks of `honours`.
const WINDS = 0b0001111
const DRAGONS = 0b1110000
/** A mask of ranks times this is that mask in every suit of `runs` or `triplets`. */
const EVERY_SUIT = 0x40201

const inThreeSuits = (mask: number): number => mask & (mask >> 9) & (mask >> 18)
/** Whether the pair's kind is all that these honours lack. */
const withPair = (f: Facts, mask: number): boolean =>
  f.pair >= EAST && (f.honours & mask) !== mask && ((f.honours | (1 << (f.pair - EAST))) & mask) === mask
/** Every group holds a terminal or an honour, and one is a run. */
const isOutside = (f: Facts): unknown =>
  f.runs && !(f.runs & ~(0b1000001 * EVERY_SUIT)) && !(f.triplets & ~(0b100000001 * EVERY_SUIT)) && isOrphan(f.pair)
/** Only 2, 3, 4, 6 and 8 of bamboo, and the green dragon. */
const isGreen = ({ tiles, rules }: Facts): unknown =>
  !(tiles[0] | tiles[1] | (tiles[2] & ~0o070707770) | (tiles[3] & ~0o700000)) &&
  (tiles[3] || !rules.ryuuiisouNeedsHatsu)

/** How many gates a nine gates hand waited on: 9, 1 for its plain form, or 0 if it is not one. */
function gates({ suits, hasHonours, quads, tiles, win }: Facts): number {
  const suit = tiles[suitOf(win)]!
  if (suits > 1 || hasHonours || quads || present(suit) !== EACH_RANK || (suit & 7) < 3 || suit >> 24 < 3) return 0
  return countOf(tiles, win) % 2 ? 1 : 9
}

// prettier-ignore
export const ORDINARY: readonly Row[] = [
  { id: 'riichi', closed: 1, open: null, test: (f) => (f.stated & Field.ANY_RIICHI) === Field.RIICHI },
  { id: 'double-riichi', closed: 2, open: null, test: (f) => f.stated & Field.DOUBLE_RIICHI },
  { id: 'ippatsu', closed: 1, open: null, test: (f) => f.stated & Field.IPPATSU && f.rules.allowIppatsu },
  { id: 'menzen-tsumo', closed: 1, open: null, test: (f) => f.stated & Field.TSUMO },
  { id: 'pinfu', closed: 1, open: null, test: (f) => f.pinfuShape },
  { id: 'tanyao', closed: 1, open: 1, test: (f) => !f.hasHonours && !f.hasTerminals && (f.closed || f.rules.openTanyao) },
  { id: 'iipeikou', closed: 1, open: null, test: (f) => f.twinRuns === 1 },
  { id: 'haku', closed: 1, open: 1, test: (f) => f.honours & 16 },
  { id: 'hatsu', closed: 1, open: 1, test: (f) => f.honours & 32 },
  { id: 'chun', closed: 1, open: 1, test: (f) => f.honours & 64 },
  { id: 'seat-wind', closed: 1, open: 1, test: (f) => f.honours & (1 << f.seat) },
  { id: 'round-wind', closed: 1, open: 1, test: (f) => f.honours & (1 << f.round) },
  { id: 'haitei', closed: 1, open: 1, test: (f) => f.stated & Field.HAITEI },
  { id: 'houtei', closed: 1, open: 1, test: (f) => f.stated & Field.HOUTEI },
  { id: 'rinshan', closed: 1, open: 1, test: (f) => f.stated & Field.RINSHAN },
  { id: 'chankan', closed: 1, open: 1, test: (f) => f.stated & Field.CHANKAN },
  { id: 'chiitoitsu', closed: 2, open: null, test: (f) => f.sevenPairs },
  { id: 'chanta', closed: 2, open: 1, test: (f) => f.hasHonours && isOutside(f) },
  { id: 'ittsu', closed: 2, open: 1, test: (f) => f.runs & (f.runs >> 3) & (f.runs >> 6) & EVERY_SUIT },
  { id: 'sanshoku', closed: 2, open: 1, test: (f) => inThreeSuits(f.runs) },
  { id: 'sanshoku-doukou', closed: 2, open: 2, test: (f) => inThreeSuits(f.triplets) },
  { id: 'sankantsu', closed: 2, open: 2, test: (f) => f.quads === 3 },
  { id: 'toitoi', closed: 2, open: 2, test: (f) => !f.runs && !f.sevenPairs },
  { id: 'sanankou', closed: 2, open: 2, test: (f) => f.concealedTriplets === 3 },
  { id: 'shousangen', closed: 2, open: 2, test: (f) => withPair(f, DRAGONS) },
  { id: 'honroutou', closed: 2, open: 2, test: (f) => !f.hasSimples },
  { id: 'ryanpeikou', closed: 3, open: null, test: (f) => f.twinRuns === 2 },
  { id: 'junchan', closed: 3, open: 2, test: (f) => !f.hasHonours && isOutside(f) },
  { id: 'honitsu', closed: 3, open: 2, test: (f) => f.suits === 1 && f.hasHonours },
  { id: 'chinitsu', closed: 6, open: 5, test: (f) => f.suits === 1 && !f.hasHonours },
  // Last, since it stands alone: see `RENHOU_ALONE`.
  { id: 'renhou', closed: 5, open: null, test: (f) => f.stated & Field.RENHOU && f.rules.renhouValue === 'mangan' },
]

/** The bit of renhou among the ordinary rows. */
export const RENHOU_ALONE = 1 << 30

// prettier-ignore
export const YAKUMAN: readonly Row[] = [
  { id: 'kokushi', closed: 1, open: null, test: (f) => f.wait === 'kokushi' },
  { id: 'kokushi-13', closed: 2, open: null, test: (f) => f.wait === 'kokushi-13' },
  { id: 'suuankou', closed: 1, open: null, test: (f) => f.concealedTriplets === 4 && f.wait !== 'tanki' },
  { id: 'suuankou-tanki', closed: 2, open: null, test: (f) => f.concealedTriplets === 4 && f.wait === 'tanki' },
  { id: 'daisangen', closed: 1, open: 1, test: (f) => (f.honours & DRAGONS) === DRAGONS },
  { id: 'shousuushii', closed: 1, open: 1, test: (f) => withPair(f, WINDS) },
  { id: 'daisuushii', closed: 2, open: 2, test: (f) => f.honours === WINDS },
  { id: 'tsuuiisou', closed: 1, open: 1, test: (f) => f.suits === 0 },
  { id: 'ryuuiisou', closed: 1, open: 1, test: isGreen },
  { id: 'chinroutou', closed: 1, open: 1, test: (f) => !f.hasSimples && !f.hasHonours },
  { id: 'chuuren', closed: 1, open: null, test: (f) => gates(f) === 1 },
  { id: 'junsei-chuuren', closed: 2, open: null, test: (f) => gates(f) === 9 },
  { id: 'suukantsu', closed: 1, open: 1, test: (f) => f.quads === 4 },
  { id: 'tenhou', closed: 1, open: null, test: (f) => f.stated & Field.TENHOU },
  { id: 'chiihou', closed: 1, open: null, test: (f) => f.stated & Field.CHIIHOU },
  { id: 'renhou', closed: 1, open: null, test: (f) => f.stated & Field.RENHOU && f.rules.renhouValue === 'yakuman' },
]

function listYaku(): YakuValue[] {
  return [
    ...ORDINARY.map(({ id, closed, open }) => ({ id, closed, open, yakuman: false })),
    ...YAKUMAN.slice(0, -1).map(({ id, open }) => ({ id, closed: 1, open: open && 1, yakuman: true })),
  ]
}

/** Every yaku with its value, in display order. Bonus tiles are not yaku. */
export const YAKU: readonly YakuValue[] = /* @__PURE__ */ listYaku()
