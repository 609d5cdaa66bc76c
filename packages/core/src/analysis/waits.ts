import { readingsOf, waitShape } from '../scoring/readings.ts'
import { type CountedPosition, requireWaiting } from '../situation/position.ts'
import { allOtherHands } from '../situation/whole-table.ts'
import { type Counts, countOf, plus } from '../tiles/counts.ts'
import { KINDS, nameOf } from '../tiles/kinds.ts'
import type { Wait } from '../types/analysis.ts'
import type { Hand, WaitShape } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { goneOf } from './distance.ts'
import { seenBefore, withWall } from './shanten.ts'

const SHAPES: readonly WaitShape[] = ['ryanmen', 'kanchan', 'penchan', 'shanpon', 'tanki', 'kokushi', 'kokushi-13']

/** The kinds that complete some concealed tiles. Given `gone`, those of which no copy is left are no waits. */
export function completions(held: Counts, gone?: Counts): number[] {
  const kinds: number[] = []
  for (let kind = 0; kind < KINDS; kind++) {
    if (gone && countOf(held, kind) + countOf(gone, kind) >= 4) continue
    if (readingsOf(plus(held, kind, 1)).length > 0) kinds.push(kind)
  }
  return kinds
}

export function waitsIn(position: CountedPosition): Wait[] {
  const { held } = position
  const seen = seenBefore(position)
  const inHands = allOtherHands(position.setting)
  return completions(held, goneOf(position.hand, position.setting.rules.players)).map((kind) => {
    const found = readingsOf(plus(held, kind, 1)).flatMap((reading) =>
      reading.map((group) => waitShape(reading, group, kind)),
    )
    const shapes = SHAPES.filter((shape) => found.includes(shape))
    return withWall({ tile: nameOf(kind), left: 4 - countOf(seen, kind), shapes }, inHands)
  })
}

/**
 * The tiles that complete a waiting hand, with a yaku or without. Empty unless its shanten is 0.
 * @throws {HandError}
 */
export function waits(hand: string | Hand, situation?: Situation): Wait[] {
  return waitsIn(requireWaiting(hand, situation))
}

/**
 * Whether a waiting hand counts as tenpai at an exhaustive draw. That is shanten 0, and under `fifthCopyWaits` also a
 * hand that holds all four of its only wait, some of them in melds.
 * @throws {HandError}
 */
export function tenpai(given: string | Hand, situation?: Situation): boolean {
  const { hand, held, setting } = requireWaiting(given, situation)
  return completions(held, setting.rules.fifthCopyWaits ? [0, 0, 0, 0] : hand.melded).length > 0
}
