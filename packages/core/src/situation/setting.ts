import type { CountedHand } from '../hand/count-hand.ts'
import { RULESETS } from '../rules/presets.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Meld } from '../types/hand.ts'
import type { Ruleset } from '../types/situation.ts'

/** What a seat has discarded and let go. */
export interface River {
  discards: readonly number[]
  /** The places, from 0, of the discards that lie sideways. One means riichi. */
  turnedAt: readonly number[]
  /** The discards that a call took, as faces or by their places: `calledPlaces` reads both. */
  calledFaces: readonly number[]
  calledAt: readonly number[]
  /** Absent if it is not stated, and empty for a statement that nothing has passed. */
  passed: readonly number[] | undefined
}

/** The kinds that a seat has let go for certain, and those that it may have. */
export interface LetGo {
  readonly sure: readonly number[]
  readonly unsure: readonly number[]
}

/** What another seat shows. */
export interface OtherSeat extends River {
  readonly seat: number
  /** The first of its fields that was stated. */
  readonly field: string
  hand: CountedHand | undefined
  /** Those written with its hand, and those listed apart. */
  handMelds: readonly Meld[]
  melds: readonly Meld[]
  kita: number
}

/** A situation, read: mostly a property for each field. Seats count from East as 0, and tiles are faces. */
export interface Setting extends River {
  rules: Ruleset
  riichi: boolean
  doubleRiichi: boolean
  ippatsu: boolean
  rinshan: boolean
  chankan: boolean
  haitei: boolean
  houtei: boolean
  tenhou: boolean
  chiihou: boolean
  renhou: boolean
  dealer: boolean
  afterCall: boolean
  seat: number
  round: number
  /** From 1, as is `turn`; 0 if it is not stated. */
  roundNumber: number
  turn: number
  from: number
  pao: number
  honba: number
  sticks: number
  kita: number
  wall: number
  kans: number
  ron: boolean
  tsumo: boolean
  /** The winning tile, or NONE for a bare `ron` or `tsumo`. */
  win: number
  kan: number
  draw: number
  dora: readonly number[]
  ura: readonly number[]
  doraIndicator: readonly number[]
  uraIndicator: readonly number[]
  seen: readonly number[]
  heldByOthers: readonly number[]
  letGo: readonly LetGo[] | undefined
  /** Those that state anything, from East on. */
  others: readonly OtherSeat[]
  scores: readonly number[] | undefined
}

export const NO_FACES: readonly number[] = []
const NO_OTHERS: readonly OtherSeat[] = []

/** A setting in which nothing is stated. `readSituation` gives the seat its default last. */
export function blankSetting(): Setting {
  // prettier-ignore
  return {
    rules: RULESETS.tenhou,
    riichi: false, doubleRiichi: false, ippatsu: false, rinshan: false, chankan: false, haitei: false, houtei: false,
    tenhou: false, chiihou: false, renhou: false, dealer: false, afterCall: false,
    seat: NONE, round: 0, roundNumber: 0, turn: 0, from: NONE, pao: NONE,
    honba: 0, sticks: 0, kita: 0, wall: NONE, kans: 0,
    ron: false, tsumo: false, win: NONE, kan: NONE, draw: NONE,
    dora: NO_FACES, ura: NO_FACES, doraIndicator: NO_FACES, uraIndicator: NO_FACES,
    discards: NO_FACES, turnedAt: NO_FACES, calledFaces: NO_FACES, calledAt: NO_FACES, passed: undefined,
    seen: NO_FACES, heldByOthers: NO_FACES, letGo: undefined, others: NO_OTHERS, scores: undefined,
  }
}

export function inRiichi(setting: Setting): boolean {
  return setting.riichi || setting.doubleRiichi
}

export function isWin(setting: Setting): boolean {
  return setting.ron || setting.tsumo
}

/** The field that names the winning or drawn tile. */
export function arrivalField(setting: Setting): string {
  return setting.ron ? 'ron' : setting.tsumo ? 'tsumo' : 'draw'
}

/** Whether the tile comes at a moment that is a yaku in itself: the first turn, the last tile, or a kan. */
export function isRareMoment({ rinshan, chankan, haitei, houtei, tenhou, chiihou, renhou }: Setting): boolean {
  return rinshan || chankan || haitei || houtei || tenhou || chiihou || renhou
}
