import { HandError, ruleset, score, WINDS, type Score, type Situation, type Span, type Wind } from '@tilemark/core'
import type { Given } from '../body/option.ts'
import { claimOf } from '../claims/index.ts'
import { hasHand, type Position, type UnstatedWind } from '../position/position.ts'
import { isAnothersSeat } from '../position/table.ts'
import { worthOf } from '../position/worth.ts'
import type { Diagnostic } from '../types.ts'
import { topicsOf, type View } from '../views/view.ts'

const WIND_TILE = /^[1-4]z$/
const DEFAULT_WINDS = { seat: 'seat=S', round: 'round=E' }

// Points are left out: they always depend on who deals, and the view says which seat it assumed.
function differ(one: Score, other: Score): boolean {
  if (one.outcome === 'impossible' || other.outcome === 'impossible') return false
  return one.outcome !== other.outcome || one.han !== other.han || (one.fu !== other.fu && !one.yakuman)
}

/** The winds that nobody stated, though another value `changes` an answer, or leaves none: a goal may then be refused. */
export function windsThatChange(position: Position, changes: (other: Situation) => boolean): UnstatedWind[] {
  const { situation } = position
  const matters = (field: UnstatedWind, wind: Wind): boolean => {
    if (field === 'seat' && isAnothersSeat(wind, position)) return false
    try {
      return changes({ ...situation, [field]: wind })
    } catch (thrown) {
      if (thrown instanceof HandError) return true
      throw thrown
    }
  }
  const winds = WINDS.slice(0, ruleset(situation).players)
  return (['seat', 'round'] as const).filter((field) => !situation[field] && winds.some((wind) => matters(field, wind)))
}

/** Those that change the han or the fu of a range, or of the least that some melds are worth. */
export function windsOfWorth(position: Position, view: View, claims: readonly Given[]): UnstatedWind[] {
  const { situation } = position
  if (situation.seat && situation.round) return []
  const topics = [...topicsOf(view, position), ...claims.flatMap((claim) => claimOf(claim).uses(claim.value, position))]
  if (!topics.includes('no-win')) return []
  const about = position.answered?.() ?? position
  const valuesIn = ({ seat, round }: Situation): string => {
    const { range, least = [] } = worthOf({ ...about, situation: { ...about.situation, seat, round } }) ?? {}
    return (range?.waits ?? least).flatMap(({ ron, tsumo }) => [ron.han, ron.fu, tsumo.han, tsumo.fu]).join()
  }
  const assumed = valuesIn(situation)
  return windsThatChange(position, (other) => valuesIn(other) !== assumed)
}

/** Those that change the han, the fu or whether the hand wins. */
export function assumedWinds(position: Position, view: View): UnstatedWind[] {
  if (!hasHand(position)) return []
  const { hand, situation } = position
  const tiles = [...hand.concealed, ...hand.melds.flatMap((meld) => meld.tiles)]
  const stated = situation.seat !== undefined && situation.round !== undefined
  if (stated || !tiles.some((tile) => WIND_TILE.test(tile))) return []
  const scoresIn = (other: Situation): Score[] =>
    view.scores?.({ ...position, situation: { ...situation, ...other } }) ??
    (position.score ? [score(hand, other)] : [])
  const scores = scoresIn(situation)
  return windsThatChange(position, (other) =>
    scoresIn(other).some((one, index) => !scores[index] || differ(one, scores[index])),
  )
}

export function windWarning(assumed: readonly UnstatedWind[], span: Span): Diagnostic {
  const defaults = assumed.map((wind) => DEFAULT_WINDS[wind]).join(' | ')
  const message = `The result depends on the ${assumed.join(' and the ')} wind, which nobody stated. Add "${defaults}", as assumed here, or what you mean.`
  return { severity: 'warning', code: 'assumed-wind', message, span }
}
