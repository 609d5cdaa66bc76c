// Scores that don't fit the rest of the table are an error only where a result is worked out from them.
import type { Diagnostic as CoreDiagnostic } from '@tilemark/core'
import type { Given } from '../body/option.ts'
import { claimOf } from '../claims/index.ts'
import { locate, type Example } from '../position/example.ts'
import { winOf, type Position } from '../position/position.ts'
import { RYUUKYOKU } from '../position/table-options.ts'
import { opponentsOf } from '../position/table.ts'
import type { Diagnostic } from '../types.ts'
import type { View } from '../views/view.ts'

/** Whether the tag has a placement, or its view or one of its claims would fail without the scores. */
function restsOnScores(position: Position, view: View, claims: readonly Given[]): boolean {
  if (position.placement) return true
  const bare = { ...position, situation: { ...position.situation, scores: undefined } }
  const lacks = (claim: Given): boolean => 'lacks' in claimOf(claim).check(claim.value, bare)
  return view.misfit?.(bare) !== undefined || claims.some(lacks)
}

/** An error where a riichi is on the table and its stick is not. */
function unpaidRiichi(position: Position): CoreDiagnostic | undefined {
  const { situation, options, newTile } = position
  const { sticks = 0, riichi, doubleRiichi, ron, from } = situation
  // A riichi whose own discard deals in pays no stick.
  const others = opponentsOf(position).filter(({ seat, river, riichi: declared }) => {
    const last = river.at(-1)
    const dealsIn = seat === from && last?.pose === 'sideways' && (!ron || last.face === newTile)
    return declared && !dealsIn
  })
  // A winner takes their own stick back, so it changes nothing whether the scores had it.
  const ownCounts = (riichi || doubleRiichi) && (others.length > 0 || (options.has(RYUUKYOKU) && !winOf(position)))
  const due = others.length + (ownCounts ? 1 : 0)
  if (sticks >= due) return undefined
  const message = `The table shows ${due} riichi, and the scores leave ${sticks} ${sticks === 1 ? 'stick' : 'sticks'} on it. Take 1,000 off the score of each seat in riichi, and count it in sticks=.`
  return { severity: 'error', code: 'unpaid-riichi', field: 'scores', message }
}

/** The `faults` of a position, with those of its scores made errors if a result rests on them. */
export function withScoreFaults(
  faults: readonly Diagnostic[],
  position: Position,
  view: View,
  example: Example,
): Diagnostic[] {
  if (!position.situation.scores) return [...faults]
  const isOffTotal = ({ code }: Diagnostic): boolean => code === 'score-total'
  const unpaid = faults.some(isOffTotal) ? undefined : unpaidRiichi(position)
  if (!(unpaid ?? faults.some(isOffTotal)) || !restsOnScores(position, view, example.claims)) return [...faults]
  if (unpaid) return [...faults, locate(unpaid, example)]
  return faults.map((fault) => (isOffTotal(fault) ? { ...fault, severity: 'error' } : fault))
}
