import { writeTiles } from '../notation/write-tiles.ts'
import { requirePosition, requireHandless } from '../situation/position.ts'
import type { LetGo } from '../situation/setting.ts'
import { nameOf } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { letGoIn } from './passed.ts'

function writeKinds(kinds: readonly number[]): string {
  return writeTiles([...new Set(kinds)].sort((a, b) => a - b).map(nameOf))
}

export function writeLetGo(seats: readonly LetGo[]): Required<Situation>['letGo'] {
  return Object.fromEntries(
    seats.map(({ sure, unsure }, seat) => [WINDS[seat]!, { sure: writeKinds(sure), unsure: writeKinds(unsure) }]),
  )
}

/**
 * The situation with what follows from it: `letGo` from the rivers, and `sticks` from the scores. Every function works
 * those out by itself. Do it once here to show them, or before you ask about another moment of the same table.
 * @throws {HandError}
 */
export function inferSituation(hand: string | Hand | undefined, situation: Situation): Situation {
  const position = hand === undefined ? requireHandless(situation) : requirePosition(hand, situation)
  const { others, sticks } = position.setting
  return {
    ...situation,
    ...(sticks > 0 && { sticks }),
    ...(others.length > 0 && { letGo: writeLetGo(letGoIn(position)) }),
  }
}
