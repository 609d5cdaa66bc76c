import type { Tile, WrittenTile } from '../types/hand.ts'
import { SUITS } from './faces.ts'

const MARKS = { upright: '', sideways: "'", stacked: '"' }

/** One tile with its mark: `3'm`. */
export function posed({ face, pose }: Pick<WrittenTile, 'face' | 'pose'>): string {
  return face[0]! + MARKS[pose] + face[1]!
}

/** Joins tiles, which may have marks, with one suit letter for each stretch. */
export function writeTiles(tiles: readonly string[]): string {
  return tiles.join('').replace(/([mpsz])(?=\d['"]?\1)/g, '')
}

/** The tile of a red five's kind. */
export function plain(tile: Tile): Tile {
  return tile.replace('0', '5')
}

/** By suit and rank, a red five before the plain ones. */
export function sortTiles(tiles: readonly Tile[]): Tile[] {
  const place = (tile: Tile): number => 10 * SUITS.indexOf(tile[1]!) + (Number(tile[0]) || 4.5)
  return tiles.toSorted((a, b) => place(a) - place(b))
}
