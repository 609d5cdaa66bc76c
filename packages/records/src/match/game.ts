// A game's hands under the rules that its record shows, as far as those go beyond what its wins need.
import { ruleset, type Ruleset } from '@tilemark/core'
import type { Game } from '../game/log.ts'
import type { Rules } from '../game/model.ts'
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
