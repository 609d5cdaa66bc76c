// Giving up: the player cuts the safest tiles of the first hand in turn, unless a safer one has turned up.
import { digitAt } from '../tiles/counts.ts'
import { NO_NEW_SAFE_TILE } from './figures.ts'
import { NO_TILE } from './model.ts'
import type { Outlook } from './outlook.ts'
import { RANKS, TILE_PLACES, plainRank, tileAt } from './red-rank.ts'
import type { Start } from './start.ts'

export interface Folding {
  readonly points: number
  readonly dealIn: number
}

type Threatened = Pick<Outlook, 'building' | 'danger'>

const kindOf = (tile: number): number => tileAt((tile / RANKS) | 0, plainRank(tile % RANKS))

/** The concealed tiles, safest first. */
function bySafety({ first }: Pick<Start, 'first'>, { danger }: Threatened): number[] {
  const copies = (tile: number): number[] =>
    new Array<number>(digitAt(first[(tile / RANKS) | 0]!, tile % RANKS)).fill(tile)
  return Array.from({ length: TILE_PLACES }, (_, tile) => copies(tile))
    .flat()
    .sort((a, b) => danger.losses[a]! - danger.losses[b]!)
}

/** Folding with so many draws left, and the `tiles` to cut in their order. A kind that has passed is safe. */
function fold(drawsLeft: number, tiles: readonly number[], passed: readonly number[], outlook: Threatened): Folding {
  const { building, danger } = outlook
  const isSafe = (tile: number): boolean => passed.some((other) => kindOf(other) === kindOf(tile))
  const order = [...tiles.filter(isSafe), ...tiles.filter((tile) => !isSafe(tile))]
  let [points, dealIn] = [building.atDraw, 0]
  for (let left = 0; left <= drawsLeft; left++) {
    const place = drawsLeft - left
    const tile = order[place]
    if (left > 0 && tile !== undefined && !isSafe(tile) && !order.slice(0, place).map(kindOf).includes(kindOf(tile))) {
      const needed = NO_NEW_SAFE_TILE ** (place + 1)
      const risk = needed * danger.risks[tile]!
      points = (1 - risk) * points - needed * danger.losses[tile]!
      dealIn += risk * (1 - dealIn)
    }
    points = building.lasts[left]! * points - building.losses[left]!
    dealIn = building.dealIns[left]! + building.lasts[left]! * dealIn
  }
  return { points, dealIn }
}

/** Folding from the first discard on, once that has passed. */
export function foldingAfter(discard: number, start: Start, outlook: Threatened): Folding {
  const tiles = bySafety(start, outlook)
  if (discard === NO_TILE) return fold(start.draws, tiles, [], outlook)
  return fold(start.draws, tiles.toSpliced(tiles.indexOf(discard), 1), [discard], outlook)
}

/** Folding later, by the draws left. The two safest tiles are taken to be gone by then. */
export function foldingLater(start: Pick<Start, 'first' | 'draws'>, outlook: Threatened): Folding[] {
  const tiles = bySafety(start, outlook)
  return Array.from({ length: start.draws + 1 }, (_, left) => fold(left, tiles.slice(2), tiles.slice(0, 2), outlook))
}
