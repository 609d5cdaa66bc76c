// A game's hands under the rules that its record shows, as far as those go beyond what its wins need.
import { HandError, ruleset, standings, type HandStart, type Ruleset, type Standings } from '@tilemark/core'
import type { Game } from '../game/log.ts'
import type { FinalResult, Rules } from '../game/model.ts'
import { leadsTo, playHand, type PlayedHand } from './hand.ts'

export interface PlayedGame {
  readonly rules: Rules
  /** Those of the rules that only the course of the game shows. */
  readonly houseRules: Partial<Ruleset>
  readonly hands: readonly PlayedHand[]
}

/** What tables are known to vary in the play of a hand and the course of a game. */
// prettier-ignore
const HOUSE_RULES: readonly Partial<Ruleset>[] = [
  { lastRound: 'east' }, { lastRound: 'south' }, { kuikae: true }, { abortiveDraws: false }, { abortiveDraws: true },
  { nagashiMangan: false }, { nagashiMangan: true }, { kokushiRobsKan: true }, { kanInRiichi: 'waits' },
  { multipleRon: 'double' }, { multipleRon: 'triple' }, { multipleRonBonus: 'each' }, { dealerRepeats: 'win' },
  { bust: false }, { bust: true }, { dealerStops: false }, { dealerStops: true }, { playsOnBelow: 0 }, { playsOnBelow: 30000 },
]
// prettier-ignore
const UMAS = [
  [20, 10, -10, -20], [15, 5, -5, -15], [10, 5, -5, -10], [30, 10, -10, -30], [0, 0, 0, 0],
  [20, 0, -20], [15, 0, -15], [10, 0, -10], [30, 0, -30], [0, 0, 0],
]

const rotated = <T>(list: readonly T[], by: number): T[] => list.map((_, seat) => list[(seat + by) % list.length]!)

/** Whether `follows=` leads from a hand to the next one's deal. */
export function leadsOn({ result }: PlayedHand, { round: { deal }, scores }: PlayedHand): boolean {
  if (!result?.next || !leadsTo(result, deal)) return false
  return result.next.sticks === deal.sticks && String(result.next.scores) === String(scores)
}

/** For each hand, what of the record the rules explain: its moves, its ending, its scores, and what comes after it. */
function explained({ hands }: PlayedGame): boolean[] {
  return hands.flatMap((hand, at) => {
    const { played, refusal, agrees, result, round } = hand
    const next = hands[at + 1]
    const leads = next ? leadsOn(hand, next) : !round.final || !!result?.end
    return [!!played, !refusal, agrees !== false && !refusal, leads]
  })
}

function startingPoints({ rounds: [first] }: Game, rules: Rules): Partial<Ruleset> {
  const { scores, deal } = first!
  const each = scores && scores.reduce((sum, score) => sum + score, 1000 * deal.sticks) / scores.length
  // Any other total is more likely a lost stick, or a slip.
  return each !== undefined && each >= 0 && each % 1000 === 0 && each !== ruleset(rules).startPoints
    ? { startPoints: each }
    : {}
}

/** Takes up each house rule that explains something of the record and spoils nothing else. */
export function playGame(game: Game, ofWins: Rules): PlayedGame {
  const { lastRound } = game.rules
  const stated = { ...ofWins, ...(lastRound && { lastRound }), ...startingPoints(game, ofWins) }
  const under = (houseRules: Partial<Ruleset>): PlayedGame => {
    const rules = { ...stated, ...houseRules }
    return { rules, houseRules, hands: game.rounds.map((round, at) => playHand(round, rules, game.rounds[at + 1])) }
  }
  let best = under({})
  for (const rule of HOUSE_RULES) {
    const before = explained(best)
    if (!before.includes(false)) break
    const [[field, value]] = Object.entries(rule) as [[keyof Ruleset, unknown]]
    if (ruleset(best.rules)[field] === value) continue
    const tried = under({ ...best.houseRules, ...rule })
    const after = explained(tried)
    if (after.some((now, at) => now && !before[at]) && after.every((now, at) => now || !before[at])) best = tried
  }
  return best
}

export interface Ended {
  /** The last scores and the sticks that are left, from the East of `round` and `roundNumber`. */
  readonly table: HandStart & { readonly scores: readonly number[] }
  /** Whether the last hand leads to it. Otherwise it is only the record's word. */
  readonly follows: boolean
  /** The record's, in the same order. */
  readonly final: FinalResult | undefined
}

/** As `show=standings` has it: from the first dealer once the game is over, and else from the next hand's East. */
export function endOf({ hands, rules }: PlayedGame): Ended | undefined {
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
    const final = finalBy(seats) ?? (agrees && result.end ? { scores: table.scores, points: undefined } : undefined)
    const lists = [table.scores, standingsOf(table, rules)?.scores].map(String)
    if (!final || lists.includes(String(final.scores))) return { table, follows: true, final }
  }
  const final = finalBy(by({}))
  return final && { table: { round: 'E', roundNumber: 1, scores: final.scores }, follows: false, final }
}

/** Nothing where the scores don't total what the players began with. */
export function standingsOf(table: HandStart, rules: Rules): Standings | undefined {
  try {
    return standings({ ...rules, ...table })
  } catch (thrown) {
    if (thrown instanceof HandError) return undefined
    throw thrown
  }
}

/** The fewest changes to the uma, the oka, the rounding or the ties that give the record's points. Nothing if none do. */
export function pointRules({ table, final }: Ended, rules: Rules): Partial<Ruleset> | undefined {
  const { startPoints, players } = ruleset(rules)
  const umas = [{}, ...UMAS.filter((uma) => uma.length === players).map((uma) => ({ uma }))]
  const returns = [{}, { returnPoints: 0 }, { returnPoints: startPoints + 5000 }]
  const details: Partial<Ruleset>[] = [{}, { rounding: 'half-up' }, { rounding: 'half-down' }, { ties: 'shared' }]
  return umas
    .flatMap((uma) => returns.flatMap((oka) => details.map((detail) => ({ ...uma, ...oka, ...detail }))))
    .find((changes) => String(standingsOf(table, { ...rules, ...changes })?.points) === String(final!.points))
}
