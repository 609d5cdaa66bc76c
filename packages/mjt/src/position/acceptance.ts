// How near a hand is, and what brings it nearer: to tenpai or, with `toward=`, to its goal.
import * as core from '@tilemark/core'
import type { Acceptance, Discard, Draw, Tile, Upgrade } from '@tilemark/core'
import { goalOf } from './goal.ts'
import type { Position } from './position.ts'
import { beforeDiscard, betweenTurns } from './situation.ts'

export interface Accepting extends Acceptance {
  /** A shape has none. It is `Infinity` toward a goal that can't be reached. */
  readonly shanten?: number
}

/** What to write if the position is neither a shape nor a hand that waits for a tile. */
export function whyNotWaiting({ hand, waiting, shape, situation }: Position): string | undefined {
  if (shape || (waiting && (!situation.draw || situation.kan))) return undefined
  return hand ? 'The hand has a tile to discard. Name it with cut=.' : 'Begin the tag with a hand or a shape.'
}

export function shantenOf(position: Position): number {
  const { waiting, discarding, situation } = position
  const [goal, held, quiet] = [goalOf(position), discarding ?? waiting!, betweenTurns(situation)]
  // Which tile came last says whether a complete hand had the goal's wait.
  return goal ? core.shantenToward(held, goal, discarding ? beforeDiscard(position) : quiet) : core.shanten(held, quiet)
}

export function acceptanceOf(position: Position): Accepting {
  const { waiting, shape, situation } = position
  const [goal, quiet] = [goalOf(position), betweenTurns(situation)]
  return shape ?? (goal ? core.acceptanceToward(waiting!, goal, quiet) : core.acceptance(waiting!, quiet))
}

export function upgradesOf(position: Position): readonly Upgrade[] {
  const { waiting, shape, situation } = position
  const [goal, quiet] = [goalOf(position), betweenTurns(situation)]
  return shape?.upgrades ?? (goal ? core.upgradesToward(waiting!, goal, quiet) : core.upgrades(waiting!, quiet))
}

export function drawsOf(position: Position): Draw[] {
  const [goal, hand, quiet] = [goalOf(position), position.waiting!, betweenTurns(position.situation)]
  return goal ? core.drawsToward(hand, goal, quiet) : core.draws(hand, quiet)
}

export function spareOf(position: Position): readonly Tile[] {
  const { waiting, discarding, shape, situation } = position
  const goal = goalOf(position)
  return shape?.spare ?? core.spareTiles(discarding ?? waiting!, betweenTurns(situation), goal)
}

/** Nearest first, then widest. */
export function discardsOf(position: Position): Discard[] {
  const [goal, hand, situation] = [goalOf(position), position.discarding!, beforeDiscard(position)]
  return goal ? core.discardsToward(hand, goal, situation) : core.discards(hand, situation)
}

/** Those that keep the lowest shanten with the most improving tiles. None does if the goal can't be reached. */
export function widestOf(all: readonly Discard[]): Discard[] {
  return all.filter(({ shanten, left }) => shanten < Infinity && shanten === all[0]!.shanten && left === all[0]!.left)
}
