// Melds as they lie on the table.
import { faceName } from '../notation/faces.ts'
import { SIDEWAYS, STACKED, faceAt, tokens } from '../notation/scan.ts'
import type { Meld, WrittenTile } from '../types/hand.ts'
import { meldAt } from './melds.ts'
import { describeMeld } from './parse-hand.ts'

export type Laid = Pick<WrittenTile, 'face' | 'pose'>

export interface LaidMeld extends Pick<Meld, 'type' | 'tiles'> {
  readonly written: readonly Laid[]
}

function laidAt(index: number): Laid {
  const pose = tokens[index]! & STACKED ? 'stacked' : tokens[index]! & SIDEWAYS ? 'sideways' : 'upright'
  return { face: faceName(faceAt(index)), pose }
}

/** The melds of these lengths among the last scan's tokens, from `start` on. */
export function laidMelds(start: number, lengths: readonly number[]): LaidMeld[] {
  let end = start
  return lengths.map((length) => {
    const first = (end += length) - length
    const { type, tiles } = describeMeld(meldAt(first, length), first, length)
    return { type, tiles, written: Array.from({ length }, (_, place) => laidAt(first + place)) }
  })
}
