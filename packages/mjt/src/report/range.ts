import type { LeastValue, Range, Settlement, Wind } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import type { Phrases } from '../languages/phrases.ts'
import type { Position } from '../position/position.ts'
import { RULES } from '../position/rule-options.ts'
import { leastOfSeat, seatsWithMelds, worthOf } from '../position/worth.ts'
import { toned, type Line } from './model.ts'

export type Way = 'ron' | 'tsumo'

type Amount = Pick<Settlement, 'points' | 'limit' | 'yakuman'>
export type AmountText = (win: Amount, say: Phrases) => string

export const pointsText = ({ points }: Amount): string => withCommas(points)

/** "2,600–7,700", or "2,600" where both ends are the same. */
export function endsText([least, most]: Range[Way], say: Phrases, textOf = withCommas): string {
  return least === most ? textOf(most) : say.range.between(textOf(least), textOf(most))
}

/** Why no wait pays anything one way, if none does. */
function whyNothing(range: Range, way: Way, say: Phrases): string | undefined {
  const { outcome } = range.waits[0]![way]
  return range[way][1] === 0 && outcome !== 'win' ? say.noWins[outcome] : undefined
}

export function rangeText(range: Range, way: Way, say: Phrases, amountText: AmountText = pointsText): string {
  const wins = range.waits.map((wait) => wait[way]).filter((score) => score.outcome === 'win')
  const textOf = (points: number): string =>
    amountText(wins.find((win) => win.points === points) ?? { points, yakuman: 0 }, say)
  return whyNothing(range, way, say) ?? endsText(range[way], say, textOf)
}

/** What a hand pays one way: "2,600–7,700", "no yaku", "furiten", or "0–7,700" where only some waits have a yaku. */
export function rangeLine(range: Range, way: Way, say: Phrases): Line {
  return [toned(whyNothing(range, way, say) ? 'bad' : 'strong', rangeText(range, way, say))]
}

/** "at least 7,700", by ron. */
export function leastText({ ron }: LeastValue, say: Phrases, amountText: AmountText = pointsText): string {
  return say.range.atLeast(amountText(ron, say))
}

/** The same for a seat, to follow its melds. Nothing where they are worth no more than one han. */
export function leastLine(position: Position, seat: Wind, say: Phrases): Line {
  // A header has no place to say which ruleset or round it assumed.
  if ((position.options.get(RULES)?.length ?? 0) > 1 || !seatsWithMelds(position).includes(seat)) return []
  const { situation } = position
  const rounds = situation.round ? [situation.round] : (['E', 'S'] as const)
  const [least] = rounds
    .map((round) => leastOfSeat({ ...position, situation: { ...situation, round } }, seat))
    .sort((one, other) => one.ron.points - other.ron.points)
  return least!.ron.han === 1 ? [] : [toned('strong', leastText(least!, say))]
}

/** What `expect=` may say of a tag with no win. */
export function worthClaims(position: Position): string[] {
  const { range, least } = worthOf(position) ?? {}
  if (!(range ?? least) || position.maybeFuriten) return []
  const [low, high] = range?.ron ?? [Math.min(...least!.map(({ ron }) => ron.points))]
  if (high === 0) return []
  return [
    high && high > low ? `expect=${withCommas(low)} to ${withCommas(high)}` : `expect=at least ${withCommas(low)}`,
  ]
}

/** A range in JSON. */
export function rangeFields({ ron, tsumo }: Range): Pick<Range, Way> {
  return { ron, tsumo }
}
