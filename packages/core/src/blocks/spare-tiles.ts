import { distanceOf } from '../analysis/distance.ts'
import { aimOf, plainMeasure } from '../efficiency/acceptance.ts'
import { spareAtDiscard, spareWhileWaiting } from '../efficiency/spare.ts'
import { ofDiscarding, ofWaiting } from '../goals/toward.ts'
import { type CountedPosition, requirePosition } from '../situation/position.ts'
import { plus } from '../tiles/counts.ts'
import { NONE, nameOf } from '../tiles/kinds.ts'
import type { Goal } from '../types/goal.ts'
import type { Hand, Tile } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'

function spareKinds(position: CountedPosition, goal: Goal | undefined): number[] {
  const { hand, held, tile, setting } = position
  const aim = aimOf(position)
  if (setting.draw === NONE && (tile !== NONE || hand.size % 3 === 1)) {
    const pursuit = goal && ofWaiting(goal, position).pursuit
    return spareWhileWaiting(held, pursuit?.measure ?? plainMeasure(aim), pursuit?.reach)
  }
  if (goal) {
    const { pursuit, tiles, shanten } = ofDiscarding(goal, position)
    return shanten === Infinity ? [] : spareAtDiscard(tiles, pursuit.measure, shanten)
  }
  const tiles = tile === NONE ? held : plus(held, tile, 1)
  return spareAtDiscard(tiles, plainMeasure(aim), distanceOf(tiles, aim.gone, aim.goal) - 1)
}

/**
 * The kinds of which a hand can lose a tile, and still be as near with the same improving tiles. The situation's `draw`
 * is part of the hand.
 * @throws {HandError}
 */
export function spareTiles(hand: string | Hand, situation?: Situation, goal?: Goal): Tile[] {
  return spareKinds(requirePosition(hand, situation), goal).map(nameOf)
}
