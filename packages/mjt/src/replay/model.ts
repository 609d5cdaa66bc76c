// A hand as the build has worked it out. The page carries this as JSON, so its script needs no rules and no language.
import type { Face } from '@tilemark/core'
import type { DrawnTile } from '../draw/types.ts'

/** `d` draws. `c` cuts from the hand and `t` cuts the drawn tile, and their capitals declare riichi. */
export type Act = 'd' | 'c' | 't' | 'C' | 'T'

/** What a step does beyond a draw or a discard. Lists of seats start at East. */
export interface Change {
  /** For a call, a kan or the end: what is said, and its name in the list of moments to jump to. */
  readonly said?: string
  readonly title?: string
  /** The tiles that leave the hand, and all that then lies beside it. */
  readonly loses?: readonly Face[]
  readonly melds?: readonly (readonly DrawnTile[])[]
  /** The seat whose last discard is taken. */
  readonly from?: number
  readonly scores?: readonly string[]
  readonly counters?: readonly string[]
  readonly dora?: readonly Face[]
  /** The seats that show their hands to all. */
  readonly shown?: readonly number[]
  /** By seat, each winner's concealed tiles, with the winning one last. */
  readonly hands?: Readonly<Record<number, readonly Face[]>>
}

type Control = 'start' | 'previousTurn' | 'previous' | 'next' | 'nextTurn' | 'end' | 'jump' | 'seat' | 'hide' | 'result'
export type ControlNames = Readonly<Record<Control | 'title', string>>

type Label = 'hand' | 'melds' | 'discards' | 'dora' | 'riichi' | 'comma' | 'colon' | 'stop'

/** In a sentence, `$1` stands for the player and `$2` for the tile. In `wall`, `$1` is the count. */
export type PlaybackWords = ControlNames & Readonly<Record<Act | 'hiddenDraw' | 'wall' | Label, string>>

export interface Playback {
  readonly round: string
  /** `name` is the player's, or else the same as `wind`. */
  readonly seats: readonly { readonly wind: string; readonly name: string; readonly deal: readonly Face[] }[]
  readonly opening: Viewpoint
  /** The live tiles after the deal. */
  readonly wall: number
  /** A word for each step, from the deal to the end. `2d5m` has West draw 5m, and `2` alone leaves all to its change. */
  readonly steps: string
  /** By the step's number, which is 0 for the deal. */
  readonly changes: Readonly<Record<number, Change>>
  readonly words: PlaybackWords
  /** What each face is called. */
  readonly faces: Readonly<Partial<Record<Face, string>>>
}

/** Where a reader stands in a replay. */
export interface Viewpoint {
  readonly step: number
  /** The seat at the bottom, from 0 for East. */
  readonly seat: number
  /** Whether the other hands are face down. */
  readonly hides: boolean
}

/** A viewpoint, with the turn that the seat at the bottom has reached, from 1. */
export interface ReplayEventDetail extends Viewpoint {
  readonly turn: number
}

/** It holds the figure as it stands with no script, and the replay in `data-replay`. */
export const REPLAY_ELEMENT = 'mjt-replay'
