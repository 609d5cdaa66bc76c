import type { Tile, Wind } from '@tilemark/core'

/** A tile that the record doesn't show, as in a log of one seat's view. */
export const HIDDEN: Tile = '0z'
export const NORTH: Tile = '4z'

export const WINDS: readonly Wind[] = ['E', 'S', 'W', 'N']
export const WIND_NAMES: readonly string[] = ['East', 'South', 'West', 'North']

const SUITS = 'mpsz'

/** The 34 kinds. They are written out because literals are compared by identity, and built strings by their letters. */
// prettier-ignore
export const KINDS: readonly Tile[] = [
  '1m', '2m', '3m', '4m', '5m', '6m', '7m', '8m', '9m',
  '1p', '2p', '3p', '4p', '5p', '6p', '7p', '8p', '9p',
  '1s', '2s', '3s', '4s', '5s', '6s', '7s', '8s', '9s',
  '1z', '2z', '3z', '4z', '5z', '6z', '7z',
]
export const RED_FIVES: readonly Tile[] = ['0m', '0p', '0s']

export function isRed(tile: Tile): boolean {
  return tile[0] === '0' && tile !== HIDDEN
}

/** The character codes of `0`, `m`, `p` and `s`. */
const [RANK_ZERO, MAN, PIN, SOU] = [48, 109, 112, 115]

/** A tile's place in `KINDS`. */
export function kindOf(tile: Tile): number {
  const suit = tile.charCodeAt(1)
  return (suit === MAN ? 0 : suit === PIN ? 9 : suit === SOU ? 18 : 27) + (tile.charCodeAt(0) - RANK_ZERO || 5) - 1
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
