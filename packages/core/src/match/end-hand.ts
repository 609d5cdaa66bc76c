// From one hand of a game to the next.
import { HandError, error } from '../diagnostics.ts'
import { orThrow, requireObject } from '../rules/ruleset.ts'
import { noDeltas } from '../scoring/deltas.ts'
import { STICK } from '../situation/scores.ts'
import { isBust, whyPlayGoesOn } from '../table/game-end.ts'
import { type Standing, placementOf } from '../table/placement.ts'
import { WIND_NAMES, WINDS } from '../tiles/winds.ts'
import type { Ending, GameEnd, HandResult, HandStart } from '../types/match.ts'
import type { Placement } from '../types/table.ts'
import { effectOf } from './endings.ts'
import { readSeats, readStart, sum } from './read.ts'

function endOf(standing: Standing, after: Placement, { type }: Ending, dealerRepeats: boolean): GameEnd | undefined {
  if (isBust(standing.rules, after.scores)) return 'bust'
  // A hand that was broken off is played again, even if it is the last.
  if (type === 'abortive-draw' || type === 'chombo' || whyPlayGoesOn(standing, after, dealerRepeats)) return undefined
  return dealerRepeats ? 'dealer-stops' : 'last-hand'
}

/**
 * Settles a hand, and gives the next one or the reason why the game is over.
 * @throws {HandError} also for an ending that the rules don't have.
 */
export function endHand(start: HandStart, ending: Ending): HandResult {
  const standing = readStart(start)
  requireObject(ending, 'ending', "{ type: 'exhaustive-draw', tenpai: ['E'] }")
  const { rules, round, roundNumber } = standing
  const riichi = orThrow((mistakes) => readSeats(ending.riichi ?? [], 'riichi', rules, mistakes))
  const short = riichi.find((seat) => rules.bust && standing.scores[seat]! < STICK)
  if (short !== undefined) {
    const message = `Riichi takes a stick of 1,000 points, and ${WIND_NAMES[short]} has ${standing.scores[short]}.`
    throw new HandError([error('impossible-ending', 'riichi', message)])
  }
  const effect = orThrow((mistakes) => effectOf(ending, standing, mistakes))!
  const { payments, penalties = noDeltas(rules), dealerRepeats, nextHonba } = effect

  // After a chombo, the hand's deposits go back to their owners.
  const deposits = ending.type === 'chombo' ? [] : riichi
  const deltas = noDeltas(rules).map(
    (_, seat) => sum(payments.map((payment) => payment[seat]!)) - (deposits.includes(seat) ? STICK : 0),
  )
  const after = placementOf(standing, deltas)
  const sticks = ending.type === 'win' ? 0 : standing.sticks + deposits.length
  const result = { deltas, scores: after.scores, sticks, penalties, dealerRepeats }
  const end = endOf(standing, after, ending, dealerRepeats)
  if (end) return { ...result, end }

  const moves = dealerRepeats ? 0 : 1
  const deals = round * rules.players + roundNumber - 1 + moves
  const next = {
    ...start,
    round: WINDS[Math.floor(deals / rules.players)]!,
    roundNumber: (deals % rules.players) + 1,
    honba: nextHonba,
    sticks,
    scores: [...after.scores.slice(moves), ...after.scores.slice(0, moves)],
  }
  return { ...result, next }
}
