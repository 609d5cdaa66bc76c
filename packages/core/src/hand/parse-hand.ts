import { HandError } from '../diagnostics.ts'
import { FACE_DOWN, faceName } from '../notation/faces.ts'
import { STACKED, faceAt, spanOf, tokens } from '../notation/scan.ts'
import { badValue } from '../rules/check.ts'
import { digitAt } from '../tiles/counts.ts'
import { KIND, OPEN, RUN, TYPE, isQuad } from '../tiles/groups.ts'
import { nameOf } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand, Meld, Tile } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { type CountedHand, concealedEnd, countHand, scanHand } from './count-hand.ts'

/** A parsed hand keeps its integers under this key, where JSON and equality tests don't see them. */
const COUNTED = /* @__PURE__ */ Symbol()

/** A meld among the last scan's tokens. */
export function describeMeld(meld: number, start: number, length: number): Meld {
  const tiles: Tile[] = []
  const plain = nameOf(meld & KIND)
  for (let index = start; index < start + length; index++) {
    const face = faceAt(index)
    tiles.push(face === FACE_DOWN ? plain : faceName(face))
    if (tokens[index]! & STACKED) tiles.push(plain)
  }
  const kan = length === 3 ? 'added-kan' : meld & OPEN ? 'open-kan' : 'closed-kan'
  const type = (meld & TYPE) === RUN ? 'chi' : isQuad(meld) ? kan : 'pon'
  return { type, tiles, span: spanOf(start, start + length - 1) }
}

/**
 * Reads a tile string as a hand: concealed tiles first, melds after. Where `777'7z` could be a kan, or a tile and a
 * pon, the hand is taken to be waiting for a tile, unless the situation has a bare `ron` or `tsumo`, or `afterCall`.
 * @throws {HandError}
 */
export function parseHand(text: string, situation?: Situation): Hand {
  const mistakes: Diagnostic[] = []
  const full = situation?.ron === true || situation?.tsumo === true || situation?.afterCall
  const counted = countHand(text, full ? 2 : 1, mistakes)
  if (!counted) throw new HandError(mistakes)
  return describeHand(counted)
}

export function describeHand(counted: CountedHand): Hand {
  let start = concealedEnd(scanHand(counted.text), counted.lengths)
  const concealed: Tile[] = []
  for (let index = 0; index < start; index++) {
    if (faceAt(index) !== FACE_DOWN) concealed.push(faceName(faceAt(index)))
  }
  const melds = counted.melds.map((meld, index) => {
    const length = digitAt(counted.lengths, index)
    start += length
    return describeMeld(meld, start - length, length)
  })
  const hand = { concealed, melds, hidden: counted.hidden, size: counted.size }
  return Object.freeze(Object.defineProperty(hand, COUNTED, { value: counted }))
}

/** The integers of a hand from `parseHand`, with no further work. */
export function countedOf(hand: string | Hand): CountedHand | undefined {
  return (hand as { [COUNTED]?: CountedHand } | undefined)?.[COUNTED]
}

/** The integers of a hand in either form. */
export function readHand(hand: string | Hand, remainder: number, mistakes: Diagnostic[]): CountedHand | undefined {
  if (typeof hand === 'string') return countHand(hand, remainder, mistakes)
  return countedOf(hand) ?? void mistakes.push(badValue('hand', hand, 'a tile string or a result of parseHand'))
}
