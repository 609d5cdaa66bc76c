import { TILES, type Tile } from '@tilemark/core'

/** A tile that the record doesn't show, as in a log of one seat's view. */
export const HIDDEN = '0z'
export const NORTH = '4z'

/** The tile of a rank and a suit's letter, with 0 for a red five. */
export function tileOf(rank: number, suit: string): Tile | undefined {
  return TILES[TILES.indexOf(`${rank}${suit}` as Tile)]
}
