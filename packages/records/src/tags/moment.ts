import { applyMove, moment, WIND_NAMES, WINDS, type DiscardMove, type History, type Tile } from '@tilemark/core'
import { momentOptions } from '@tilemark/shared'
import { quote, RecordError } from '../error.ts'
import { historyOf } from '../game/history.ts'
import { titleOf, type Rules } from '../game/model.ts'
import type { Round } from '../game/round.ts'
import type { Moment, MomentOptions } from '../types.ts'
import { bodyOf, optionsOf, ruleOptions } from './notation.ts'

function requireMoment({ deal, turns }: Round, { seat: wind, turn }: MomentOptions): void {
  const [title, seat] = [titleOf(deal), WINDS.indexOf(wind)]
  const last = turns[seat]
  if (last === undefined) {
    throw new RecordError(
      `${title} has no seat ${quote(wind)}. Its seats are ${WINDS.slice(0, turns.length).join(', ')}.`,
    )
  }
  if (Number.isInteger(turn) && turn >= 1 && turn <= last) return
  const range = last > 0 ? `Its last is turn ${last}` : 'The round ends before its first'
  throw new RecordError(`${WIND_NAMES[seat]} has no turn ${turn} in ${title}. ${range}.`)
}

/** Whether only rules with kuikae allow the discard, which follows so many events. */
function isSwap({ dealt, events }: History, count: number, discard: DiscardMove): boolean {
  const call = events[count - 1]
  if (call?.type !== 'chi' && call?.type !== 'pon') return false
  const table = events.slice(0, count).reduce(applyMove, dealt)
  try {
    applyMove({ ...table, rules: { ...table.rules, kuikae: false } }, discard)
    return false
  } catch {
    return true
  }
}

export function momentOf(round: Round, rules: Rules, options: MomentOptions): Moment {
  const { turn, allHands = false, show = 'table' } = options
  requireMoment(round, options)
  const seat = WINDS.indexOf(options.seat)
  const history = historyOf(round, rules)
  const table = moment(history, { seat: options.seat, turn, allHands })
  if (!table.hand)
    throw new RecordError(`The record doesn't show ${WIND_NAMES[seat]}'s hand in ${titleOf(round.deal)}.`)
  const hidden = WIND_NAMES.slice(0, round.turns.length).find(
    (name, other) => other !== seat && !(`${name.toLowerCase()}Hand` in table.situation),
  )
  if (allHands && hidden) throw new RecordError(`The record doesn't show ${hidden}'s hand, so it can't give all hands.`)

  const discard = round.table.players[seat]!.river[turn - 1]
  const answer = show === 'problem' && discard && `${discard.tile}${discard.riichi ? ' riichi' : ''}`
  const body = bodyOf([
    table.hand,
    ...optionsOf(Object.fromEntries(momentOptions(table))),
    ...ruleOptions(discard && isSwap(history, table.events, discard) ? { ...rules, kuikae: true } : rules),
    ...optionsOf({ show, answer }),
  ])
  // A round refuses a discard that is hidden.
  return { body, ...(discard && { discard: { tile: discard.tile as Tile, riichi: discard.riichi } }) }
}
