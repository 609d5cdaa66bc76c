import type { Tile, Wind } from '@tilemark/core'

/** A tile that the record doesn't show, as in a log of one seat's view. */
export const HIDDEN: Tile = '0z'
export const NORTH: Tile = '4z'

export const WINDS: readonly Wind[] = ['E', 'S', 'W', 'N']
export const WIND_NAMES: readonly string[] = ['East', 'South', 'West', 'North']

const SUITS = 'mpsz'

/** The 34 kinds, from 1m to the red dragon. */
export const KINDS: readonly Tile[] = /* @__PURE__ */ Array.from(
  { length: 34 },
  (_, kind) => `${(kind % 9) + 1}${SUITS[Math.floor(kind / 9)]}`,
)
export const RED_FIVES: readonly Tile[] = ['0m', '0p', '0s']

export function isRed(tile: Tile): boolean {
  return tile[0] === '0' && tile !== HIDDEN
}

const RANK_ZERO = 48

/** A tile's place in `KINDS`. */
export function kindOf(tile: Tile): number {
  const suit = tile[1]
  return (suit === 'm' ? 0 : suit === 'p' ? 9 : suit === 's' ? 18 : 27) + (tile.charCodeAt(0) - RANK_ZERO || 5) - 1
}

/** The tile of a rank and a suit's letter, with 0 for a red five. */
export function tileOf(rank: number, suit: string): Tile | undefined {
  const index = SUITS.indexOf(suit)
  return rank === 0 ? RED_FIVES[index] : KINDS[9 * index + rank - 1]
}

/** In order, a red five before the plain ones. */
export function sorted(tiles: readonly Tile[]): Tile[] {
  return tiles.toSorted((one, other) => kindOf(one) - kindOf(other) || one.charCodeAt(0) - other.charCodeAt(0))
}
