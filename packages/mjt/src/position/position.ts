import type {
  Diagnostic,
  Ending,
  GameEnd,
  Hand,
  HandResult,
  HandStart,
  KanVerdict,
  Placement,
  PlayState,
  Replay,
  Ruleset,
  RulesetName,
  Score,
  Settlement,
  Shape,
  Situation,
  Step,
  Tile,
  WrittenTile,
} from '@tilemark/core'
import type { Names, Options } from '../body/option.ts'
import type { Layout } from '../layout.ts'

export interface JudgedKan {
  readonly verdict: KanVerdict
  /** The verdict of the other camp, online or professional, where it differs. */
  readonly rival?: KanVerdict
}

export interface Settled extends Placement {
  /** Each seat's change, from East on. */
  readonly deltas: readonly number[]
}

export interface Played {
  readonly start: PlayState
  readonly steps: readonly { readonly type: Step['type']; readonly after: PlayState }[]
}

/** How a game stands as a hand is dealt. */
export type Deal = Required<Pick<HandStart, 'round' | 'roundNumber' | 'honba' | 'sticks' | 'scores'>>

export interface EndedHand {
  readonly start: Deal
  readonly ending: Ending
}

/** What each hand of a game hands on. The names go from its own East. */
interface GameSetup {
  readonly names?: Names | undefined
  readonly preset: RulesetName
  readonly rules: Ruleset
  /** The rules as the game's first tag states them. */
  readonly ruleOptions: Options
}

/** A hand that is over. It links to the one before, so that a long game copies nothing. */
export interface PastHand extends EndedHand, GameSetup {
  readonly result: HandResult
  readonly before: PastHand | undefined
  /** The hands up to this one, and what chombo has cost each player in them, from the first dealer. */
  readonly count: number
  readonly penalties: readonly number[]
}

/** The game that a tag's hand belongs to. */
export interface Game extends GameSetup {
  readonly start: Deal
  readonly past?: PastHand | undefined
  /** Set if there is no such hand, since the game is over. */
  readonly end?: GameEnd | undefined
  /** With `double-ron`: the wins so far. */
  readonly sameDiscard?: Extract<Ending, { type: 'win' }>
}

/** What is on the table, under one ruleset. Views and claims ask their questions of this. */
export interface Position {
  readonly situation: Situation & { readonly rules: RulesetName }
  /** All the tag's options, inherited ones too. A view finds its own here. */
  readonly options: Options
  /** As written. */
  readonly tiles: readonly WrittenTile[]
  /** After all steps. Absent for a picture or a shape, and where the tag has no tiles. */
  readonly hand?: Hand
  readonly layout?: Layout
  /** The winning, drawn or called tile, which is drawn apart. */
  readonly newTile?: Tile
  /** The hand without its winning tile. Absent when it has a tile to discard. */
  readonly waiting?: Hand
  /** The hand with its drawn tile. Absent when it has nothing to discard. */
  readonly discarding?: Hand
  /** With `ron` or `tsumo`. */
  readonly score?: Score
  /** With `value=`. */
  readonly value?: Settlement
  /** Where the tiles are only the melds of a hand: those melds, behind a face-down pair. */
  readonly melded?: Hand
  /** Where the tiles are read as a part of a hand. */
  readonly shape?: Shape
  /** With `play=` or `cut=`: how the hand came to be. */
  readonly played?: Played
  /** With `moves=`: the whole hand. `at` counts its events up to this position, and is absent at their end. */
  readonly replay?: Replay & { readonly at?: number | undefined; readonly isSeatStated: boolean }
  /** On a problem with one answer: the position after it. */
  readonly answered?: () => Position
  readonly game?: Game | undefined
  /** With `ryuukyoku=` or `chombo=`: each seat's change, and doubts about who is tenpai. */
  readonly ryuukyoku?: {
    readonly ending: Ending
    readonly deltas: readonly number[]
    readonly warnings: readonly Diagnostic[]
  }
  /** With `scores=`, after a win or `ryuukyoku=`. */
  readonly placement?: Settled
  /** The waits that make the player furiten if they passed, where the rivers don't settle that. */
  readonly maybeFuriten?: readonly Tile[]
  /** With `kan=`, or where the view lists kans. */
  readonly kans?: readonly JudgedKan[]
}

export interface HandPosition extends Position {
  readonly hand: Hand
  readonly layout: Layout
}

export type UnstatedWind = 'seat' | 'round'

export function hasHand(position: Position): position is HandPosition {
  return position.hand !== undefined
}

/** The win of a hand, or of a stated value. */
export function winOf({ score, value }: Position): Score | Settlement | undefined {
  return score ?? value
}

/** The position of a hand that has not won yet, even where its example goes on to win. */
export function beforeTheWin(position: HandPosition): HandPosition {
  const { ron, tsumo, ...situation } = position.situation
  return ron || tsumo
    ? { ...position, situation, newTile: undefined, score: undefined, placement: undefined }
    : position
}
