import type { Position } from '../../position/position.ts'
import type { Finding } from '../claim.ts'

const BEFORE_THE_DRAW =
  'This holds of the hand before its draw, and not after the answer. To claim it of that hand, use a tag without draw=.'

const holds = (finding: Finding): finding is Extract<Finding, { holds: boolean }> => 'holds' in finding && finding.holds

/**
 * Checks a claim of waits or acceptance, which on a problem with one answer is about the hand after it. Beside `draw=`,
 * a claim that is true only before the draw holds too, with a warning.
 */
export function afterAnswer(position: Position, check: (at: Position) => Finding): Finding {
  if (!position.answered) return check(position)
  const after = check(position.answered())
  const before = !holds(after) && position.discarding && check(position)
  if (before && holds(before)) return { ...before, doubt: BEFORE_THE_DRAW }
  return 'lacks' in after ? after : { ...after, truth: `after the answer, ${after.truth}` }
}
