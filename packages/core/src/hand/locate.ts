// A counted hand keeps no spans. The few diagnostics that need one scan its text again.
import { FACE, spanOf, tokens } from '../notation/scan.ts'
import { isTileFace } from '../tiles/kinds.ts'
import type { Span } from '../types/diagnostic.ts'
import { type CountedHand, scanHand } from './count-hand.ts'

/** The last tile that passes a test. One must. */
export function spanOfFace(hand: CountedHand, test: (face: number) => boolean): Span {
  const written = tokens.subarray(0, scanHand(hand.text))
  return spanOf(written.findLastIndex((token) => isTileFace(token & FACE) && test(token & FACE)))
}
