import { discardedBy, letGoIn } from '../game/passed.ts'
import { readingsOf } from '../scoring/readings.ts'
import { type CountedPosition, requireWaiting } from '../situation/position.ts'
import { inRiichi } from '../situation/setting.ts'
import { type Counts, plus } from '../tiles/counts.ts'
import { nameOf } from '../tiles/kinds.ts'
import type { Hand, Tile } from '../types/hand.ts'
import type { Furiten } from '../types/score.ts'
import type { Situation } from '../types/situation.ts'

/** A wait is any tile that completes the shape, with a yaku or without. */
function completes(held: Counts, kind: number): boolean {
  return readingsOf(plus(held, kind, 1)).length > 0
}

/** The kinds that stay in the way of a ron whatever the player cuts: their discards, and in riichi the tiles let go. */
export function lastingKinds(position: CountedPosition, isLocked: boolean): number[] {
  const { seat } = position.setting
  return [...discardedBy(position, seat), ...(isLocked ? letGoIn(position)[seat]!.sure : [])]
}

/** Whether a wait of the tiles kept is the kind just cut, or among the `lasting` ones. */
export function isFuritenAfter(cut: number, kept: Counts, lasting: readonly number[]): boolean {
  return [cut, ...lasting].some((kind) => completes(kept, kind))
}

export function furitenIn(position: CountedPosition): Furiten | undefined {
  const { held, setting } = position
  if (setting.discards.length + setting.others.length === 0 && !setting.passed && !setting.letGo) return undefined
  const waitsAmong = (kinds: readonly number[]): Tile[] =>
    [...new Set(kinds)]
      .filter((kind) => completes(held, kind))
      .sort((a, b) => a - b)
      .map(nameOf)
  const discarded = waitsAmong(discardedBy(position, setting.seat))
  if (discarded.length > 0) return { kind: 'discard', tiles: discarded }
  const passed = waitsAmong(letGoIn(position)[setting.seat]!.sure)
  return passed.length > 0 ? { kind: inRiichi(setting) ? 'riichi' : 'temporary', tiles: passed } : undefined
}

/**
 * Why a waiting hand may not win by ron, from the rivers and the situation's `passed`, or nothing if it may.
 * @throws {HandError}
 */
export function furiten(hand: string | Hand, situation: Situation): Furiten | undefined {
  return furitenIn(requireWaiting(hand, situation))
}
