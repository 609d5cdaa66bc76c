import { faceOf, tileName } from '../notation/faces.ts'
import type { DiscardOdds, SearchResult } from '../types/odds.ts'
import { type Curves, POINTS, TENPAI, WIN } from './curves.ts'
import { RED } from './red-rank.ts'
import type { Search, Searched } from './search.ts'

/** The search keeps seven digits. Rounded to fewer, discards that are as good compare equal. */
function rowOf({ index, rank, shanten, curve }: Searched, curves: Curves, draws: number, detours: number): DiscardOdds {
  const chance = (figure: number, left: number): number =>
    Math.min(1, Math.round(1e6 * curves.figureOf(curve, left, figure)) / 1e6)
  const winByTurn: number[] = []
  for (let left = draws; left >= 0; left--) winByTurn.push(chance(WIN, left))
  return {
    tile: tileName(faceOf(index, rank === RED ? 0 : rank + 1)),
    shanten,
    tenpai: chance(TENPAI, draws),
    win: winByTurn[0]!,
    points: Math.round(100 * curves.figureOf(curve, draws, POINTS)) / 100,
    winByTurn,
    detours,
  }
}

function byWorth(a: DiscardOdds, b: DiscardOdds): number {
  return b.points - a.points || b.win - a.win || b.tenpai - a.tenpai || a.shanten - b.shanten
}

/** One search, which pauses after each `step` hands. It has no rows if it passes a bound. */
export function* searchRows(search: Search, detours: number, step: number): Generator<void, SearchResult> {
  search.restart(detours)
  let discards
  while ((discards = search.advance(step)) === 'paused') yield
  const { curves, start, hands } = search
  if (discards === 'too-large') return { rows: undefined, hands }
  return { rows: discards.map((discard) => rowOf(discard, curves, start.draws, detours)).sort(byWorth), hands }
}
