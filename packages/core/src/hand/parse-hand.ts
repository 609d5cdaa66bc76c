import { HandError } from '../diagnostics.ts'
import { FACE_DOWN, faceName, tileName } from '../notation/faces.ts'
import { poseAt } from '../notation/parse-tiles.ts'
import { AFTER_GAP, STACKED, faceAt, spanOf, tokens } from '../notation/scan.ts'
import { badValue } from '../rules/check.ts'
import { digitAt } from '../tiles/counts.ts'
import { KIND, OPEN, RUN, TYPE, isQuad } from '../tiles/groups.ts'
import { nameOf } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand, Meld, PosedTile, Tile } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { type CountedHand, concealedEnd, countHand, scanHand } from './count-hand.ts'
import { meldAt } from './melds.ts'

/** A parsed hand keeps its integers under this key, so that it is read only once. A copy of the hand lacks them. */
const COUNTED = /* @__PURE__ */ Symbol()

/** Some of the last scan's tokens, as one group on the table. */
function laidAt(start: number, length: number): PosedTile[] {
  const laid: PosedTile[] = []
  for (let index = start; index < start + length; index++) {
    const gap = index > start && (tokens[index]! & AFTER_GAP) !== 0
    laid.push({ face: faceName(faceAt(index)), pose: poseAt(index), gap })
  }
  return laid
}

/** A meld among the last scan's tokens. */
export function describeMeld(start: number, length: number): Meld {
  const meld = meldAt(start, length)
  const tiles: Tile[] = []
  const plain = nameOf(meld & KIND)
  for (let index = start; index < start + length; index++) {
    const face = faceAt(index)
    tiles.push(face === FACE_DOWN ? plain : tileName(face))
    if (tokens[index]! & STACKED) tiles.push(plain)
  }
  const kan = length === 3 ? 'added-kan' : meld & OPEN ? 'open-kan' : 'closed-kan'
  const type = (meld & TYPE) === RUN ? 'chi' : isQuad(meld) ? kan : 'pon'
  return { type, tiles, laid: laidAt(start, length), span: spanOf(start, start + length - 1) }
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
  return Object.freeze(Object.defineProperty(describeHand(counted), COUNTED, { value: counted }))
}

export function describeHand({ text, lengths, melds: groups, hidden, size }: CountedHand): Hand {
  let start = concealedEnd(scanHand(text), lengths)
  const laid = laidAt(0, start)
  const concealed = laid.map(({ face }) => face).filter((face): face is Tile => face !== '0z')
  const melds = groups.map((_, index) => {
    const length = digitAt(lengths, index)
    start += length
    return describeMeld(start - length, length)
  })
  return { text, concealed, laid, melds, hidden, size }
}

/** The integers of a hand straight from `parseHand`, with no further work. */
export function countedOf(hand: string | Hand): CountedHand | undefined {
  return (hand as { [COUNTED]?: CountedHand } | undefined)?.[COUNTED]
}

/** The integers of a copy, read again from its text. A copy whose tiles were changed no longer agrees with that. */
function countCopy(copy: Hand): CountedHand | undefined {
  const counted = typeof copy?.text === 'string' ? countHand(copy.text, copy.size % 3, []) : undefined
  // Listing the keys makes their order of no account, as a database may change it.
  const keys = ['concealed', 'laid', 'melds', 'hidden', 'size', 'type', 'tiles', 'face', 'pose']
  return counted && JSON.stringify(copy, keys) === JSON.stringify(describeHand(counted), keys) ? counted : undefined
}

/** The integers of a hand in either form. */
export function readHand(hand: string | Hand, remainder: number, mistakes: Diagnostic[]): CountedHand | undefined {
  if (typeof hand === 'string') return countHand(hand, remainder, mistakes)
  const counted = countedOf(hand) ?? countCopy(hand)
  return counted ?? void mistakes.push(badValue('hand', hand, 'a tile string or an unchanged result of parseHand'))
}
