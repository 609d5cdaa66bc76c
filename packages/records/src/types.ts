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
  /** Each game as the tags of one page. Throws a `RecordError` if problems are asked of a record with no review. */
  readonly matches: (options?: MatchOptions) => RecordedMatch[]
}

export interface MatchOptions {
  /** Only these of the record's rounds. */
  readonly rounds?: readonly RecordedRound[] | undefined
  /** Writes the players' names into the tags. */
  readonly names?: boolean | undefined
  /** How many of the largest disagreements in each game of a Mortal report become problems. */
  readonly problems?: number | undefined
}

export interface RecordedMatch {
  readonly game: number
  readonly hands: readonly MatchHand[]
  /** The body of the last tag. Absent unless the game's last round is among the hands, and has scores. */
  readonly standings?: string
  /** Where the tags depart from the record, beyond the record's own `warnings`. */
  readonly warnings: readonly string[]
}

export interface MatchHand {
  readonly round: RecordedRound
  /** For `@name`: `e1`, or `s4-2` with two honba. */
  readonly id: string
  /** The hand's tag, and then one that shows nothing for the claims of each further winner. */
  readonly bodies: readonly string[]
  /** Each has two choices: the one that was made, and Mortal's as the answer. */
  readonly problems: readonly string[]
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
  /** The whole hand with its `moves=`, as a body that needs no other tag and claims nothing. */
  readonly replay: (options?: Pick<MatchOptions, 'names'>) => string
  /** The table as a seat saw it before one of its discards. Throws a `RecordError` if there is no such moment. */
  readonly moment: (options: MomentOptions) => Moment
}

export interface RecordedSeat {
  readonly seat: Wind
  /** Text from the record, unescaped, or `''`. No message holds it, and a tag only if that is asked for. */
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
