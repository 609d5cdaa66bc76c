// The true claims that an editor offers on choices and on problems.
import { tileString } from '../../layout.ts'
import { shantenOf } from '../../position/acceptance.ts'
import { TOWARD } from '../../position/goal.ts'
import type { HandPosition } from '../../position/position.ts'
import { worthClaims } from '../../report/range.ts'
import { acceptanceClaims, shantenValue } from './acceptance.ts'
import type { ChoiceRow } from './choices.ts'
import { askDiscards, discardClaims } from './discards.ts'

/** Of the hand before any choice. */
export function posedClaims(position: HandPosition): string[] {
  return position.discarding ? discardClaims(askDiscards(position)) : [`shanten=${shantenValue(shantenOf(position))}`]
}

/** Of the hand after a problem's one answer. Beside `draw=`, `waits=` is about the hand before it. */
export function answeredClaims(
  { accepting, range, after }: ChoiceRow,
  { waiting, discarding, options }: HandPosition,
): string[] {
  const waits = range && !(waiting && discarding) && !options.has(TOWARD) ? [`waits=${tileString(range.waits)}`] : []
  // `shanten=none`, for a goal out of reach, would be about the hand before the answer.
  return [...(accepting.shanten === Infinity ? [] : acceptanceClaims(accepting)), ...waits, ...worthClaims(after)]
}
