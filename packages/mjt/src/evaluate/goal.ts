// Warnings about a tag's goal.
import type { Given } from '../body/option.ts'
import { claimOf } from '../claims/index.ts'
import { quote } from '../diagnostics.ts'
import { acceptanceOf, discardsOf } from '../position/acceptance.ts'
import { restsOnWinds, statedGoal, TOWARD } from '../position/goal.ts'
import type { Position, UnstatedWind } from '../position/position.ts'
import type { Topic } from '../position/topics.ts'
import type { Diagnostic } from '../types.ts'
import { topicsOf, type View } from '../views/view.ts'
import { windsThatChange } from './winds.ts'

/** Answers that an author could take to be about the goal. */
const OF_ANY_WIN: readonly Topic[] = ['waits', 'odds', 'win']

/** A warning where the view answers with no regard to the tag's own goal, even if a claim or a later tag uses that. */
export function ignoredGoal(position: Position, view: View): Diagnostic[] {
  const given = position.options.given(TOWARD)
  if (!given || given.inherited || !statedGoal(position)) return []
  const topics = topicsOf(view, position)
  const isPlain =
    !topics.includes('goal') && topics.some((topic) => view.form === 'value' || OF_ANY_WIN.includes(topic))
  const message = `${quote(given.text)} does nothing in show=${view.name}, which knows no goal. Write show=acceptance, show=discards or show=shanten, or leave it out.`
  return isPlain ? [{ severity: 'warning', code: 'unused-option', message, span: given.span }] : []
}

/** The unstated winds that change the way to the goal, where the view or a claim counts toward it. */
export function windsOfGoal(position: Position, view: View, claims: readonly Given[]): UnstatedWind[] {
  const goal = statedGoal(position)
  const { hand, situation } = position
  if (!hand || !goal || !restsOnWinds(goal) || (situation.seat && situation.round)) return []
  const topics = [...topicsOf(view, position), ...claims.flatMap((claim) => claimOf(claim).uses(claim.value, position))]
  if (!topics.includes('goal')) return []
  const wayOf = (at: Position): string => JSON.stringify(at.discarding ? discardsOf(at) : acceptanceOf(at))
  const assumed = wayOf(position)
  return windsThatChange(position, (other) => {
    // As with a score, that the dealer is paid more goes without a warning.
    if (typeof goal.value === 'number' && other.seat === 'E' && !situation.seat) return false
    return wayOf({ ...position, situation: { ...situation, ...other } }) !== assumed
  })
}
