import { score, tenpai, waits, type Diagnostic, type Hand, type Score, type Situation, type Wait } from '@tilemark/core'
import { statedGoal } from './goal.ts'
import type { Position } from './position.ts'
import { betweenTurns, winningBy } from './situation.ts'

const FULL_HAND = 13

export interface ValuedWait extends Wait {
  /** Absent for a short hand, or one with face-down filler. */
  readonly ron?: Score
  readonly tsumo?: Score
}

/** Each wait with its score by ron and by tsumo, where the hand can be scored. */
export function valuedWaits(hand: Hand, situation: Situation): ValuedWait[] {
  const scorable = hand.size === FULL_HAND && hand.hidden === 0
  return waits(hand, betweenTurns(situation)).map((wait) => {
    if (!scorable) return wait
    const winBy = (method: 'ron' | 'tsumo'): Score => score(hand, winningBy(method, wait.tile, situation))
    return { ...wait, ron: winBy('ron'), tsumo: winBy('tsumo') }
  })
}

/** A warning for riichi on a hand that has no wait. It is no error, since an article may be about that chombo. */
export function riichiWithoutWait(position: Position): Diagnostic[] {
  const { waiting, situation, score: result } = position
  // Toward a value, the riichi is the one that the hand will declare.
  if (statedGoal(position)?.value) return []
  const field = situation.doubleRiichi ? 'doubleRiichi' : 'riichi'
  if (!situation[field] || !waiting || result?.outcome === 'win' || tenpai(waiting, betweenTurns(situation))) return []
  const message = 'This hand is in riichi but not tenpai. Check its tiles, or leave riichi out.'
  return [{ severity: 'warning', code: 'riichi-without-tenpai', message, field }]
}
