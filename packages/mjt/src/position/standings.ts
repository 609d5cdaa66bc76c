// The result of a tag's game, if it ended there.
import { ruleset, standings, type Standings } from '@tilemark/core'
import { moved, playedHand, showsAnEnd, type Lack } from './game.ts'
import type { PastHand, Position } from './position.ts'

export interface FinalResult extends Standings {
  /** The last of the hands that led to it. */
  readonly past: PastHand | undefined
  /** What chombo took off each seat's points. */
  readonly penalties: readonly number[]
  /** The riichi sticks that nobody won. */
  readonly leftover: number
}

/** By seat from the tag's East, and after the tag's own hand if that has an end. Throws the core's `HandError`. */
export function finalResultOf(position: Position): FinalResult | Lack {
  const { situation, game } = position
  if (!situation.scores) return { lacks: 'has no scores. Give it scores=, or follows= and the id of the last hand.' }
  const own = showsAnEnd(position) ? playedHand(position) : undefined
  if (own && 'lacks' in own) return own
  const past = own ?? game?.past
  const { round, roundNumber = own?.start.roundNumber } = situation
  const { scores, sticks = 0 } = own?.result ?? situation
  const penalties = past ? moved(past.penalties, roundNumber! - 1) : scores!.map(() => 0)
  const final = standings({ ...ruleset(situation), round, roundNumber, scores, sticks }, penalties)
  return { ...final, past, penalties, leftover: sticks }
}
