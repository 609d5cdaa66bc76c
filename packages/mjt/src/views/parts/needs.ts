import type { NeedsByWay } from '@tilemark/core'
import { ENGLISH } from '../../languages/english.ts'
import { needBy, type Way } from '../../position/needs.ts'
import { paymentText } from '../../report/score-text.ts'
import { alike } from './merge-rows.ts'

/** The tsumo by itself, and together the seats off which the same is needed. */
export function groupWays(ways: readonly Way[], neededBy: (way: Way) => unknown): [Way, ...Way[]][] {
  return alike(ways, (way) => [way === 'tsumo', neededBy(way)])
}

/** What `needs=` should say of some ways to win: `1,200/2,300 by tsumo, 3,900 from E, any win from W or N`. */
export function needsText(ways: readonly Way[], table: NeedsByWay, toEnd: boolean = false): string {
  const amountBy = (way: Way): string => {
    const need = needBy(way, table)
    return !need ? 'out of reach' : need.anyWin ? 'any win' : paymentText(need, ENGLISH)
  }
  const parts = groupWays(ways, amountBy).map(
    (same) => `${amountBy(same[0])} ${same[0] === 'tsumo' ? 'by tsumo' : `from ${same.join(' or ')}`}`,
  )
  return (toEnd ? 'to end the game: ' : '') + parts.join(', ')
}
