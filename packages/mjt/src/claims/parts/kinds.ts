import { kindOf, type Tile } from '@tilemark/core'
import type { Reader } from '../../body/option.ts'
import { readTiles } from '../../body/values.ts'
import { isNone } from './none.ts'

/** A list of tiles, or `none`. A red five counts as a five. */
export const readKinds: Reader<Tile[]> = (value, option, problems) =>
  isNone(value.text) ? [] : readTiles(value, option, problems)?.map(kindOf)

export function sameKinds(claimed: readonly Tile[], actual: readonly { readonly tile: Tile }[]): boolean {
  const kinds = new Set(actual.map(({ tile }) => kindOf(tile)))
  return new Set(claimed).size === kinds.size && claimed.every((tile) => kinds.has(tile))
}
