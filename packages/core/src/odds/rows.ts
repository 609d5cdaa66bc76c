import { faceOf, tileName } from '../notation/faces.ts'
import type { DiscardOdds, PlanOdds, SearchResult } from '../types/odds.ts'
import { type Course, NO_TILE } from './model.ts'
import { RANKS, RED } from './red-rank.ts'
import { turnOf } from './rounds.ts'
import type { Breadth, Search, Searched } from './search.ts'
import { LAST_TURN, type Start } from './start.ts'

/** The search keeps seven digits. Rounded to fewer, discards that are as good compare equal. */
const chanceOf = (chance: number): number => Math.min(1, Math.round(1e6 * chance) / 1e6)

function planOf({ plan, tenpai, win, dealIn, points }: Course): PlanOdds {
  // Adding 0 turns -0 into 0.
  const rounded = Math.round(100 * points) / 100 + 0
  return { plan, tenpai: chanceOf(tenpai), win: chanceOf(win), dealIn: chanceOf(dealIn), points: rounded }
}

function byWorth(a: PlanOdds, b: PlanOdds): number {
  return b.points - a.points || b.win - a.win || b.tenpai - a.tenpai
}

function inOrder(a: DiscardOdds, b: DiscardOdds): number {
  return byWorth(a, b) || a.shanten - b.shanten
}

/** Spreads and `Array.from` would take a tenth of a small search's time here. */
function rowOf(searched: Searched, { position, outlook }: Start, { detours, calls }: Breadth): DiscardOdds {
  const { shanten, courses } = searched
  const plans = courses.map(planOf).sort(byWorth)
  const { plan, tenpai, win, dealIn, points } = plans[0]!
  const { wins } = courses.find((course) => course.plan === plan)!
  // A real wall may end before the 18th turn, or after it.
  const turns = outlook ? Math.max(1, LAST_TURN - turnOf(position.setting) + 1) : wins.length
  const winByTurn: number[] = []
  for (let made = 0; made < turns; made++) winByTurn.push(made < wins.length ? chanceOf(wins[made]!) : 0)
  const riichi = plan === 'riichi'
  const rank = searched.tile % RANKS
  const tile =
    searched.tile === NO_TILE
      ? undefined
      : tileName(faceOf((searched.tile - rank) / RANKS, rank === RED ? 0 : rank + 1))
  return { tile, shanten, plan, riichi, tenpai, win, dealIn, points, plans, winByTurn, detours, calls }
}

/** One search, which pauses after each `step` hands. It has no rows if it passes a bound. */
export function* searchRows(search: Search, breadth: Breadth, step: number): Generator<void, SearchResult> {
  search.restart(breadth)
  let discards
  while ((discards = search.advance(step)) === 'paused') yield
  const { start, hands } = search
  if (discards === 'too-large') return { rows: undefined, hands }
  const rows = discards.map((discard) => rowOf(discard, start, breadth))
  return { rows: rows.sort(inOrder), hands }
}

/** Some rows, and another search's for each discard that they lack or can only fold with. */
export function withMissingRows(rows: readonly DiscardOdds[], others: readonly DiscardOdds[]): DiscardOdds[] {
  const playing = rows.filter(({ plans }) => plans.some(({ plan }) => plan !== 'fold'))
  const all = [...new Set([...playing, ...others, ...rows])]
  return all.filter((row) => row === all.find(({ tile }) => tile === row.tile)).sort(inOrder)
}
