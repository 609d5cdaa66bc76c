// Counts the tiles on show, and refuses a fifth copy at the field that brings it.
import { fifthCopy } from '../hand/count-hand.ts'
import { suitOfFace } from '../notation/faces.ts'
import { type Counts, add, countOf, digitAt, redOf } from '../tiles/counts.ts'
import { isRedFace, kindOfFace } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'

export interface Shown {
  readonly counts: Counts
  /** Red fives, with a digit for each suit. */
  reds: number
  /** The field that brought the last red five that is not the first of its suit. */
  lastRed: string | undefined
}

export function see(shown: Shown, face: number, field: string, mistakes: Diagnostic[]): void {
  const kind = kindOfFace(face)
  if (countOf(shown.counts, kind) < 4) {
    add(shown.counts, kind, 1)
    if (!isRedFace(face)) return
    shown.reds += redOf(face)
    if (digitAt(shown.reds, suitOfFace(face)) > 1) shown.lastRed = field
  } else if (mistakes.at(-1)?.code !== 'fifth-copy') mistakes.push(fifthCopy(kind, field))
}

export function seeAll(shown: Shown, faces: readonly number[], field: string, mistakes: Diagnostic[]): void {
  for (let index = 0; index < faces.length; index++) see(shown, faces[index]!, field, mistakes)
}

/** Takes back tiles that were counted, but that the player can't see. */
export function hideAll(shown: Shown, faces: readonly number[]): void {
  for (let index = 0; index < faces.length; index++) {
    add(shown.counts, kindOfFace(faces[index]!), -1)
    shown.reds -= redOf(faces[index]!)
  }
}
