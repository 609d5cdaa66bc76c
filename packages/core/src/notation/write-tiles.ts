import { badValue } from '../rules/check.ts'
import { HandError } from '../diagnostics.ts'
import type { PosedTile } from '../types/hand.ts'

const MARKS = { upright: '', sideways: "'", stacked: '"' }

function posed(tile: string | PosedTile<string>): PosedTile<string> {
  const given: PosedTile<string> = typeof tile === 'string' ? { face: tile, pose: 'upright' } : tile
  if (/^\d[mpszx]$/.test(given?.face) && given.pose in MARKS) return given
  throw new HandError([badValue('tile', tile, "a face such as '5m', or { face, pose }")])
}

/**
 * Writes tiles in the order given, with one suit letter for each stretch: `['1m', '2m', '5p']` is `12m5p`.
 * @throws {HandError}
 */
export function writeTiles(tiles: readonly (string | PosedTile<string>)[]): string {
  if (!Array.isArray(tiles)) throw new HandError([badValue('tiles', tiles, "a list, such as ['1m', '2m']")])
  let text = ''
  let suit = ''
  for (const { face, pose, gap } of tiles.map(posed)) {
    if (gap || face[1] !== suit) text += gap ? `${suit}-` : suit
    text += face[0]! + MARKS[pose]
    suit = face[1]!
  }
  return text + suit
}
