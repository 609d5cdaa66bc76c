import { ruleset } from '../situation/read.ts'
import { isRed, TILES } from '../tiles/tiles.ts'
import type { Tile } from '../types/hand.ts'
import type { RuleOptions } from '../types/situation.ts'

/**
 * Each red five that a ruleset's tiles may have. Three players have no 5m.
 * @throws {HandError}
 */
export function redFiveTiles(options?: RuleOptions): Tile[] {
  const { redFives, redFivesPerSuit, players } = ruleset(options)
  const tiles = TILES.filter((tile) => redFives && isRed(tile) && (players === 4 || tile !== '0m'))
  return tiles.flatMap((tile) => Array<Tile>(redFivesPerSuit).fill(tile))
}
