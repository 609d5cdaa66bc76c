import { placement, RULESETS, WINDS, type RulesetName, type Wind } from '@tilemark/core'
import { evaluateTags, renderEvaluations, toHtml } from '@tilemark/mjt'
import { withCommas } from '@tilemark/shared'
import { SEAT_NAMES } from '../seat-names.ts'

export const PLACE_NAMES = ['1st', '2nd', '3rd', '4th']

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

// prettier-ignore
export const EXAMPLE: Readonly<Standing> = {
  rules: 'tenhou', round: 'S4', honba: '0', sticks: '0', place: '1', E: '33000', S: '26000', W: '21000', N: '20000',
}

export function seatsOf({ rules }: Standing): Wind[] {
  return WINDS.slice(0, RULESETS[rules].players)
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

export interface SeatAnswer {
  readonly seat: Wind
  /** Such as `2nd`, or `tied 2nd`. */
  readonly place: string
  /** The gap to each other seat, from the first down. */
  readonly gaps: string
  readonly figure: string
}

export interface Answers {
  /** From the first place down. */
  readonly seats: readonly SeatAnswer[]
  /** Set if the scores can't be those of a game. The answers are still right for the scores as they stand. */
  readonly warning?: string
}

function gapText(lead: number, other: Wind): string {
  if (lead === 0) return `level with ${SEAT_NAMES[other]}`
  return `${withCommas(Math.abs(lead))} ${lead > 0 ? 'ahead of' : 'behind'} ${SEAT_NAMES[other]}`
}

function totalWarning(standing: Standing): string {
  const { players, startPoints } = RULESETS[standing.rules]
  const total = seatsOf(standing).reduce((sum, seat) => sum + Number(standing[seat]), 1000 * Number(standing.sticks))
  return (
    `The scores and sticks add up to ${withCommas(total)}, but these rules begin with ` +
    `${withCommas(players * startPoints)}. Check each score and the riichi sticks.`
  )
}

export function answersFor(standing: Standing): Answers {
  const seats = seatsOf(standing)
  const evaluations = evaluateTags(seats.map((seat) => ({ body: bodyFor(seat, standing), form: 'block' })))
  // A tag refuses a wrong total in words about its options. The page says it once, in the words of its form.
  const isTotal = ({ code }: { code: string }): boolean => code === 'score-total'
  const { tags } = renderEvaluations(
    evaluations.map((one) => ({ ...one, diagnostics: one.diagnostics.filter((fault) => !isTotal(fault)) })),
  )

  const scores = seats.map((seat) => Number(standing[seat]))
  const { places } = placement({ scores, seat: 'E', roundNumber: Number(standing.round[1]), rules: standing.rules })
  const order = [...seats.keys()].sort((a, b) => places[a]! - places[b]!)
  return {
    seats: order.map((index) => {
      const others = order.filter((other) => other !== index)
      const isTied = others.some((other) => places[other] === places[index])
      return {
        seat: seats[index]!,
        place: (isTied ? 'tied ' : '') + PLACE_NAMES[places[index]! - 1]!,
        gaps: others.map((other) => gapText(scores[index]! - scores[other]!, seats[other]!)).join(', '),
        figure: toHtml(tags[index]!.element),
      }
    }),
    ...(evaluations[0]!.diagnostics.some(isTotal) && { warning: totalWarning(standing) }),
  }
}

/** People keep these links, so each field keeps its name. */
export function standingIn(query: string): Standing {
  const given = [...new URLSearchParams(query)].filter(([name]) => Object.hasOwn(EXAMPLE, name))
  const standing: Standing = { ...EXAMPLE, ...Object.fromEntries(given) }
  return withinRules(Object.hasOwn(RULESETS, standing.rules) ? standing : { ...standing, rules: EXAMPLE.rules })
}
