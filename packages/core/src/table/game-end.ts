import type { Ruleset, Situation } from '../types/situation.ts'
import type { Placement, PlaysOn } from '../types/table.ts'
import type { Standing } from './placement.ts'

const LAST_ROUNDS = { east: 0, south: 1 }

/** The standing as the last hand has it, in whatever the situation leaves unsaid of the round. */
export function asLastHand(standing: Standing, { round }: Situation): Standing {
  const { rules } = standing
  return {
    ...standing,
    round: round ? standing.round : LAST_ROUNDS[rules.lastRound],
    roundNumber: standing.roundNumber || rules.players,
  }
}

export function isBust({ bust }: Ruleset, scores: readonly number[]): boolean {
  return bust && scores.some((score) => score < 0)
}

/** Why the game goes on after a hand that was played to its end, or nothing if the game ends. */
export function whyPlayGoesOn(standing: Standing, after: Placement, dealerRepeats: boolean): PlaysOn | undefined {
  const { round, roundNumber, rules } = standing
  const { scores, places } = after
  if (isBust(rules, scores)) return undefined
  const handsPastLast = (round - LAST_ROUNDS[rules.lastRound] - 1) * rules.players + roundNumber
  if (handsPastLast < 0) return 'hands-left'
  const meetsTarget = Math.max(...scores) >= rules.playsOnBelow
  if (dealerRepeats && !rules.dealerStops) return 'dealer-repeats'
  if (dealerRepeats) return places[0] === 1 && meetsTarget ? undefined : 'dealer-trails'
  return meetsTarget || handsPastLast >= rules.players ? undefined : 'below-target'
}
