// What a win is worth, as a claim may state it.
import { ruleset, type Payment, type Settlement, type Situation } from '@tilemark/core'
import type { Expectation } from '../../body/expectations.ts'

export type Worth = Payment & Pick<Settlement, 'han' | 'fu' | 'yakuman'>

const LIMITS = [undefined, 'mangan', 'haneman', 'baiman', 'sanbaiman', 'yakuman']

const rankOf = ({ limit, yakuman }: Pick<Worth, 'limit' | 'yakuman'>): number =>
  LIMITS.indexOf(limit) + Math.max(yakuman - 1, 0)

/** Above 0 if a win is worth more than an amount, below 0 if less, and `NaN` if it isn't paid in such shares. */
export function excessOver(amount: Expectation, win: Worth): number {
  const { points, fromDealer, fromNonDealer = NaN } = win
  switch (amount.about) {
    case 'han':
      return win.yakuman > 0 ? Infinity : win.han - amount.value
    case 'points':
      return points - amount.value
    case 'limit':
      return rankOf(win) - rankOf({ limit: amount.limit, yakuman: 0 })
    case 'yakuman':
      return rankOf(win) - rankOf({ limit: 'yakuman', yakuman: amount.value })
    case 'all':
      return points === 0 ? -1 : fromDealer === undefined ? fromNonDealer - amount.value : NaN
    case 'split':
      return points === 0 ? -1 : (fromDealer ?? NaN) + fromNonDealer - amount.high - amount.low
    default:
      return NaN
  }
}

export function isWithin({ about, amount, isStrict }: Extract<Expectation, { amount: unknown }>, win: Worth): boolean {
  const excess = excessOver(amount, win)
  return excess === 0 ? !isStrict : about === 'at-least' ? excess > 0 : excess < 0
}

export function holdsOfWorth(expectation: Expectation, win: Worth): boolean {
  switch (expectation.about) {
    case 'at-least':
    case 'at-most':
      return isWithin(expectation, win)
    case 'han':
    case 'fu':
      return win.yakuman === 0 && win[expectation.about] === expectation.value
    case 'points':
      return win.points === expectation.value
    case 'all':
      return win.fromDealer === undefined && win.fromNonDealer === expectation.value
    case 'split':
      return win.fromNonDealer === expectation.low && win.fromDealer === expectation.high
    case 'limit':
      return win.limit === expectation.limit
    case 'yakuman':
      return win.limit === 'yakuman' && Math.max(win.yakuman, 1) === expectation.value
    case 'counted-yakuman':
      return win.limit === 'yakuman' && win.yakuman === 0
    default:
      return false
  }
}

/** The win as a report gives it: 8,300 for a mangan with one honba, or 2,100/4,100. */
function withHonba(win: Settlement, situation: Situation): Settlement {
  const { honbaPoints, players } = ruleset(situation)
  const each = (situation.honba ?? 0) * honbaPoints
  return {
    ...win,
    points: win.points + each * (players - 1),
    fromDealer: win.fromDealer && win.fromDealer + each,
    fromNonDealer: win.fromNonDealer && win.fromNonDealer + each,
  }
}

/** Whether one part of a `claim` holds. Its points may have the honba in them, unless it names han, fu or the honba. */
export function holdsOfWin(
  part: Expectation,
  claim: readonly Expectation[],
  win: Settlement,
  situation: Situation,
): boolean {
  const reported = withHonba(win, situation)
  const honba = reported.points - win.points
  const sticks = win.total - reported.points
  const honbaOfEach = (reported.fromNonDealer ?? 0) - (win.fromNonDealer ?? 0)
  const ofHonba = honba > 0 ? [honba, honbaOfEach, honba + sticks] : []
  if (part.about === 'plus') {
    // `+8000` is also the winner's gain.
    const gains = [win.points, reported.points, win.total]
    return part.value > 0 && [...ofHonba, sticks, ...gains].includes(part.value)
  }
  const isBeforeHonba = claim.some(
    (other) =>
      other.about === 'han' || other.about === 'fu' || (other.about === 'plus' && ofHonba.includes(other.value)),
  )
  return holdsOfWorth(part, win) || (!isBeforeHonba && holdsOfWorth(part, reported))
}
