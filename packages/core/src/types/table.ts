import type { Tile } from './hand.ts'
import type { Payment } from './score.ts'
import type { Wind } from './situation.ts'

/** The first that fits, in this order. */
export type SafetyClass = 'genbutsu' | 'honour' | 'suji' | 'no-chance' | 'one-chance' | 'half-suji' | 'live'

/** Two neighbours that would wait on a tile, and on another. */
export interface TwoSided {
  /** With the copies left of each. */
  readonly tiles: readonly { readonly tile: Tile; readonly left: number }[]
  readonly otherWait: Tile
  /** Ruled out, since its other wait is genbutsu. */
  readonly byFuriten: boolean
  /** Ruled out, since one of its tiles has no copy left. */
  readonly byCount: boolean
}

/** What the estimate of a deal-in reads besides the copies left: `discards` are those before any riichi tile. */
export type DangerSign = 'dora' | 'discards' | 'riichi-tile' | 'red-five'

export interface TileSafety {
  readonly tile: Tile
  readonly class: SafetyClass
  /** Every class whose condition it meets, `live` aside. */
  readonly meets: readonly SafetyClass[]
  /** The classes that it meets or not by whether the seat's `maybePassed` did pass. */
  readonly undecided?: readonly SafetyClass[]
  /** The ways to hold a wait on it from the copies left. */
  readonly combinations: number
  /** An estimate, from 0 to 1, of the chance that the seat wins on it now. */
  readonly dealIn: number
  /** The signs that move `dealIn` by a quarter or more, each with how many times as large it makes it. */
  readonly signs: readonly { readonly sign: DangerSign; readonly factor: number }[]
  /** Its own copies left. */
  readonly left: number
  readonly twoSided: readonly TwoSided[]
  /** Whether thirteen orphans could still wait on it. */
  readonly kokushi: boolean
}

export interface SeatSafety {
  readonly seat: Wind
  /** An estimate of its chance of being in tenpai, which is 1 in riichi. Each `dealIn` includes it. */
  readonly ready: number
  readonly tiles: readonly TileSafety[]
  /** Kinds that it may have let go, where the rivers don't settle the order. They are not counted as genbutsu. */
  readonly maybePassed?: readonly Tile[]
}

export interface SafetyOptions {
  /** By default, the seats in riichi. */
  readonly against?: readonly Wind[]
  /** A tile string of the kinds to judge. By default, those among the hand's concealed tiles. */
  readonly tiles?: string
}

export interface Placement {
  /** Each seat's, from East on. */
  readonly scores: readonly number[]
  /** Each seat's, from 1. Other seats whose tie nothing settles share one. */
  readonly places: readonly number[]
  /** The player's. */
  readonly place: number
}

/** The cheapest win that reaches a place. */
export interface Need extends Payment {
  /** The han and fu that pay this, fewest han first. Empty for a limit. */
  readonly values: readonly { readonly han: number; readonly fu: number }[]
  /** A win pays this or more if it has the han and the fu of one of these. The last has no fu. Empty for a limit. */
  readonly thresholds: readonly { readonly han: number; readonly fu?: number }[]
  /** Set if no win pays less, so that any will do. */
  readonly anyWin: boolean
  readonly after: Placement
}

/** `null` where not even a yakuman is enough. */
export interface NeedsByWay {
  readonly ron: Readonly<Partial<Record<Wind, Need | null>>>
  readonly tsumo: Need | null
}

/** Why a game goes on after a win. `dealer-trails`: the rules would let the dealer stop, with a better score. */
export type PlaysOn = 'hands-left' | 'dealer-repeats' | 'dealer-trails' | 'below-target'

export interface Needs extends NeedsByWay {
  /** Set if some win reaches the place and doesn't end the game. */
  readonly playsOn?: PlaysOn
  /** The cheapest wins that reach the place and end the game too. */
  readonly toEnd: NeedsByWay
}
