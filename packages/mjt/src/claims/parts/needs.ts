import type { Need, Situation } from '@tilemark/core'
import type { Expectation } from '../../body/expectations.ts'
import { goalOf, needBy, waysOf, type Way } from '../../position/needs.ts'
import type { Position } from '../../position/position.ts'
import { needsText } from '../../views/parts/needs.ts'
import type { Finding } from '../claim.ts'
import { holdsOfWorth } from './amounts.ts'
import { LACKS_SCORES } from './findings.ts'

/** One part of `needs=`, such as `3,900 from E`. */
export interface ClaimedNeed {
  /** Empty where it names none. `ron` names no seat. */
  readonly ways: readonly (Way | 'ron')[]
  readonly toEnd: boolean
  readonly worth: readonly Expectation[] | 'any-win' | 'out-of-reach'
}

const WORTHS = ['han', 'fu', 'points', 'all', 'split', 'limit', 'yakuman']

export function isWorth({ about }: Expectation): boolean {
  return WORTHS.includes(about)
}

function holdsOfNeed({ worth }: ClaimedNeed, need: Need | null): boolean {
  if (worth === 'out-of-reach' || !need) return worth === 'out-of-reach' && !need
  if (worth === 'any-win') return need.anyWin
  // A limit has no han and fu of its own.
  const values = need.limit ? [{ han: 0, fu: 0 }] : need.values
  return values.some((value) => worth.every((part) => holdsOfWorth(part, { ...need, ...value, yakuman: 0 })))
}

/** A part that names no way is about the tag's `tsumo` or `from=`, or else about every way. */
function waysMeant({ ways }: ClaimedNeed, all: readonly Way[], { tsumo, from }: Situation): readonly Way[] {
  const rons = from ? [from] : all.filter((way) => way !== 'tsumo')
  if (ways.length > 0) return ways.flatMap((way) => (way === 'ron' ? rons : way))
  return tsumo ? ['tsumo'] : from ? rons : all
}

export function checkNeeds(claimed: readonly ClaimedNeed[], position: Position): Finding {
  if (!position.situation.scores) return LACKS_SCORES
  const goal = goalOf(position)
  const all = waysOf(goal)
  const parts = claimed.map((part) => ({ ...part, ways: waysMeant(part, all, position.situation) }))
  const stranger = parts.flatMap(({ ways }) => ways).find((way) => !all.includes(way))
  if (stranger) return { lacks: `No opponent sits at ${stranger}. Name another seat, or the player's own with seat=.` }
  const tableOf = (toEnd: boolean): typeof goal.toEnd => (toEnd ? goal.toEnd : goal)
  const truths = [false, true].flatMap((toEnd) => {
    const ways = all.filter((way) => parts.some((part) => part.toEnd === toEnd && part.ways.includes(way)))
    return ways.length > 0 ? needsText(ways, tableOf(toEnd), toEnd) : []
  })
  const correction = truths.join(', ')
  const holds = parts.every((part) => part.ways.every((way) => holdsOfNeed(part, needBy(way, tableOf(part.toEnd)))))
  return { holds, truth: `the least needed is ${correction}`, correction }
}
