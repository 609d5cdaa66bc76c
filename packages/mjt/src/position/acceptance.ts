import { acceptance, upgrades, type Acceptance, type Upgrade } from '@tilemark/core'
import type { Position } from './position.ts'
import { betweenTurns } from './situation.ts'

export interface Accepting extends Acceptance {
  /** A shape has none. */
  readonly shanten?: number
}

/** What to write if the position is neither a shape nor a hand that waits for a tile. */
export function whyNotWaiting({ hand, waiting, shape, situation }: Position): string | undefined {
  if (shape || (waiting && (!situation.draw || situation.kan))) return undefined
  return hand ? 'The hand has a tile to discard. Name it with cut=.' : 'Begin the tag with a hand or a shape.'
}

export function acceptanceOf({ waiting, shape, situation }: Position): Accepting {
  return shape ?? acceptance(waiting!, betweenTurns(situation))
}

export function upgradesOf({ waiting, shape, situation }: Position): readonly Upgrade[] {
  return shape?.upgrades ?? upgrades(waiting!, betweenTurns(situation))
}
