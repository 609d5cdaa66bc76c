import { waits, type Tile } from '@tilemark/core'
import { tileString } from '../layout.ts'
import { statedGoal, TOWARD } from '../position/goal.ts'
import type { Position } from '../position/position.ts'
import { betweenTurns } from '../position/situation.ts'
import { defineClaim, type Finding } from './claim.ts'
import { afterAnswer } from './parts/answered.ts'
import { LACKS_WAITING } from './parts/findings.ts'
import { readKinds, sameKinds } from './parts/tile-lists.ts'

const BEFORE_THE_DRAW =
  'With draw= and no discard, waits= is judged on the hand before its draw. Add cut= to claim the waits after a discard.'

const WHATEVER_THE_GOAL =
  'waits= is about all the waits, whatever toward= says. Claim those that give the goal with improving=.'

function checkWaits(claimed: readonly Tile[], position: Position): Finding {
  const { waiting, situation, options } = position
  if (!waiting) return LACKS_WAITING
  const actual = waits(waiting, betweenTurns(situation))
  const correction = tileString(actual) || 'none'
  const truth = actual.length > 0 ? `the hand waits on ${correction}` : 'the hand is not tenpai'
  const hasOwnGoal = statedGoal(position) && !options.given(TOWARD)!.inherited
  const doubt = situation.draw && !situation.kan ? BEFORE_THE_DRAW : hasOwnGoal ? WHATEVER_THE_GOAL : undefined
  return { holds: sameKinds(claimed, actual), truth, correction, doubt }
}

export const waitsClaim = defineClaim({
  example: 'waits=25s',
  summary: 'Claims all the waits',
  read: readKinds,
  uses: () => [],
  check: (claimed, position) =>
    position.waiting && position.discarding
      ? checkWaits(claimed, position)
      : afterAnswer(position, (at) => checkWaits(claimed, at)),
})
