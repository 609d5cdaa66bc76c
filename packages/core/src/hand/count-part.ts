import { error, quote } from '../diagnostics.ts'
import { faceName } from '../notation/faces.ts'
import { MARKED, faceAt, scanSome, spanOf, tokens } from '../notation/scan.ts'
import { add, countOf, noCounts, redOf } from '../tiles/counts.ts'
import { isTileFace, kindOfFace } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { type CountedHand, NO_HAND, fifthCopy } from './count-hand.ts'

const MAX_PART = 12

/** Reads 1 to 12 concealed tiles as a part of a hand, or adds an error to `mistakes` and returns nothing. */
export function countPart(text: string, mistakes: Diagnostic[]): CountedHand | undefined {
  const known = mistakes.length
  const size = scanSome(text, mistakes)
  if (mistakes.length > known) return undefined
  if (size > MAX_PART) {
    const message = `A shape has 1 to ${MAX_PART} tiles, and this has ${size}.`
    return void mistakes.push(error('wrong-tile-count', { start: 0, end: text.length }, message))
  }
  const held = noCounts()
  let reds = 0
  for (let index = 0; index < size; index++) {
    const face = faceAt(index)
    if (!isTileFace(face)) {
      const message = `${quote(faceName(face))} is not a tile, and cannot be in a shape.`
      return void mistakes.push(error('not-a-tile', spanOf(index), message))
    }
    if (tokens[index]! & MARKED) {
      return void mistakes.push(error('meld-in-shape', spanOf(index), 'A shape has no melds. Leave this one out.'))
    }
    if (countOf(held, kindOfFace(face)) === 4) return void mistakes.push(fifthCopy(kindOfFace(face), spanOf(index)))
    add(held, kindOfFace(face), 1)
    reds += redOf(face)
  }
  return { ...NO_HAND, text, held, size, reds, heldReds: reds }
}
