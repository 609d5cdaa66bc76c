// Furiten that rests on an order of discards that the rivers don't settle.
import { furiten, type Tile } from '@tilemark/core'
import type { Position } from './position.ts'
import { betweenTurns } from './situation.ts'

/** The position if every tile that the player may have let go did pass. */
export function supposingPassed(position: Position): Position {
  const { situation } = position
  const seat = situation.seat ?? 'S'
  const { sure, unsure } = situation.letGo![seat]!
  return {
    ...position,
    situation: { ...situation, letGo: { ...situation.letGo, [seat]: { sure: sure + unsure, unsure: '' } } },
  }
}

/** The waits that make the player furiten if they passed. Nothing where that is settled either way. */
export function waitsInDoubt(position: Position): readonly Tile[] | undefined {
  const { waiting, situation } = position
  if (!waiting || situation.tsumo || !situation.letGo?.[situation.seat ?? 'S']?.unsure) return undefined
  if (furiten(waiting, betweenTurns(situation))) return undefined
  return furiten(waiting, betweenTurns(supposingPassed(position).situation))?.tiles
}
