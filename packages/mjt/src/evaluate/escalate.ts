// Statements that don't fit together get a warning while they are only drawn, and an error once a result rests on them.
import { CONTRADICTIONS, HandError, type Diagnostic as CoreDiagnostic } from '@tilemark/core'
import type { Given } from '../body/option.ts'
import { claimOf } from '../claims/index.ts'
import { isError } from '../diagnostics.ts'
import { depositsOf } from '../position/deposits.ts'
import { locate, type Example } from '../position/example.ts'
import type { Position } from '../position/position.ts'
import { valuedWaits } from '../position/waits.ts'
import type { Diagnostic } from '../types.ts'
import { topicsOf, type View } from '../views/view.ts'

/** Whether the tag has a placement, or its view or one of its claims would fail without the scores. */
function restsOnScores(position: Position, view: View, claims: readonly Given[]): boolean {
  if (position.placement) return true
  const bare = { ...position, situation: { ...position.situation, scores: undefined } }
  const lacks = (claim: Given): boolean => 'lacks' in claimOf(claim).check(claim.value, bare)
  return view.misfit?.(bare) !== undefined || claims.some(lacks)
}

/** An error where a riichi is on the table and its stick is not. */
function unpaidRiichi(position: Position): CoreDiagnostic | undefined {
  const { sticks = 0, seat = 'S' } = position.situation
  // The first winner of a double ron has taken the sticks.
  if (position.game?.sameDiscard) return undefined
  // At the end of `moves=` the sticks are as they were paid, and a riichi that dealt in paid none.
  if (position.replay && position.replay.at === undefined) return undefined
  const deposits = depositsOf(position)
  const others = deposits.filter((wind) => wind !== seat)
  // A winner takes their own stick back, so it changes nothing whether the scores had it.
  const ownCounts = deposits.includes(seat) && (others.length > 0 || position.ryuukyoku)
  const due = others.length + (ownCounts ? 1 : 0)
  if (sticks >= due) return undefined
  const message = `The table shows ${due} riichi, and the scores leave ${sticks} ${sticks === 1 ? 'stick' : 'sticks'} on it. Take 1,000 off the score of each seat in riichi, and count it in sticks=.`
  return { severity: 'error', code: 'unpaid-riichi', field: 'scores', message }
}

/** The contradiction over which the core refuses to score the waits, if the view shows their scores. */
function refusalOfWaits(position: Position, view: View): CoreDiagnostic | undefined {
  if (!position.waiting || !topicsOf(view, position).includes('waits')) return undefined
  return valuedWaits(position.waiting, position.situation)
    .flatMap(({ ron, tsumo }) => [...(ron?.diagnostics ?? []), ...(tsumo?.diagnostics ?? [])])
    .find((found) => isError(found) && CONTRADICTIONS.includes(found.code))
}

/**
 * A position's `warnings`, with those made errors that the view or a claim rests on.
 * @throws {HandError} where the error leaves nothing to show.
 */
export function escalate(
  warnings: readonly Diagnostic[],
  position: Position,
  view: View,
  example: Example,
): readonly Diagnostic[] {
  const refusal = warnings.some(({ code }) => CONTRADICTIONS.includes(code)) && refusalOfWaits(position, view)
  if (refusal) throw new HandError([refusal])
  if (!position.situation.scores) return warnings
  const offTotal = warnings.find(({ code }) => code === 'score-total')
  const unpaid = offTotal ? undefined : unpaidRiichi(position)
  if (!(offTotal ?? unpaid) || !restsOnScores(position, view, example.claims)) return warnings
  if (unpaid) return [...warnings, locate(unpaid, example)]
  return warnings.map((warning) => (warning === offTotal ? { ...warning, severity: 'error' } : warning))
}
