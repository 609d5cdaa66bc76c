import { countOf, digitAt, EACH_RANK, holdsOnly, present, type Counts } from '../tiles/counts.ts'
import { EAST, suitOf } from '../tiles/kinds.ts'
import type { YakuId, YakuValue } from '../types/score.ts'
import * as Trait from './facts.ts'
import { type Facts, ONES, threeSpaced } from './facts.ts'

export interface Row {
  readonly id: YakuId
  readonly closed: number
  readonly open: number | null
  /** The traits that it needs. They rule out most rows without a call. */
  readonly needs?: number
  /** Whatever else it needs. Where one yaku replaces another, their tests exclude each other. */
  readonly test?: (facts: Facts) => unknown
  /** It adds to no other yaku and no bonus tile, and counts only if the hand is worth less without it. */
  readonly alone?: true
}

// Masks of `honours`.
const HAKU = 1 << 4
const HATSU = 1 << 5
const CHUN = 1 << 6
const WINDS = HAKU - 1
const DRAGONS = HAKU | HATSU | CHUN

/** 23468s and the green dragon. */
const GREEN: Counts = [0, 0, 0o10101110, 0o100000]

const inThreeSuits = (mask: number): number => threeSpaced(mask, 9)

/** Whether the pair's kind is all that the triplets lack of some honours. */
const withPair = (f: Facts, mask: number): boolean => f.pair >= EAST && (mask & ~f.honours) === 1 << (f.pair - EAST)

const isGreen = ({ tiles, setting }: Facts): unknown =>
  holdsOnly(tiles, GREEN) && (tiles[3] || !setting.rules.ryuuiisouNeedsHatsu)

/** How many gates a flush waited on: 9, 1 for the plain form of nine gates, or 0 if it is neither. */
function gates({ quads, tiles, win }: Facts): number {
  const suit = tiles[suitOf(win)]!
  if (quads || present(suit) !== EACH_RANK || digitAt(suit, 0) < 3 || digitAt(suit, 8) < 3) return 0
  return countOf(tiles, win) % 2 ? 1 : 9
}

// prettier-ignore
export const ORDINARY: readonly Row[] = [
  { id: 'riichi', closed: 1, open: null, needs: Trait.IN_RIICHI, test: (f) => !f.setting.doubleRiichi },
  { id: 'double-riichi', closed: 2, open: null, needs: Trait.IN_RIICHI, test: (f) => f.setting.doubleRiichi },
  { id: 'ippatsu', closed: 1, open: null, needs: Trait.IN_RIICHI, test: (f) => f.setting.ippatsu && f.setting.rules.allowIppatsu },
  { id: 'menzen-tsumo', closed: 1, open: null, needs: Trait.TSUMO },
  { id: 'pinfu', closed: 1, open: null, needs: Trait.PINFU_SHAPE },
  { id: 'tanyao', closed: 1, open: 1, needs: Trait.NO_HONOURS | Trait.NO_TERMINALS, test: (f) => f.closed || f.setting.rules.openTanyao },
  { id: 'iipeikou', closed: 1, open: null, needs: Trait.TWIN_RUNS, test: (f) => f.twinRuns === 1 },
  { id: 'haku', closed: 1, open: 1, needs: Trait.HONOUR_TRIPLET, test: (f) => f.honours & HAKU },
  { id: 'hatsu', closed: 1, open: 1, needs: Trait.HONOUR_TRIPLET, test: (f) => f.honours & HATSU },
  { id: 'chun', closed: 1, open: 1, needs: Trait.HONOUR_TRIPLET, test: (f) => f.honours & CHUN },
  { id: 'seat-wind', closed: 1, open: 1, needs: Trait.HONOUR_TRIPLET, test: (f) => f.honours & (1 << f.setting.seat) },
  { id: 'round-wind', closed: 1, open: 1, needs: Trait.HONOUR_TRIPLET, test: (f) => f.honours & (1 << f.setting.round) },
  { id: 'haitei', closed: 1, open: 1, needs: Trait.RARE_MOMENT, test: (f) => f.setting.haitei },
  { id: 'houtei', closed: 1, open: 1, needs: Trait.RARE_MOMENT, test: (f) => f.setting.houtei },
  { id: 'rinshan', closed: 1, open: 1, needs: Trait.RARE_MOMENT, test: (f) => f.setting.rinshan },
  { id: 'chankan', closed: 1, open: 1, needs: Trait.RARE_MOMENT, test: (f) => f.setting.chankan },
  { id: 'chiitoitsu', closed: 2, open: null, needs: Trait.SEVEN_PAIRS },
  { id: 'chanta', closed: 2, open: 1, needs: Trait.OUTSIDE | Trait.HONOURS },
  { id: 'ittsu', closed: 2, open: 1, needs: Trait.SPACED_RUNS, test: (f) => threeSpaced(f.runs, 3) & ONES },
  { id: 'sanshoku', closed: 2, open: 1, needs: Trait.SPACED_RUNS, test: (f) => inThreeSuits(f.runs) },
  { id: 'sanshoku-doukou', closed: 2, open: 2, needs: Trait.THREE_TRIPLETS, test: (f) => inThreeSuits(f.triplets) },
  { id: 'sankantsu', closed: 2, open: 2, needs: Trait.THREE_TRIPLETS, test: (f) => f.quads === 3 },
  { id: 'toitoi', closed: 2, open: 2, needs: Trait.THREE_TRIPLETS, test: (f) => !f.runs },
  { id: 'sanankou', closed: 2, open: 2, needs: Trait.THREE_TRIPLETS, test: (f) => f.concealedTriplets === 3 },
  { id: 'shousangen', closed: 2, open: 2, needs: Trait.HONOUR_TRIPLET, test: (f) => withPair(f, DRAGONS) },
  { id: 'honroutou', closed: 2, open: 2, needs: Trait.NO_SIMPLES },
  { id: 'ryanpeikou', closed: 3, open: null, needs: Trait.TWIN_RUNS, test: (f) => f.twinRuns === 2 },
  { id: 'junchan', closed: 3, open: 2, needs: Trait.OUTSIDE | Trait.NO_HONOURS },
  { id: 'honitsu', closed: 3, open: 2, needs: Trait.ONE_SUIT | Trait.HONOURS },
  { id: 'chinitsu', closed: 6, open: 5, needs: Trait.ONE_SUIT | Trait.NO_HONOURS },
  { id: 'renhou', closed: 5, open: null, needs: Trait.RARE_MOMENT, test: (f) => f.setting.renhou && f.setting.rules.renhouValue === 'mangan', alone: true },
]

/** Values are multiples of a yakuman, where the rules have double ones. */
// prettier-ignore
export const YAKUMAN: readonly Row[] = [
  { id: 'kokushi', closed: 1, open: null, needs: Trait.NO_SIMPLES, test: (f) => f.wait === 'kokushi' },
  { id: 'kokushi-13', closed: 2, open: null, needs: Trait.NO_SIMPLES, test: (f) => f.wait === 'kokushi-13' },
  { id: 'suuankou', closed: 1, open: null, needs: Trait.THREE_TRIPLETS, test: (f) => f.concealedTriplets === 4 && f.wait !== 'tanki' },
  { id: 'suuankou-tanki', closed: 2, open: null, needs: Trait.THREE_TRIPLETS, test: (f) => f.concealedTriplets === 4 && f.wait === 'tanki' },
  { id: 'daisangen', closed: 1, open: 1, needs: Trait.THREE_TRIPLETS, test: (f) => (f.honours & DRAGONS) === DRAGONS },
  { id: 'shousuushii', closed: 1, open: 1, needs: Trait.THREE_TRIPLETS, test: (f) => withPair(f, WINDS) },
  { id: 'daisuushii', closed: 2, open: 2, needs: Trait.THREE_TRIPLETS, test: (f) => f.honours === WINDS },
  { id: 'tsuuiisou', closed: 1, open: 1, needs: Trait.NO_SIMPLES | Trait.NO_TERMINALS },
  { id: 'ryuuiisou', closed: 1, open: 1, needs: Trait.ONE_SUIT, test: isGreen },
  { id: 'chinroutou', closed: 1, open: 1, needs: Trait.NO_SIMPLES | Trait.NO_HONOURS },
  { id: 'chuuren', closed: 1, open: null, needs: Trait.ONE_SUIT | Trait.NO_HONOURS, test: (f) => gates(f) === 1 },
  { id: 'junsei-chuuren', closed: 2, open: null, needs: Trait.ONE_SUIT | Trait.NO_HONOURS, test: (f) => gates(f) === 9 },
  { id: 'suukantsu', closed: 1, open: 1, needs: Trait.THREE_TRIPLETS, test: (f) => f.quads === 4 },
  { id: 'tenhou', closed: 1, open: null, needs: Trait.RARE_MOMENT, test: (f) => f.setting.tenhou },
  { id: 'chiihou', closed: 1, open: null, needs: Trait.RARE_MOMENT, test: (f) => f.setting.chiihou },
  { id: 'renhou', closed: 1, open: null, needs: Trait.RARE_MOMENT, test: (f) => f.setting.renhou && f.setting.rules.renhouValue === 'yakuman' },
]

function listYaku(): YakuValue[] {
  const listed = ORDINARY.map(({ id, closed, open }) => ({ id, closed, open, yakuman: false }))
  // Renhou is in both tables, and is listed once.
  for (const { id, open } of YAKUMAN)
    if (id !== 'renhou') listed.push({ id, closed: 1, open: open && 1, yakuman: true })
  return listed
}

/** Every yaku with its value, in display order. Bonus tiles are not yaku. */
export const YAKU: readonly YakuValue[] = /* @__PURE__ */ listYaku()
