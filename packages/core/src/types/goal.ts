import type { Limit, YakuId } from './score.ts'

// prettier-ignore
type OfCircumstance =
  | 'riichi' | 'double-riichi' | 'ippatsu' | 'menzen-tsumo' | 'haitei' | 'houtei' | 'rinshan' | 'chankan'
  | 'renhou' | 'tenhou' | 'chiihou' | 'dora' | 'aka-dora' | 'ura-dora' | 'kita'

/** A yaku of tiles and sets. `yakuhai` is any value triplet, and `dragon` any dragon's. */
export type GoalYaku = Exclude<YakuId, OfCircumstance> | 'yakuhai' | 'dragon'

/** What a ready hand must be, with the melds that the hand has now. All parts hold at once. */
export interface Goal {
  /** One wait gives all of these in one reading. A higher yaku of the same family counts. */
  readonly yaku?: readonly GoalYaku[]
  /** It finishes as four sets and a pair. */
  readonly standard?: boolean
  /** Its waits have five or more copies outside the hand itself. */
  readonly goodWait?: boolean
  /** Every wait pays at least this by ron: points, or a limit. */
  readonly value?: number | Limit
}
