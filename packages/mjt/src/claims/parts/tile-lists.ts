import { kindOf, type Tile } from '@tilemark/core'
import type { Reader } from '../../body/option.ts'
import { readTiles } from '../../body/values.ts'
import { isNone } from '../../body/words.ts'
import { tileString } from '../../layout.ts'
import type { Position } from '../../position/position.ts'
import type { Finding } from '../claim.ts'

const FULL_HAND = 13

/** A list of tiles, or `none`. A red five counts as a five. */
export const readKinds: Reader<Tile[]> = (value, option, problems) =>
  isNone(value.text) ? [] : readTiles(value, option, problems)?.map(kindOf)

export function sameKinds(claimed: readonly Tile[], actual: readonly { readonly tile: Tile }[]): boolean {
  const kinds = new Set(actual.map(({ tile }) => kindOf(tile)))
  return new Set(claimed).size === kinds.size && claimed.every((tile) => kinds.has(tile))
}

/** Four tiles such as 3456s are a short hand and a shape too, with other improving tiles. */
export function readAs(position: Position | undefined): string {
  const isShort = position?.hand && position.hand.size < FULL_HAND && position.hand.melds.length === 0
  return isShort ? ', as a short hand (add the flag partial to read it as a shape)' : ''
}

/** A claim that is a whole list of tiles. */
export function aboutList(
  claimed: readonly Tile[],
  actual: readonly { readonly tile: Tile }[],
  subject: string,
  position?: Position,
): Finding {
  const correction = tileString(actual) || 'none'
  return { holds: sameKinds(claimed, actual), truth: `${subject} ${correction}${readAs(position)}`, correction }
}
