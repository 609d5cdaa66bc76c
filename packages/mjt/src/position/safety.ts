import { safety, type SeatSafety } from '@tilemark/core'
import type { Position } from './position.ts'
import { AGAINST } from './table-options.ts'
import { opponentsOf } from './table.ts'

/** What to add, where there is nobody to be safe against. */
export function lacksThreat(position: Position): string | undefined {
  if (position.options.has(AGAINST) || opponentsOf(position).some(({ riichi }) => riichi)) return undefined
  return "No other seat is in riichi. Turn its riichi tile sideways, as in east-discards=19m4'p, or name a seat with against=E."
}

/** The safety of some tiles, or else of those in the hand. */
export function safetyOf({ hand, situation, options }: Position, tiles?: string): SeatSafety[] {
  return safety(hand, situation, { against: options.get(AGAINST), tiles })
}
