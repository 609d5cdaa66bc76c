import { RON } from '../situation/fields.ts'
import type { Setting } from '../situation/read.ts'
import type { Counts } from '../tiles/counts.ts'
import { OPEN } from '../tiles/groups.ts'
import type { WaitShape } from '../types/hand.ts'
import type { YakuId } from '../types/score.ts'
import { type Facts, factsOf } from './facts.ts'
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
  readonly yakuman: number
  readonly base: number
}

function matchRows(rows: readonly Row[], facts: Facts): number {
  let matches = 0
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!
    if ((facts.closed || row.open) && row.test(facts)) matches |= 1 << index
  }
  return matches
}

/** Adds up the matched rows' values, and writes each into `list` if there is one. */
export function addRows(rows: readonly Row[], matches: number, facts: Facts, list?: YakuList): number {
  const single = rows === YAKUMAN && !facts.rules.doubleYakuman
  const stacks = rows === ORDINARY || facts.rules.stackedYakuman
  let sum = 0
  for (let rest = matches; rest; rest &= rest - 1) {
    const row = rows[31 - Math.clz32(rest & -rest)]!
    const value = single ? 1 : facts.closed ? row.closed : row.open!
    sum = stacks ? sum + value : Math.max(sum, value)
    if (list) list[row.id] = value
  }
  return sum
}

export type YakuList = Partial<Record<YakuId, number>>

function valueOf(groups: readonly number[], facts: Facts, setting: Setting, bonus: number): Valued | undefined {
  const { rules } = setting
  let rows = matchRows(YAKUMAN, facts)
  const yakuman = Math.min(addRows(YAKUMAN, rows, facts), rules.maxYakuman)
  let han = 0
  if (!yakuman) {
    const matches = matchRows(ORDINARY, facts)
    if (!matches) return undefined
    rows = matches & ~RENHOU_ALONE
    han = rows && addRows(ORDINARY, rows, facts) + bonus
    if (matches & RENHOU_ALONE && han < 5) [rows, han] = [RENHOU_ALONE, 5]
  }
  const fu = countFu(groups, facts.wait, facts.closed, setting)
  return { groups, facts, rows, han, fu, yakuman, base: basePoints(han, fu, yakuman, rules) }
}

/** Most points, then a true yakuman before a counted one, then most han, then most fu. */
function isBetter(a: Valued, b: Valued): boolean {
  return (a.base - b.base || a.yakuman - b.yakuman || a.han - b.han || a.fu - b.fu) > 0
}

/**
 * Tries the winning tile in every group of every reading that holds it. Returns nothing if none has a yaku.
 * `tiles` are all of the hand's, and `bonus` the han from its bonus tiles.
 */
export function bestReading(
  readings: readonly Reading[],
  melds: readonly number[],
  win: number,
  tiles: Counts,
  setting: Setting,
  bonus: number,
): Valued | undefined {
  let closed = true
  for (const meld of melds) if (meld & OPEN) closed = false
  let best: Valued | undefined
  for (const reading of readings) {
    for (let place = 0; place < reading.length; place++) {
      const wait: WaitShape | undefined = waitShape(reading, reading[place]!, win)
      if (!wait || (place > 0 && reading[place] === reading[place - 1])) continue
      const groups = [...reading, ...melds]
      if (wait === 'shanpon' && setting.stated & RON) groups[place]! |= OPEN
      const valued = valueOf(groups, factsOf(groups, wait, win, tiles, closed, setting), setting, bonus)
      if (valued && (!best || isBetter(valued, best))) best = valued
    }
  }
  return best
}
