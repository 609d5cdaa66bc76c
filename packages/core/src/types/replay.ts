// A whole hand, as `moves=` writes it. As on a table, a seat that is a number counts from 0 for East.
import type { Diagnostic, Span } from './diagnostic.ts'
import type { Move, Table, TableEvent, TableTile } from './game.ts'
import type { Ending, HandStart } from './match.ts'
import type { Score } from './score.ts'
import type { Situation, Wind } from './situation.ts'

export type TurnWord = 'draw' | 'cut' | 'riichi' | 'chi' | 'pon' | 'kan' | 'kita'
/** The abortive draws that no one seat declares. */
export type AbortWord = 'four winds' | 'four riichi' | 'four kans'
export type EndWord =
  'tsumo' | 'ron' | 'nine terminals' | 'ryuukyoku' | AbortWord | 'tenpai' | 'noten' | 'nagashi mangan'
export type MoveWord = TurnWord | 'indicator' | EndWord

/** A word of the moves, with its seat and its tiles. Nothing about it has been checked against a table. */
export interface WrittenMove<Word extends MoveWord = MoveWord> {
  readonly type: Word
  /** Absent for what no one seat does, such as `indicator` and `ryuukyoku`. */
  readonly seat?: number
  /** A cut with none is of the tile just drawn. Those of a win show a hand that was hidden. */
  readonly tiles?: readonly TableTile[]
  /** The whole turn that it is a part of. */
  readonly span?: Span
}

export interface ParsedMoves {
  readonly moves: readonly WrittenMove[]
  /** Errors. */
  readonly diagnostics: readonly Diagnostic[]
}

/** Further words for `parseMoves`, in lower case, each with the word or the seat that it stands for. */
export type MoveSpellings = ReadonlyMap<string, MoveWord | Wind>

/** The deal, and the ura indicators under it. A seat with no hand is hidden. */
export interface DealtHand
  extends
    HandStart,
    Pick<Situation, 'eastHand' | 'southHand' | 'westHand' | 'northHand' | 'doraIndicator' | 'uraIndicator'> {}

/** What happened on a table since its deal. */
export interface History {
  /** The game as it stood at the deal. */
  readonly start: HandStart
  /** The table before East's first draw. */
  readonly dealt: Table
  /** For `applyMove`, in order. */
  readonly events: readonly (Move | TableEvent)[]
}

/** A hand and a situation for `score`. */
export interface TableWin {
  /** Without the winning tile. */
  readonly hand: string
  readonly situation: Situation
}

export interface ReplayWin extends TableWin {
  readonly seat: Wind
  /** Absent for a tsumo. */
  readonly from?: Wind
  readonly tile: TableTile
  /** Absent where the hand stays hidden. */
  readonly score?: Score
}

export interface Replay extends History {
  /** The table after all events, with the hands that the winners showed. */
  readonly end: Table
  /** From the discarder on. */
  readonly wins: readonly ReplayWin[]
  /** Why the hand was broken off, if it was. */
  readonly abort?: AbortWord | 'nine terminals' | 'triple ron'
  /** For `endHand`. Absent if the moves stop early, or a winner's hand stays hidden. */
  readonly ending?: Ending
  /** What each seat gains or pays at that ending, apart from its riichi deposit. */
  readonly payments?: readonly number[]
}

/** A table as one seat's hand and situation, for any function that takes those. */
export interface TableMoment {
  /** Empty if the seat's tiles are hidden. */
  readonly hand: string
  readonly situation: Situation
  /** For each seat from East, the places in its river, from 1, of the tiles that it discarded as drawn. */
  readonly tsumogiri: readonly (readonly number[])[]
  /** How many events lead up to it. */
  readonly events: number
}

export interface MomentChoice {
  /** The seat that is about to discard. Without it, the moment is the end. */
  readonly seat?: Wind
  /** 7 is just before its seventh discard. */
  readonly turn?: number
  /** Whose hand and situation to give. By default that seat's, and at the end the winner's. */
  readonly viewer?: Wind | undefined
  /** Adds the others' concealed tiles, where they are known. Otherwise they count only as `heldByOthers`. */
  readonly allHands?: boolean
}
