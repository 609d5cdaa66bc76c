// What a win is worth, as a claim may state it.
import { ruleset, type Payment, type Settlement, type Situation } from '@tilemark/core'
import type { Expectation } from '../../body/expectations.ts'

export type Worth = Payment & Pick<Settlement, 'han' | 'fu' | 'yakuman'>

export function holdsOfWorth(expectation: Expectation, win: Worth): boolean {
  switch (expectation.about) {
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
