import type {
  Discard,
  Furiten,
  Hand,
  ImprovingTile,
  KanVerdict,
  RulesetName,
  Score,
  Situation,
  Span,
  Tile,
  Wait,
  WrittenTile,
} from '@tilemark/core'
import type { View } from '../body/options.ts'
import type { Layout } from '../layout.ts'
import type { Diagnostic, Settings, Tag } from '../types.ts'

/** A hand in one situation, under one ruleset. */
export interface Position {
  readonly hand: Hand
  /** The hand without its winning tile. Absent when it has a tile to discard. */
  readonly waiting?: Hand
  /** The hand with its drawn tile. Absent when it has nothing to discard. */
  readonly discarding?: Hand
  readonly situation: Situation & { readonly rules: RulesetName }
}

export interface ValuedWait extends Wait {
  /** Absent for a short hand, or one with face-down filler. */
  readonly ron?: Score
  readonly tsumo?: Score
}

export interface Progress {
  readonly shanten: number
  readonly improving: readonly ImprovingTile[]
  readonly waits: readonly ValuedWait[]
  /** At an exhaustive draw, where some rules accept a wait that the player's own melds have used up. */
  readonly tenpai: boolean
  readonly furiten?: Furiten
}

export interface DiscardChoices {
  readonly shanten: number
  readonly choices: readonly Discard[]
}

export interface JudgedKan {
  readonly verdict: KanVerdict
  /** The verdict of the other camp, online or professional, where it differs. */
  readonly rival?: KanVerdict
}

/** The answers that a tag's options and view ask for. */
export interface Judgement extends Position {
  readonly score?: Score
  readonly progress?: Progress
  readonly discards?: DiscardChoices
  readonly kans?: readonly JudgedKan[]
}

export type UnstatedWind = 'seat' | 'round'

/** Tiles read as a hand. */
export interface JudgedHand {
  readonly layout: Layout
  /** The winning, drawn or called tile, which is drawn apart. */
  readonly newTile?: Tile
  /** One for each ruleset. */
  readonly judgements: readonly [Judgement, ...Judgement[]]
  /** The winds that nobody stated and the result depends on. */
  readonly assumed: readonly UnstatedWind[]
}

export interface Result {
  readonly view: View
  readonly tiles: readonly WrittenTile[]
  /** Absent for a picture. */
  readonly judged?: JudgedHand
}

export interface Display extends Required<Pick<Settings, 'lang' | 'numerals'>>, Pick<Settings, 'images'> {
  readonly height?: string
  readonly width?: string
  readonly caption?: string
}

/** A tag, read and checked but not yet drawn. */
export interface Evaluation {
  readonly tag: Tag
  readonly diagnostics: readonly Diagnostic[]
  /** Its `id=`, and the span of that option. */
  readonly id?: { readonly name: string; readonly span: Span }
  /** Its `@name`. */
  readonly reference?: { readonly name: string; readonly span: Span }
  /** A body for the same example that needs no other tag: `@name` is expanded, and `id=` and the claims are left out. */
  readonly standalone: string
  /** @internal Absent when an error leaves nothing to show. */
  readonly result?: Result
  /** @internal */
  readonly display: Display
}
