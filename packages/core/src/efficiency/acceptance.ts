import { distanceOf, goneOf, improvingOf } from '../analysis/distance.ts'
import { isFuritenAfter, lastingKinds } from '../analysis/furiten.ts'
import { seenBefore, withCopiesLeft } from '../analysis/shanten.ts'
import { HandError, error } from '../diagnostics.ts'
import { type CountedPosition, requireWaiting } from '../situation/position.ts'
import { allOtherHands } from '../situation/whole-table.ts'
import { type Counts, countOf, kindsIn, plus, redOf } from '../tiles/counts.ts'
import { KINDS, NONE, nameOf } from '../tiles/kinds.ts'
import type { Acceptance, HandAcceptance, ImprovingTile, Upgrade } from '../types/analysis.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { copiesIn, discardName } from './discards.ts'

/** Concealed tiles on their way to a goal. */
export interface Aim {
  readonly held: Counts
  /** The red fives among them. */
  readonly reds: number
  readonly gone: Counts
  readonly seen: Counts
  readonly goal: number
  readonly inHands?: Counts | undefined
}

export interface Progress {
  readonly shanten: number
  /** One of each kind that lowers it. */
  readonly improving: Counts
}

/** How near some tiles are after `cut` was discarded, or nothing if their shanten is above `most`. */
export type Measure = (held: Counts, most: number, cut: number) => Progress | undefined

export function plainMeasure({ gone, goal }: Pick<Aim, 'gone' | 'goal'>): Measure {
  return (held, most) => {
    const shanten = distanceOf(held, gone, goal) - 1
    return shanten > most ? undefined : { shanten, improving: improvingOf(held, gone, goal) }
  }
}

export function acceptanceOf(
  { held, gone, seen, goal, inHands }: Aim,
  kinds: Counts = improvingOf(held, gone, goal),
): Acceptance & { improving: ImprovingTile[] } {
  const improving = withCopiesLeft(kinds, seen, inHands)
  return { improving, kinds: improving.filter(({ left }) => left > 0).length, tiles: copiesIn(improving) }
}

/** What only the caller knows about the tiles that a discard keeps. */
interface Judge {
  readonly allows?: (kept: Counts) => boolean
  readonly isFuriten?: (cut: number, kept: Counts) => boolean
}

export function upgradesOf(aim: Aim, { allows, isFuriten }: Judge, measure: Measure = plainMeasure(aim)): Upgrade[] {
  const { held, gone } = aim
  const { shanten, improving } = measure(held, Infinity, NONE)!
  const before = acceptanceOf(aim, improving).tiles
  const found: Upgrade[] = []
  for (let drawn = 0; drawn < KINDS; drawn++) {
    const left = 4 - countOf(aim.seen, drawn)
    if (left === 0 || countOf(gone, drawn) === 4 || countOf(improving, drawn) > 0) continue
    const tiles = plus(held, drawn, 1)
    const seen = plus(aim.seen, drawn, 1)
    const discards = kindsIn(held).flatMap((cut) => {
      const kept = plus(tiles, cut, -1)
      const progress = cut !== drawn && measure(kept, shanten, cut)
      if (!progress || allows?.(kept) === false) return []
      const after = acceptanceOf({ ...aim, seen }, progress.improving)
      if (after.tiles <= before) return []
      return { tile: discardName(cut, tiles, aim.reds), ...after, furiten: isFuriten?.(cut, kept) ?? false }
    })
    if (discards.length > 0)
      found.push({ tile: nameOf(drawn), left, discards: discards.sort((a, b) => b.tiles - a.tiles) })
  }
  return found
}

export function requireNoDraw(hand: string | Hand, situation: Situation | undefined): CountedPosition {
  const position = requireWaiting(hand, situation)
  if (position.setting.draw === NONE) return position
  throw new HandError([
    error('wrong-tile-count', 'draw', 'With its draw, this hand has a tile to discard. Cut one first.'),
  ])
}

export function aimOf(position: CountedPosition): Aim {
  const { hand, held, setting, tile } = position
  // With a bare `ron` or `tsumo`, the last tile written is not among those held.
  const reds = hand.heldReds - (tile !== NONE && hand.size % 3 === 2 ? redOf(hand.last) : 0)
  const [gone, seen] = [goneOf(hand, setting.rules.players), seenBefore(position)]
  return { held, reds, gone, seen, goal: hand.goal, inHands: allOtherHands(setting) }
}

/**
 * The shanten of a waiting hand, and the tiles that lower it.
 * @throws {HandError}
 */
export function acceptance(hand: string | Hand, situation?: Situation): HandAcceptance {
  const aim = aimOf(requireNoDraw(hand, situation))
  return { shanten: distanceOf(aim.held, aim.gone, aim.goal) - 1, ...acceptanceOf(aim) }
}

/**
 * The `improving` of `acceptance`. With a `draw`, they are those of the hand before it.
 * @throws {HandError}
 */
export function ukeire(hand: string | Hand, situation?: Situation): ImprovingTile[] {
  return acceptanceOf(aimOf(requireWaiting(hand, situation))).improving
}

/**
 * The draws, in order, that don't lower a waiting hand's shanten, but after which a discard keeps it with more
 * improving tiles left.
 * @throws {HandError}
 */
export function upgrades(hand: string | Hand, situation?: Situation): Upgrade[] {
  return upgradesIn(requireNoDraw(hand, situation))
}

export function upgradesIn(position: CountedPosition, measure?: Measure): Upgrade[] {
  const lasting = lastingKinds(position, false)
  // The draw may be a tile that another hand holds, so nothing is said of the wall after it.
  const aim = { ...aimOf(position), inHands: undefined }
  return upgradesOf(aim, { isFuriten: (cut, kept) => isFuritenAfter(cut, kept, lasting) }, measure)
}
