import { ruleset, WINDS, type History, type Move, type TableEvent } from '@tilemark/core'
import type { Rules } from './model.ts'
import { dealtTable, type Round } from './round.ts'

/**
 * The moves, with each kan's indicator where it was turned. Formats differ in that, and some don't say. That of an open
 * or added kan waits for the discard or the next kan.
 */
function eventsOf({ moves, table, flipsAtOnce }: Round, rules: Rules): (Move | TableEvent)[] {
  const unturned = ruleset(rules).kanDora ? table.indicators.slice(1) : []
  const turn = (count: number): TableEvent[] => unturned.splice(0, count).map((tile) => ({ type: 'indicator', tile }))
  const events: (Move | TableEvent)[] = []
  let waiting = 0
  for (const move of moves) {
    events.push(move)
    if (move.type !== 'discard' && !move.type.endsWith('kan')) continue
    const waits = move.type !== 'discard' && move.type !== 'closed-kan' && !flipsAtOnce
    events.push(...turn(waiting + Number(move.type !== 'discard' && !waits)))
    waiting = Number(waits)
  }
  // One that counts for a win on the replacement tile was up before that draw.
  return events.toSpliced(events.length - Number(moves.at(-1)?.type === 'draw'), 0, ...turn(Infinity))
}

export function historyOf(round: Round, rules: Rules): History {
  const { deal, scores } = round
  const start = { round: WINDS[deal.wind], roundNumber: deal.number, honba: deal.honba, sticks: deal.sticks, scores }
  return { start, dealt: dealtTable(deal), events: eventsOf(round, rules) }
}
