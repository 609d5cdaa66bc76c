// The figures of the odds as text, and what they assume.
import { ruleset, type DiscardOdds } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import type { Phrases } from '../../languages/phrases.ts'
import { percent, roughPoints } from './estimates.ts'
import type { OddsQuestion } from './odds.ts'

export type Figure = keyof Phrases['odds']['headings']

/** For a player alone the figures are arithmetic, and so keep more digits than those of a real table. */
export function figureText(row: DiscardOdds, figure: Figure, { isAlone }: OddsQuestion): string {
  if (figure !== 'points') return percent(row[figure], isAlone ? 1 : 0)
  return isAlone ? withCommas(Math.round(row.points)) : roughPoints(row.points)
}

/** The plan's name, where the row had another to pick from. */
export function planName({ plan, plans }: DiscardOdds, say: Phrases): string | undefined {
  if (plan === 'fold') return say.choices.fold
  if (plans.length === 1) return undefined
  if (plan === 'riichi') return say.steps.riichi
  return plans.some((other) => other.plan === 'riichi') ? say.choices.dama : say.odds.push
}

function hasOtherRules({ position }: OddsQuestion): boolean {
  const { players, redFives, allowIppatsu, uraDora } = ruleset(position.situation)
  return players === 3 || !redFives || !allowIppatsu || !uraDora
}

/** What the figures assume, and why they allow less than was asked for, if they do. With several, the least of each. */
export function oddsNote(questions: readonly OddsQuestion[], say: Phrases): string {
  const [first] = questions as [OddsQuestion]
  const bounded = questions.filter(({ rows, detours }) => rows[0]!.detours < detours)
  const allowed = (bounded.length > 0 ? bounded : questions).map(({ rows }) => rows[0]!.detours)
  const detours = bounded.length > 0 ? Math.min(...allowed) : Math.max(...allowed)
  if (first.isAlone) return say.odds.leavesOut(detours) + (bounded.length > 0 ? say.odds.tooLarge : '')
  const calls = questions.every(({ rows }) => rows[0]!.calls)
  return [
    say.odds.assumes(detours, calls),
    bounded.length > 0 || !calls ? say.odds.tooLarge : '',
    first.threats.length > 0 ? say.odds.threats(first.threats.map(say.table.wind)) : '',
    hasOtherRules(first) ? say.odds.otherRules : '',
  ].join('')
}

/** The same in a few words, for a sentence. */
export function oddsInShort(question: OddsQuestion, say: Phrases): string {
  const [{ detours, calls }] = question.rows as [DiscardOdds]
  if (question.isAlone) return say.odds.inShort(detours)
  return [
    hasOtherRules(question) ? say.odds.fromOtherRules : say.odds.estimate,
    ...(calls ? [] : [say.odds.noCalls]),
    ...(detours < question.detours ? [say.odds.fewerDetours(detours)] : []),
  ].join(say.comma)
}

/** Whether a lone figure would mislead without those words. */
export function needsCaveat(question: OddsQuestion): boolean {
  const [{ detours, calls }] = question.rows as [DiscardOdds]
  return detours < question.detours || (!question.isAlone && (!calls || hasOtherRules(question)))
}
