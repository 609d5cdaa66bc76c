import { RON } from '../situation/fields.ts'
import type { Setting } from '../situation/read.ts'
import { type Counts, lowestBit } from '../tiles/counts.ts'
import { OPEN } from '../tiles/groups.ts'
import type { FuItem, YakuId } from '../types/score.ts'
import { CLOSED, type Facts, factsOf } from './facts.ts'
import { countFu } from './fu.ts'
import { basePoints } from './payment.ts'
import { type Reading, waitShape } from './readings.ts'
import { ORDINARY, RENHOU_ALONE, type Row, YAKUMAN } from './yaku.ts'

/** A reading with a place for the winning tile, and what it is worth. */
export interface Valued {
  readonly groups: readonly number[]
  readonly facts: Facts
  /** A bit for each row that holds: of `YAKUMAN` if `yakuman` is above 0, or else of `ORDINARY`. */
  readonly rows: number
  readonly han: number
  readonly fu: number
  readonly fuItems: readonly FuItem[]
  readonly yakuman: number
  readonly base: number
}

/** The ordinary rows and the yakuman rows that some traits allow. Hands share few sets of traits, so they are kept. */
const candidates = /* @__PURE__ */ new Map<number, number[]>()

function candidatesOf(traits: number): number[] {
  let allowed = candidates.get(traits)
  if (allowed) return allowed
  const isAllowed = ({ needs, open }: Row): unknown => !(needs & ~traits) && (open || traits & CLOSED)
  allowed = [ORDINARY, YAKUMAN].map((rows) =>
    rows.reduce((bits, row, at) => (isAllowed(row) ? bits | (1 << at) : bits), 0),
  )
  candidates.set(traits, allowed)
  return allowed
}

function matchRows(rows: readonly Row[], allowed: number, facts: Facts): number {
  let matches = allowed
  for (let rest = allowed; rest; rest &= rest - 1) {
    const { test } = rows[lowestBit(rest)]!
    if (test && !test(facts)) matches -= rest & -rest
  }
  return matches
}

/** Adds up the matched rows' values, and writes each into `list` if there is one. */
export function addRows(rows: readonly Row[], matches: number, facts: Facts, list?: YakuList): number {
  const single = rows === YAKUMAN && !facts.setting.rules.doubleYakuman
  const stacks = rows === ORDINARY || facts.setting.rules.stackedYakuman
  let sum = 0
  for (let rest = matches; rest; rest &= rest - 1) {
    const row = rows[lowestBit(rest)]!
    const value = single ? 1 : facts.closed ? row.closed : row.open!
    sum = stacks ? sum + value : Math.max(sum, value)
    if (list) list[row.id] = value
  }
  return sum
}

export type YakuList = Partial<Record<YakuId, number>>

function valueOf(groups: readonly number[], facts: Facts, setting: Setting, bonus: number): Valued | undefined {
  const { rules } = setting
  const allowed = candidatesOf(facts.traits)
  let rows = matchRows(YAKUMAN, allowed[1]!, facts)
  const yakuman = rows && Math.min(addRows(YAKUMAN, rows, facts), rules.maxYakuman)
  let han = 0
  if (!yakuman) {
    const matches = matchRows(ORDINARY, allowed[0]!, facts)
    if (!matches) return undefined
    rows = matches & ~RENHOU_ALONE
    han = rows && addRows(ORDINARY, rows, facts) + bonus
    if (matches & RENHOU_ALONE && han < 5) [rows, han] = [RENHOU_ALONE, 5]
  }
  const fuItems: FuItem[] = []
  const fu = countFu(groups, facts.wait, facts.closed, setting, fuItems)
  return { groups, facts, rows, han, fu, fuItems, yakuman, base: basePoints(han, fu, yakuman, rules) }
}

/** Most points, then a true yakuman before a counted one, then most han, then most fu. */
function isBetter(a: Valued, b: Valued): boolean {
  return (a.base - b.base || a.yakuman - b.yakuman || a.han - b.han || a.fu - b.fu) > 0
}

/**
 * Tries the winning tile in every group of every reading that holds it. Returns nothing if none has a yaku.
 * `melds` is how many it has, `tiles` are all of its tiles, and `bonus` the han from its bonus tiles.
 */
export function bestReading(
  readings: readonly Reading[],
  melds: number,
  closed: boolean,
  win: number,
  tiles: Counts,
  setting: Setting,
  bonus: number,
): Valued | undefined {
  let best: Valued | undefined
  for (let index = 0; index < readings.length; index++) {
    const reading = readings[index]!
    for (let place = 0; place < reading.length - melds; place++) {
      const group = reading[place]!
      const wait = waitShape(reading, group, win)
      if (!wait) continue
      const groups = wait === 'shanpon' && setting.stated & RON ? reading.with(place, group | OPEN) : reading
      const valued = valueOf(groups, factsOf(groups, wait, win, tiles, closed, setting), setting, bonus)
      if (valued && (!best || isBetter(valued, best))) best = valued
    }
  }
  return best
}
