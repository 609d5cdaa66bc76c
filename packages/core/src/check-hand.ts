import { scorePosition } from './scoring/score.ts'
import { readPosition, readHandless } from './situation/position.ts'
import { isWin } from './situation/setting.ts'
import type { Diagnostic } from './types/diagnostic.ts'
import type { Hand } from './types/hand.ts'
import type { Situation } from './types/situation.ts'

/** All errors and warnings of a hand in a situation. With `ron` or `tsumo`, they are those of `score`. Never throws. */
export function checkHand(hand: string | Hand, situation?: Situation): readonly Diagnostic[] {
  const diagnostics: Diagnostic[] = []
  const position = readPosition(hand, situation, diagnostics)
  // Only the score tells whether a player can be liable.
  if (position && isWin(position.setting) && position.setting.pao >= 0) scorePosition(position, diagnostics)
  return diagnostics
}

/** The same for a situation with no hand. Never throws. */
export function checkSituation(situation: Situation): readonly Diagnostic[] {
  const diagnostics: Diagnostic[] = []
  readHandless(situation, diagnostics)
  return diagnostics
}
