import type { Wait } from './analysis.ts'
import type { Diagnostic } from './diagnostic.ts'
import type { Group, Tile, WaitShape } from './hand.ts'
import type { RuleOptions, Wind } from './situation.ts'

// prettier-ignore
export type YakuId =
  | 'riichi' | 'double-riichi' | 'ippatsu' | 'menzen-tsumo' | 'pinfu' | 'tanyao' | 'iipeikou' | 'haku' | 'hatsu'
  | 'chun' | 'seat-wind' | 'round-wind' | 'haitei' | 'houtei' | 'rinshan' | 'chankan' | 'chiitoitsu' | 'chanta'
  | 'ittsu' | 'sanshoku' | 'sanshoku-doukou' | 'sankantsu' | 'toitoi' | 'sanankou' | 'shousangen' | 'honroutou'
  | 'ryanpeikou' | 'junchan' | 'honitsu' | 'chinitsu' | 'renhou'
  | 'dora' | 'aka-dora' | 'ura-dora' | 'kita'
  | 'kokushi' | 'kokushi-13' | 'suuankou' | 'suuankou-tanki' | 'daisangen' | 'shousuushii' | 'daisuushii'
  | 'tsuuiisou' | 'ryuuiisou' | 'chinroutou' | 'chuuren' | 'junsei-chuuren' | 'suukantsu' | 'tenhou' | 'chiihou'

/** `yakuhai` is any value triplets that a list doesn't name. */
export type ListedYakuId = YakuId | 'yakuhai'

export type Limit = 'mangan' | 'haneman' | 'baiman' | 'sanbaiman' | 'yakuman'

export interface FuItem {
  /** `open-pinfu` lifts an open hand with no fu to 30. */
  readonly reason: 'base' | 'seven-pairs' | 'closed-ron' | 'tsumo' | 'set' | 'pair' | 'wait' | 'open-pinfu'
  readonly fu: number
  /** The set or pair that earns it. */
  readonly group?: Group
}

/** What a win pays before honba, sticks and liability. */
export interface Payment {
  /** From all payers together. */
  readonly points: number
  readonly limit?: Limit
  /** By tsumo: from each non-dealer. */
  readonly fromNonDealer?: number
  /** By a non-dealer's tsumo: from the dealer. */
  readonly fromDealer?: number
}

export interface Furiten {
  readonly kind: 'discard' | 'temporary' | 'riichi'
  /** The waits that were discarded or passed. */
  readonly tiles: readonly Tile[]
}

export interface Win extends Payment {
  readonly outcome: 'win'
  /** A win has none. It is declared so that `score(…).furiten` needs no narrowing. */
  readonly furiten?: undefined
  /** 0 for a true yakuman. */
  readonly han: number
  readonly fu: number
  /** How many are paid; 0 for a counted one. */
  readonly yakuman: number
  /** Each yaku's han or, when `yakuman` is above 0, its multiple of a yakuman. In display order. */
  readonly yaku: Readonly<Partial<Record<YakuId, number>>>
  /** Their sum, rounded up, is `fu`. */
  readonly fuItems: readonly FuItem[]
  /** The reading that was scored. */
  readonly groups: readonly Group[]
  readonly wait: WaitShape
  /** Each seat's change from East on, with honba and sticks. For a ron, only when `from` is given. */
  readonly deltas?: readonly number[]
  /** What the winner gains in all, with honba and sticks. */
  readonly total: number
  /** Warnings. */
  readonly diagnostics: readonly Diagnostic[]
}

/** Any answer but a win. It has a win's fields as `undefined`, so `score(…).han` needs no narrowing. */
export interface NoWin extends Partial<Record<Exclude<keyof Win, 'outcome' | 'furiten' | 'diagnostics'>, undefined>> {
  /** `impossible` comes with errors. The first that applies of impossible, incomplete, furiten and no-yaku. */
  readonly outcome: 'no-yaku' | 'furiten' | 'incomplete' | 'impossible'
  readonly furiten?: Furiten
  readonly diagnostics: readonly Diagnostic[]
}

export type Score = Win | NoWin

/** A wait with its win on a plain tile, with no ippatsu and no ura dora. */
export interface ScoredWait extends Wait {
  readonly ron: Score
  readonly tsumo: Score
}

/** The least and the most `points` of a hand's waits. A wait pays 0 if it has no yaku, and by ron in furiten. */
export interface Range {
  readonly ron: readonly [least: number, most: number]
  readonly tsumo: readonly [least: number, most: number]
  readonly waits: readonly ScoredWait[]
}

/** `yaku` are those that are sure, with the bonus tiles. `han` has 1 more than those if none of them is a yaku. */
export type LeastWin = Payment & Pick<Win, 'han' | 'fu' | 'yakuman' | 'yaku'>

/** The least that a hand pays, from its melds. */
export interface LeastValue {
  readonly ron: LeastWin
  readonly tsumo: LeastWin
}

export interface YakuValue {
  readonly id: YakuId
  /** Han, or 1 for a yakuman. The ruleset's `doubleYakuman` doubles four of those. */
  readonly closed: number
  /** `null` if the hand must be closed. */
  readonly open: number | null
  readonly yakuman: boolean
}

/** A hand's value, without the hand. */
export interface PaymentOptions extends RuleOptions {
  readonly han?: number
  /** 25, or a multiple of 10. Not needed from 5 han on. */
  readonly fu?: number
  /** How many true yakuman, in place of han and fu. */
  readonly yakuman?: number
  readonly dealer?: boolean
  readonly tsumo?: boolean
}

/** What a win is worth: `han` with `fu`, or a `limit`, or a number of `yakuman`. From 5 han on, `fu` may be left out. */
export interface Value {
  readonly han?: number
  readonly fu?: number
  readonly limit?: Limit
  readonly yakuman?: number
  /** All the yaku, each with `true` or its han. The han follow from them, and the fields above are checked. */
  readonly yaku?: Readonly<Partial<Record<ListedYakuId, number | true>>>
  /** With `yaku`: whether the hand is open, where they don't tell. */
  readonly open?: boolean
}

/** A win of a stated value. `han` and `fu` are 0 where they were not stated, and don't follow from the yaku. */
export interface Settlement extends Omit<Win, 'yaku' | 'fuItems' | 'groups' | 'wait'> {
  readonly yaku?: Readonly<Partial<Record<ListedYakuId, number>>>
}

/** One player at the table. */
export interface SeatOptions extends RuleOptions {
  /** @default 'S' */
  readonly seat?: Wind
  readonly dealer?: boolean
}

export interface NotenOptions extends RuleOptions {
  /** The seats that are tenpai at the draw. */
  readonly tenpai: readonly Wind[]
}

export interface NagashiMangan extends Payment {
  /** Each seat's change from East on. No honba are paid, and the sticks stay. */
  readonly deltas: readonly number[]
}

export interface ChomboPenalty {
  /** Taken off the offender's tournament score. 0 where the game allows no chombo. */
  readonly points: number
  /** Where the rules have it for play outside tournaments: each seat's change from East on. */
  readonly deltas?: readonly number[]
}
