import type { RuleOptions, RulesetName, Tile, Wind } from '@tilemark/core'

export interface ReadOptions {
  /** The preset that the game was played under, for a record that doesn't say. It replaces one that the record names. */
  readonly rules?: RulesetName | undefined
  /** The encoding of bytes that are not UTF-8 and have no byte-order mark, such as `shift_jis`. */
  readonly encoding?: string | undefined
}

export interface GameRecord {
  /** Every whole round, straight through all the games of the file. There is at least one. */
  readonly rounds: readonly RecordedRound[]
  /** Where the record stops short, and whatever else its reader should know. */
  readonly warnings: readonly string[]
}

export interface RecordedRound {
  /** Which game of the file it is in, from 1. */
  readonly game: number
  /** As `round=` spells it: `E1`. */
  readonly round: string
  readonly honba: number
  /** `East 1`, or `South 4, 2 honba`. */
  readonly title: string
  /** The preset, and the fields in which the table departs from it. */
  readonly rules: RuleOptions & { readonly rules: RulesetName }
  /** From East on. */
  readonly seats: readonly RecordedSeat[]
  readonly ending: 'win' | 'draw' | 'unknown'
  /** From the discarder on. A win whose tiles the record hides or lacks is left out, with a warning. */
  readonly wins: readonly RecordedWin[]
  /** The table as a seat saw it before one of its discards. Throws a `RecordError` if there is no such moment. */
  readonly moment: (options: MomentOptions) => Moment
}

export interface RecordedSeat {
  readonly seat: Wind
  /** Text from the record, unescaped, or `''`. No tag and no message holds it. */
  readonly name: string
  /** How many moments it has: one for each discard, and one for a last draw that had none. */
  readonly turns: number
}

export interface RecordedWin {
  readonly seat: Wind
  /** The discarder. Absent for a tsumo. */
  readonly from?: Wind
  /** A tag's body on one line, with the record's values as its claims. */
  readonly body: string
}

export interface MomentOptions {
  readonly seat: Wind
  /** 7 is just before the seat's seventh discard. */
  readonly turn: number
  /** Shows the others' concealed tiles too. */
  readonly allHands?: boolean
  /** A problem has the discard that was made as its `answer=`. The default is `table`. */
  readonly show?: 'table' | 'problem'
}

export interface Moment {
  /** A tag's body on one line. */
  readonly body: string
  /** What the seat went on to discard, unless the round ended first. */
  readonly discard?: { readonly tile: Tile; readonly riichi: boolean }
}
