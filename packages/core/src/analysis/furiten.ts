import { readingsOf } from '../scoring/readings.ts'
import { type Position, requireWaiting } from '../situation/position.ts'
import { type Setting, inRiichi } from '../situation/setting.ts'
import { type Counts, plus } from '../tiles/counts.ts'
import { kindOf, nameOf } from '../tiles/kinds.ts'
import type { Hand, Tile } from '../types/hand.ts'
import type { Furiten } from '../types/score.ts'
import type { Situation } from '../types/situation.ts'

/** A wait is any tile that completes the shape, with a yaku or without. */
function completes(held: Counts, kind: number): boolean {
  return readingsOf(plus(held, kind, 1)).length > 0
}

/** Whether a wait of the tiles kept is the kind just cut, or among the discards before it. */
export function isFuritenAfter(cut: number, kept: Counts, { discards }: Setting): boolean {
  return [cut, ...discards.map(kindOf)].some((kind) => completes(kept, kind))
}

export function furitenIn({ held, setting }: Position): Furiten | undefined {
  const waitsAmong = (faces: readonly number[]): Tile[] =>
    [...new Set(faces.map(kindOf))]
      .filter((kind) => completes(held, kind))
      .sort((a, b) => a - b)
      .map(nameOf)
  const discarded = waitsAmong(setting.discards)
  if (discarded.length > 0) return { kind: 'discard', tiles: discarded }
  const passed = waitsAmong(setting.passed)
  return passed.length > 0 ? { kind: inRiichi(setting) ? 'riichi' : 'temporary', tiles: passed } : undefined
}

/**
 * Why a waiting hand may not win by ron, from the situation's `discards` and `passed`, or nothing if it may.
 * @throws {HandError}
 */
export function furiten(hand: string | Hand, situation: Situation): Furiten | undefined {
  return furitenIn(requireWaiting(hand, situation))
}
