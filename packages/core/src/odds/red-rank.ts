// To the odds, a red five is a tile of its own. So a suit's *tiles* are its counts with a tenth rank, for the red
// fives, and with only the plain ones in the fifth.
import { DIGIT_BITS, EACH_RANK, digitAt, oneAt } from '../tiles/counts.ts'
import { EAST, suitOf } from '../tiles/kinds.ts'

export const FIVE = 4
export const RED = 9
export const RANKS = 10
export const EACH_TILE = EACH_RANK | (1 << (DIGIT_BITS * RED))

export const plainRank = (rank: number): number => (rank === RED ? FIVE : rank)

/** A suit's counts as tiles, when `reds` of its fives are red. */
export const withReds = (counts: number, reds: number): number => counts + reds * (oneAt(RED) - oneAt(FIVE))

export const withoutReds = (tiles: number): number => withReds(tiles, -digitAt(tiles, RED))

/** Some counts as tiles taken out of a suit's, its red fives first. */
export function ownTiles(tiles: number, counts: number): number {
  return withReds(counts, Math.min(digitAt(counts, FIVE), digitAt(tiles, RED)))
}

/** The ranks with one copy or more, of all ten. */
export const presentTiles = (tiles: number): number => (tiles | (tiles >> 1) | (tiles >> 2)) & EACH_TILE

/** A mask of nine ranks, with the red five if it has the five. */
export const andRed = (ranks: number): number => ranks | (digitAt(ranks, FIVE) * oneAt(RED))

/** A suit and a rank as one number, for tables with a place for each tile. */
export const tileAt = (index: number, rank: number): number => RANKS * index + rank

export const TILE_PLACES = 40

/** A kind's place, and for a five its red one's too. */
export function tilesOfKind(kind: number): number[] {
  const index = suitOf(kind)
  const tile = tileAt(index, kind - 9 * index)
  return kind < EAST && kind - 9 * index === FIVE ? [tile, tileAt(index, RED)] : [tile]
}
