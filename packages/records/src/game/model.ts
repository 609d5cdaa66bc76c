// What every format is read into. A seat is a number from the round's dealer on: 0 is East.
import { WIND_NAMES, WINDS, type TableTile, type YakuId } from '@tilemark/core'
import type { RecordedRound } from '../types.ts'

export type Rules = RecordedRound['rules']
/** What a record says of its rules. It may name no preset. */
export type StatedRules = Partial<Rules>

export interface Deal {
  /** The round's wind, from 0. */
  readonly wind: number
  /** Its number, from 1. */
  readonly number: number
  readonly honba: number
  readonly sticks: number
  readonly scores: readonly number[] | undefined
  readonly names: readonly string[]
  readonly hands: readonly (readonly TableTile[])[]
  readonly indicator: TableTile
}

export type RoundName = Pick<Deal, 'wind' | 'number' | 'honba'>

/** By the seats of the last round. */
export interface FinalResult {
  readonly scores: readonly number[]
  /** With uma and oka, in thousands. */
  readonly points: readonly number[] | undefined
}

/** A discard, a call, or neither. A riichi that was only advised has no tile. */
export type Action =
  | { readonly type: 'cut' | 'riichi'; readonly tile: TableTile | undefined }
  | { readonly type: 'chi' | 'pon'; readonly tile: TableTile; readonly own: readonly TableTile[] }
  | { readonly type: 'pass' }

/** A moment at which a reviewer would have played otherwise. */
export interface Disagreement {
  /** The live tiles left. */
  readonly wall: number
  /** Whose move the moment follows: the player's own draw or call, or another's discard. */
  readonly after: number
  readonly played: Action
  readonly advised: Action
  /** The discards that the reviewer rates, the best first. */
  readonly cuts: readonly TableTile[]
  /** How much lower the reviewer rates what was played. */
  readonly loss: number
}

export interface Advice {
  readonly seat: number
  /** Read late, since only a list of problems needs them. */
  readonly disagreements: () => Disagreement[]
}

export interface StatedYaku {
  /** The record's spelling. */
  readonly name: string
  /** What it may mean: mjai has one name for all three dragons. Empty for a name that we don't know. */
  readonly ids: readonly YakuId[]
  /** 0 for a yakuman. */
  readonly han: number
}

/** What a record says of a win. Formats differ in how much that is. */
export interface StatedWin {
  readonly seat: number
  /** The winner again, for a tsumo. */
  readonly from: number
  readonly pao?: number | undefined
  readonly tile?: TableTile | undefined
  /** The concealed tiles, with the winning one or without. */
  readonly hand?: readonly TableTile[] | undefined
  readonly ura: readonly TableTile[]
  readonly han?: number | undefined
  readonly fu?: number | undefined
  /** From all payers, before honba and sticks. */
  readonly points?: number | undefined
  readonly yaku?: readonly StatedYaku[] | undefined
  readonly deltas?: readonly number[] | undefined
  /** Whether it was typed into an editor, which takes any hand for a win. */
  readonly edited?: boolean
  /** Whether the record names another payer than the player whose tile it was. */
  readonly hadWrongPayer?: boolean
}

/** Of a double ron's winners, the nearer takes the honba and sticks. */
export function seatsAfterDiscarder({ seat, from }: StatedWin): number {
  return (seat - from + 4) % 4
}

/** As `round=` spells it: `E1`. */
export function codeOf({ wind, number }: RoundName): string {
  return `${WINDS[wind]}${number}`
}

export function titleOf({ wind, number, honba }: RoundName): string {
  return `${WIND_NAMES[wind]} ${number}${honba > 0 ? `, ${honba} honba` : ''}`
}
