import { RULESETS, type RulesetName, type Wind } from '@tilemark/core'
import { evaluateTags, renderEvaluations, toHtml } from '@tilemark/mjt'

/** The form's fields. Numbers stay text, since a field may be empty or half typed. */
export interface Standing {
  rules: RulesetName
  round: string
  honba: string
  sticks: string
  place: string
  E: string
  S: string
  W: string
  N: string
}

export const SEAT_NAMES: Readonly<Record<Wind, string>> = { E: 'East', S: 'South', W: 'West', N: 'North' }

// prettier-ignore
export const EXAMPLE: Readonly<Standing> = {
  rules: 'tenhou', round: 'S4', honba: '0', sticks: '0', place: '1', E: '33000', S: '26000', W: '21000', N: '20000',
}

export function seatsOf({ rules }: Standing): Wind[] {
  return (Object.keys(SEAT_NAMES) as Wind[]).slice(0, RULESETS[rules].players)
}

export function roundsOf(standing: Standing): string[] {
  return ['E', 'S', 'W'].flatMap((wind) => seatsOf(standing).map((_, index) => wind + (index + 1)))
}

/** Every place but the last, which needs no win. */
export function placesOf(standing: Standing): string[] {
  return ['1', '2', '3'].slice(0, seatsOf(standing).length - 1)
}

/** The standing with a round and a place that its rules have. */
export function withinRules(standing: Standing): Standing {
  const [rounds, places] = [roundsOf(standing), placesOf(standing)]
  return {
    ...standing,
    round: rounds.includes(standing.round) ? standing.round : `S${seatsOf(standing).length}`,
    place: places.includes(standing.place) ? standing.place : places.at(-1)!,
  }
}

/** What keeps the form from being answered. */
export function faultOf(standing: Standing): string | undefined {
  const seat = seatsOf(standing).find((wind) => !/^-?(?:0|\d{1,4}00)$/.test(standing[wind]))
  if (seat) return `Enter ${SEAT_NAMES[seat]}'s whole score, such as 25000. It is a multiple of 100.`
  const counter = (['honba', 'sticks'] as const).find((name) => !/^\d{0,2}$/.test(standing[name]))
  return counter && `Enter the ${counter} as a whole number from 0 to 99.`
}

/** The tag that answers for one seat. */
export function bodyFor(seat: Wind, standing: Standing): string {
  const { rules, round, honba, sticks, place } = standing
  const scores = seatsOf(standing).map((wind) => standing[wind])
  // Sticks that are left out would be worked out from the scores, against what the form says.
  const counters = Object.entries({ honba: Number(honba), sticks: Number(sticks) })
  const options = [
    ...Object.entries({ show: 'needs', place, seat, round, scores: scores.join(', '), rules }),
    ...counters,
  ]
  return options.map(([name, value]) => `${name}=${value}`).join(' | ')
}

/** Each seat's figure. The page states the total itself, and answers while a score is still to be corrected. */
export function answersFor(standing: Standing): string[] {
  const tags = seatsOf(standing).map((seat) => ({ body: bodyFor(seat, standing), form: 'block' as const }))
  const evaluations = evaluateTags(tags).map((evaluation) => ({
    ...evaluation,
    diagnostics: evaluation.diagnostics.filter(({ code }) => code !== 'score-total'),
  }))
  return renderEvaluations(evaluations).tags.map(({ element }) => toHtml(element))
}

/** People keep these links, so each field keeps its name. */
export function standingIn(query: string): Standing {
  const given = [...new URLSearchParams(query)].filter(([name]) => Object.hasOwn(EXAMPLE, name))
  const standing: Standing = { ...EXAMPLE, ...Object.fromEntries(given) }
  return withinRules(Object.hasOwn(RULESETS, standing.rules) ? standing : { ...standing, rules: EXAMPLE.rules })
}
