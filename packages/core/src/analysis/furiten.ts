import { readingsOf } from '../scoring/readings.ts'
import { type Position, requireWaiting } from '../situation/position.ts'
import { inRiichi } from '../situation/setting.ts'
import { plus } from '../tiles/counts.ts'
import { kindOf, nameOf } from '../tiles/kinds.ts'
import type { Hand, Tile } from '../types/hand.ts'
import type { Furiten } from '../types/score.ts'
import type { Situation } from '../types/situation.ts'

export function furitenIn({ held, setting }: Position): Furiten | undefined {
  // A wait is any tile that completes the shape, with a yaku or without.
  const waitsAmong = (faces: readonly number[]): Tile[] =>
    [...new Set(faces.map(kindOf))]
      .filter((kind) => readingsOf(plus(held, kind, 1)).length > 0)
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
