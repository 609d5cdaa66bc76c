import type { Score, Settlement } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import { ENGLISH } from '../../languages/english.ts'
import type { Position } from '../../position/position.ts'
import { goalText } from '../../report/goal.ts'
import { hanFuText, paymentText, scoreText } from '../../report/score-text.ts'
import type { Finding } from '../claim.ts'

export const LACKS_HAND = { lacks: 'It needs a hand.' }
export const LACKS_WIN = { lacks: 'It needs a hand and its winning tile, named with ron= or tsumo=.' }
export const LACKS_SCORES = { lacks: 'Give the scores, by seat from East, with scores=.' }
export const LACKS_WAITING = {
  lacks:
    'It needs a hand that waits for a tile. Name its discard with cut= or, for a part of a hand, claim improving=.',
}

/** "toward sanshoku, ", to begin a truth that counts toward the tag's goal. */
export function towardGoal(position: Position): string {
  const goal = goalText(position, ENGLISH)
  return goal ? `${goal}, ` : ''
}

/** What `expect=` should say of a result. */
export function expectText(result: Score | Settlement): string {
  if (result.outcome !== 'win') return result.outcome.replace('-', ' ')
  const value = result.yakuman > 0 ? ENGLISH.yakuman(result.yakuman) : hanFuText(result, ENGLISH)
  return `${value} ${paymentText(result, ENGLISH)}`
}

export function aboutScore(holds: boolean, result: Score | Settlement): Finding {
  const correction = expectText(result)
  if (result.outcome !== 'win') {
    return {
      holds,
      correction,
      truth: result.outcome === 'no-yaku' ? 'the hand has no yaku' : `the hand is ${correction}`,
    }
  }
  const inAll = result.fromNonDealer === undefined ? '' : ` (${withCommas(result.points)} in all)`
  const extras =
    result.total === result.points ? '' : `, before honba and sticks, which make it ${withCommas(result.total)}`
  return {
    holds,
    correction,
    truth: `${'groups' in result ? 'the hand scores' : 'the value is'} ${scoreText(result, ENGLISH)}${inAll}${extras}`,
  }
}
