import { ruleset } from '../situation/read.ts'
import type { Tile } from '../types/hand.ts'
import type { RuleOptions } from '../types/situation.ts'

/**
 * Each red five that a ruleset's tiles may have. Three players have no 5m.
 * @throws {HandError}
 */
export function redFiveTiles(options?: RuleOptions): Tile[] {
  const { redFives, redFivesPerSuit, players } = ruleset(options)
  const tiles = !redFives ? [] : players === 3 ? ['0p', '0s'] : ['0m', '0p', '0s']
  return tiles.flatMap((tile) => Array<Tile>(redFivesPerSuit).fill(tile))
}
