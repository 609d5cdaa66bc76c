// A game of several hands. Each list goes by seat, from the East of its own hand.
import type { RuleOptions, Wind } from './situation.ts'

/** How a game stands as a hand begins. With a seat and a winning tile, it is a situation for `score`. */
export interface HandStart extends RuleOptions {
  /** @default 'E' */
  readonly round?: Wind
  /** @default 1 */
  readonly roundNumber?: number
  readonly honba?: number
  /** Left by earlier hands. By default, those that `scores` lack. */
  readonly sticks?: number
  /** Before this hand's riichi deposits. By default, the ruleset's `startPoints`. */
  readonly scores?: readonly number[]
}

export interface EndingWin {
  readonly seat: Wind
  /** Left out for a tsumo. */
  readonly from?: Wind | undefined
  /** Each seat's change as `score` and `settle` give it: with honba and the sticks that it takes, without deposits. */
  readonly deltas: readonly number[]
}

/** How a hand ended. */
export type Ending = {
  /** The seats that put down a riichi stick in this hand. A riichi whose discard was won on puts down none. */
  readonly riichi?: readonly Wind[]
} & (
  | { readonly type: 'win'; readonly wins: readonly EndingWin[] }
  | { readonly type: 'exhaustive-draw'; readonly tenpai: readonly Wind[] }
  | { readonly type: 'nagashi-mangan'; readonly seats: readonly Wind[]; readonly tenpai: readonly Wind[] }
  | { readonly type: 'abortive-draw' }
  | { readonly type: 'chombo'; readonly seats: readonly Wind[] }
)

/** `last-hand` is also the hand that ends play beyond it. */
export type GameEnd = 'last-hand' | 'dealer-stops' | 'bust'

export interface HandResult {
  /** Each seat's change, with its riichi deposit. */
  readonly deltas: readonly number[]
  readonly scores: readonly number[]
  /** The sticks that stay on the table. */
  readonly sticks: number
  /** What a chombo takes off each seat's final result. It is no part of the scores. */
  readonly penalties: readonly number[]
  readonly dealerRepeats: boolean
  /** Why the game is over, if it is. */
  readonly end?: GameEnd
  /** The next hand, with the same rules and its scores from its own East. Left out if the game is over. */
  readonly next?: HandStart & Required<Omit<HandStart, keyof RuleOptions>>
}

/** The winners of one discard, or the winner of a tsumo. */
export interface Winners {
  readonly seats: readonly Wind[]
  /** Left out for a tsumo. */
  readonly from?: Wind | undefined
  /** As in an `Ending`. */
  readonly riichi?: readonly Wind[]
}

/** The honba and sticks to score one winner's hand with. */
export interface WinnerShare {
  readonly seat: Wind
  readonly honba: number
  readonly sticks: number
}

export interface Standings {
  /** With the leftover sticks, where the rules award them. */
  readonly scores: readonly number[]
  /** From 1. Players who share a place have the better one. */
  readonly places: readonly number[]
  /** What the place is worth, with first place's oka. In thousands. */
  readonly bonuses: readonly number[]
  /** The result, in thousands. */
  readonly points: readonly number[]
}
