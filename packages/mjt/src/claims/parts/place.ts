import { placement } from '@tilemark/core'
import { ENGLISH } from '../../languages/english.ts'
import { winOf, type Position } from '../../position/position.ts'
import type { Finding } from '../claim.ts'
import { LACKS_SCORES } from './findings.ts'

/** What the tag lacks for the scores after its hand. */
export function lacksPlacement(position: Position): Finding {
  const win = winOf(position)
  if (!position.situation.scores) return LACKS_SCORES
  if (!win) return { lacks: 'Add a win, or a draw with ryuukyoku=.' }
  if (win.outcome === 'win') return { lacks: 'Say who dealt in, with from=.' }
  return { holds: false, truth: `the hand does not win: ${ENGLISH.noWins[win.outcome]}` }
}

/** The place after the win or the draw or, where the tag has neither, as the scores stand. */
export function checkPlace(claimed: number | 'last', position: Position): Finding {
  const { situation } = position
  const standing = position.placement ?? (situation.scores && !winOf(position) ? placement(situation) : undefined)
  if (!standing) return lacksPlacement(position)
  const { place, places, scores } = standing
  const correction = ENGLISH.table.place(place)
  const holds = place === (claimed === 'last' ? Math.max(...places) : claimed) && !(claimed === 'last' && place === 1)
  return { holds, truth: `the player is ${correction}, with the scores at ${scores.join(', ')}`, correction }
}
