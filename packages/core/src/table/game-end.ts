import type { Situation } from '../types/situation.ts'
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

/** Why the game goes on after a win of the player's, or nothing if it ends. */
export function whyPlayGoesOn(standing: Standing, { scores, place }: Placement): PlaysOn | undefined {
  const { seat, round, roundNumber, rules } = standing
  if (rules.bust && scores.some((score) => score < 0)) return undefined
  const handsPastLast = (round - LAST_ROUNDS[rules.lastRound] - 1) * rules.players + roundNumber
  if (handsPastLast < 0) return 'hands-left'
  const meetsTarget = Math.max(...scores) >= rules.playsOnBelow
  if (seat === 0 && !rules.dealerStops) return 'dealer-repeats'
  if (seat === 0) return place === 1 && meetsTarget ? undefined : 'dealer-trails'
  return meetsTarget || handsPastLast >= rules.players ? undefined : 'below-target'
}
