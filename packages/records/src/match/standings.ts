// The last tag of a match: the record's final scores and points, as claims of the standings.
import { HandError, ruleset, standings, type HandStart, type Ruleset, type Standings } from '@tilemark/core'
import type { FinalResult, Rules } from '../game/model.ts'
import { ruleOptions, type Options } from '../tags/notation.ts'
import type { PlayedGame } from './game.ts'

// prettier-ignore
const UMAS = [
  [20, 10, -10, -20], [15, 5, -5, -15], [10, 5, -5, -10], [30, 10, -10, -30], [0, 0, 0, 0],
  [20, 0, -20], [15, 0, -15], [10, 0, -10], [30, 0, -30], [0, 0, 0],
]

const rotated = <T>(list: readonly T[], by: number): T[] => list.map((_, seat) => list[(seat + by) % list.length]!)

interface Ended {
  /** The last scores and the sticks that are left, from the East of `round` and `roundNumber`. */
  readonly table: HandStart & { readonly scores: readonly number[] }
  /** Whether the last hand leads to it. Otherwise it is only the record's word. */
  readonly follows: boolean
  /** The record's, in the same order. */
  readonly final: FinalResult | undefined
}

/** As `show=standings` has it: from the first dealer once the game is over, and else from the next hand's East. */
function endOf({ hands, rules }: PlayedGame): Ended | undefined {
  const { result, round, agrees } = hands.at(-1)!
  const { players } = ruleset(rules)
  const by = (start: HandStart): number => ((start.roundNumber ?? 1) - round.deal.number + players) % players
  const finalBy = (seats: number): FinalResult | undefined =>
    round.final && {
      scores: rotated(round.final.scores, seats),
      points: round.final.points && rotated(round.final.points, seats),
    }
  if (result && (agrees !== false || !round.final)) {
    const { round: wind, roundNumber } = result.next ?? { round: 'E', roundNumber: 1 }
    const seats = by({ roundNumber })
    const table = { round: wind, roundNumber, scores: rotated(result.scores, seats), sticks: result.sticks }
    // Without a list of final scores, the last hand's payments have given them.
    const final = finalBy(seats) ?? (agrees ? { scores: table.scores, points: undefined } : undefined)
    const lists = [table.scores, standingsOf(table, rules)?.scores].map(String)
    if (!final || lists.includes(String(final.scores))) return { table, follows: true, final }
  }
  const final = finalBy(by({}))
  return final && { table: { round: 'E', roundNumber: 1, scores: final.scores }, follows: false, final }
}

/** Nothing where the scores don't total what the players began with. */
function standingsOf(table: HandStart, rules: Rules): Standings | undefined {
  try {
    return standings({ ...rules, ...table })
  } catch (thrown) {
    if (thrown instanceof HandError) return undefined
    throw thrown
  }
}

/** The fewest changes to the uma, the oka, the rounding or the ties that give the record's points. Nothing if none do. */
function pointRules({ table, final }: Ended, rules: Rules): Partial<Ruleset> | undefined {
  const { startPoints, players } = ruleset(rules)
  const umas = [{}, ...UMAS.filter((uma) => uma.length === players).map((uma) => ({ uma }))]
  const returns = [{}, { returnPoints: 0 }, { returnPoints: startPoints + 5000 }]
  const details: Partial<Ruleset>[] = [{}, { rounding: 'half-up' }, { rounding: 'half-down' }, { ties: 'shared' }]
  return umas
    .flatMap((uma) => returns.flatMap((oka) => details.map((detail) => ({ ...uma, ...oka, ...detail }))))
    .find((changes) => String(standingsOf(table, { ...rules, ...changes })?.points) === String(final!.points))
}

export interface LastTag {
  /** Whether it can follow the last hand. Otherwise it stands alone. */
  readonly follows: boolean
  readonly claims: Options
  /** The game's, with those that its points need. */
  readonly rules: Rules
}

const signed = (points: number): string => `${points > 0 ? '+' : ''}${points.toFixed(1)}`

/** Nothing where neither the record nor its last hand gives scores that add up. */
export function lastTagOf(game: PlayedGame, warn: (message: string) => void): LastTag | undefined {
  const { rules } = game
  const end = endOf(game)
  if (!end) return undefined
  if (!standingsOf(end.table, rules)) {
    warn(
      `The last scores, ${end.table.scores.join(', ')}, don't total what the players began with, so they have no tag.`,
    )
    return undefined
  }
  if (!end.follows)
    warn("The last hand doesn't lead to the record's final scores. The tag has the record's, unchecked.")
  const { scores, points } = end.final ?? {}
  const changes = points && pointRules(end, rules)
  if (points && !changes) warn(`The record's points, ${points.join(', ')}, fit no usual uma, so no tag claims them.`)
  // Whole points show their rounding, so only the rest is worth a word.
  for (const rule of ruleOptions({ ...changes }).filter((option) => !option.startsWith('rounding'))) {
    warn(`The record's points fit only with ${rule}, which it doesn't state. Its tags have that rule.`)
  }
  const claims = { scores: scores?.join(', '), result: changes && points.map(signed).join(', ') }
  return { follows: end.follows, claims, rules: { ...rules, ...changes } }
}
