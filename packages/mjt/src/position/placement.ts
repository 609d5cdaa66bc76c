import { endHand, HandError, placement } from '@tilemark/core'
import { winOf, type Position } from './position.ts'
import { SCORES } from './table-options.ts'

/** The position with the scores after its win or its draw, where it has both. Throws the core's `HandError`. */
export function withPlacement(position: Position): Position {
  const { situation, options, replay } = position
  const win = winOf(position)
  const { scores } = situation
  if (!scores) return position
  // A whole hand's payments may be for two wins, or for another seat's.
  const after = replay?.at === undefined && replay?.ending && endHand(replay.start, replay.ending).scores
  const deltas = after ? after.map((score, seat) => score - scores[seat]!) : (position.ryuukyoku ?? win)?.deltas
  if (deltas) return { ...position, placement: { ...placement(situation, deltas), deltas } }
  // Scores that came by @name may be no part of what this tag asks.
  if (win?.outcome === 'win' && !options.given(SCORES)?.inherited) {
    const message = 'The scores after a ron depend on who dealt in. Add from=, as in from=W.'
    throw new HandError([{ severity: 'error', code: 'conflict', field: 'scores', message }])
  }
  return position
}
