// Tiles by name, as callers know them.
import type { Tile } from '../types/hand.ts'

/** All 37 tiles in order: characters, circles, bamboo and honours, with a red five just before the plain one. */
// prettier-ignore
export const TILES: readonly Tile[] = [
  '1m', '2m', '3m', '4m', '0m', '5m', '6m', '7m', '8m', '9m',
  '1p', '2p', '3p', '4p', '0p', '5p', '6p', '7p', '8p', '9p',
  '1s', '2s', '3s', '4s', '0s', '5s', '6s', '7s', '8s', '9s',
  '1z', '2z', '3z', '4z', '5z', '6z', '7z',
]

/** Whether a value is one of `TILES`, and not a back, a blank or a sign. */
export function isTile(value: unknown): value is Tile {
  return TILES.includes(value as Tile)
}

export function isRed(face: string): boolean {
  return face === '0m' || face === '0p' || face === '0s'
}

/** The plain five for a red one. Any other face is its own kind. */
export function kindOf<Face extends string>(face: Face): Face | '5m' | '5p' | '5s' {
  return face === '0m' ? '5m' : face === '0p' ? '5p' : face === '0s' ? '5s' : face
}

/** For `sort`: the order of `TILES`. Faces that are no tiles come first. */
export function compareTiles(one: string, other: string): number {
  return TILES.indexOf(one as Tile) - TILES.indexOf(other as Tile)
}
