// Tiles and melds as the table holds them: by name, so that a red five stays red.
import { plainFaceIn } from '../notation/scan.ts'
import { EAST, kindOfFace } from '../tiles/kinds.ts'
import type { CallMove, TableMeld, TableTile } from '../types/game.ts'

export const UNKNOWN = '0z'

const OWN_TILES = { chi: 2, pon: 2, 'open-kan': 3, 'closed-kan': 4 } as const

export function kindOfTile(tile: TableTile): number {
  return kindOfFace(plainFaceIn(tile))
}

export function isMeld(meld: TableMeld): boolean {
  const { type, own } = meld
  if (own.length !== OWN_TILES[type] || own.includes(UNKNOWN)) return false
  const kinds = (type === 'closed-kan' ? own : [meld.tile, ...own]).map(kindOfTile)
  const lowest = Math.min(...kinds)
  if (type !== 'chi') return kinds.every((kind) => kind === lowest)
  return lowest < EAST && lowest % 9 < 7 && kinds.includes(lowest + 1) && kinds.includes(lowest + 2)
}

/** Kuikae: the kinds that would have made the same set. After chi 7'56m they are 7m and 4m. */
export function swapsOf({ type, tile, own }: CallMove): number[] {
  const called = kindOfTile(tile)
  if (type !== 'chi') return [called]
  const side = Math.sign(kindOfTile(own[0]!) - called) + Math.sign(kindOfTile(own[1]!) - called)
  const step = side > 0 ? 3 : -3
  const rank = (called % 9) + step
  return side !== 0 && rank >= 0 && rank < 9 ? [called, called + step] : [called]
}
