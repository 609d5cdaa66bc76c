import type { HandAcceptance } from './analysis.ts'
import type { Diagnostic } from './diagnostic.ts'
import type { Tile } from './hand.ts'
import type { Furiten, Range } from './score.ts'
import type { Situation, Wind } from './situation.ts'

export interface Step {
  readonly type: 'draw' | 'cut' | 'riichi' | 'chi' | 'pon' | 'kan'
  /**
   * The tile that is drawn or cut, or the meld as it will lie. A closed or added kan may be named by one tile. With a
   * tile, `riichi` cuts it; with none, it goes with the cut just before or after it.
   */
  readonly tiles?: string
}

/** `hand` and `situation` can be passed to any function that takes a hand. */
export interface PlayState {
  /** The concealed tiles, sorted and without the situation's `draw`, and then the melds as they lie. */
  readonly hand: string
  /** The concealed tiles with the draw, sorted, a red five before the plain ones. */
  readonly concealed: string
  /** The player's own discards, in order. In the situation's `discards`, the one that declared riichi is sideways. */
  readonly river: readonly Tile[]
  readonly situation: Situation
  /** The tile that the step drew, cut, called or made a kan with. */
  readonly tile?: Tile
}

export interface StepDiagnostic extends Diagnostic {
  /** The index of the step at fault, in place of `span` and `field`. Absent if the fault lies in the situation. */
  readonly step?: number
}

export interface Play {
  /** Before the first step. Absent if the hand or its situation cannot be. */
  readonly start?: PlayState
  /** After each step, as far as they are possible. */
  readonly states: readonly PlayState[]
  /** After all steps, with the fields that speak of the end, such as `ron`. Absent if there is an error. */
  readonly end?: PlayState
  /** Errors. The warnings are those of `checkHand` on the end. */
  readonly diagnostics: readonly StepDiagnostic[]
}

export interface ChoiceCall {
  /** The index of its step. */
  readonly step: number
  readonly tile: Tile
  readonly from: Wind
  /** Whether the situation shows the tile already, at the end of that seat's river. */
  readonly inRiver: boolean
}

/** What one choice leaves: a hand that waits for a tile. */
export interface ChoiceOutcome extends HandAcceptance {
  /** As they were played. A first pon or kan lies as called from the seat that `from` or the rivers name. */
  readonly steps: readonly Step[]
  /** Its situation has the tiles that only other choices call, as `seen`. */
  readonly end: PlayState
  /** Its last discard, whether that declares riichi, and the state just before it. */
  readonly cut?: { readonly tile: Tile; readonly riichi: boolean; readonly before: PlayState }
  /** The discards that it takes from other seats. */
  readonly calls: readonly ChoiceCall[]
  readonly furiten?: Furiten
  readonly range?: Range
}

export interface ChoiceDiagnostic extends StepDiagnostic {
  /** The index of the choice at fault. Absent if the fault lies in the hand or its situation. */
  readonly choice?: number
}

export interface Choices {
  /** One for each choice, in order. Empty if there is an error. */
  readonly outcomes: readonly ChoiceOutcome[]
  readonly diagnostics: readonly ChoiceDiagnostic[]
}
