// A tile is spare if the others are just as near without it, and improve with the same draws.
import { type Counts, countOf, kindsIn, plus } from '../tiles/counts.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Measure } from './acceptance.ts'

/** Of tiles that wait for a draw: those that can be cut after any draw that improves them. */
export function spareWhileWaiting(held: Counts, measure: Measure, reach: number = Infinity): number[] {
  const { shanten, improving } = measure(held, reach, NONE) ?? {}
  const draws = improving ? kindsIn(improving) : []
  const isSpare = (cut: number): boolean =>
    draws.every((drawn) => measure(plus(plus(held, cut, -1), drawn, 1), shanten! - 1, cut))
  return draws.length > 0 ? kindsIn(held).filter(isSpare) : []
}

/** Of a hand with a tile to discard: the cuts that keep its `shanten`, with every improving tile of any such cut. */
export function spareAtDiscard(held: Counts, measure: Measure, shanten: number): number[] {
  const cuts = kindsIn(held).flatMap((cut) => {
    const progress = measure(plus(held, cut, -1), shanten, cut)
    return progress ? [{ cut, improving: progress.improving }] : []
  })
  const draws = cuts.flatMap(({ improving }) => kindsIn(improving))
  return cuts.filter(({ improving }) => draws.every((drawn) => countOf(improving, drawn) > 0)).map(({ cut }) => cut)
}
