import { OPEN } from '../tiles/groups.ts'
import type { WaitShape } from '../types/hand.ts'
import type { FuItem, YakuId } from '../types/score.ts'
import { type Bonus, CLOSED, type Facts, type WinningHand, factsOf } from './facts.ts'
import { countFu } from './fu.ts'
import { basePoints } from './payment.ts'
import { type Reading, waitShape } from './readings.ts'
import { ORDINARY, type Row, YAKUMAN } from './yaku.ts'

/** A reading with a place for the winning tile, and what it is worth. */
export interface Valued {
  readonly groups: readonly number[]
  readonly wait: WaitShape
  /** Each yaku's han or, when `yakuman` is above 0, its multiple of a yakuman. */
  readonly yaku: YakuList
  readonly han: number
  readonly fu: number
  readonly fuItems: readonly FuItem[]
  readonly yakuman: number
  readonly base: number
}

export type YakuList = Partial<Record<YakuId, number>>

interface Candidates {
  readonly ordinary: readonly Row[]
  readonly yakuman: readonly Row[]
}

/** The rows that some traits allow. Hands share few sets of traits, so they are kept. */
const candidates = /* @__PURE__ */ new Map<number, Candidates>()

function learnCandidates(traits: number): Candidates {
  const isAllowed = ({ needs = 0, open }: Row): unknown => !(needs & ~traits) && (open || traits & CLOSED)
  const allowed = { ordinary: ORDINARY.filter(isAllowed), yakuman: YAKUMAN.filter(isAllowed) }
  candidates.set(traits, allowed)
  return allowed
}

function valueIn(row: Row, { closed }: Facts): number {
  return closed ? row.closed : row.open!
}

function withFu(groups: readonly number[], facts: Facts, yaku: YakuList, han: number, yakuman: number): Valued {
  const { wait, closed, setting } = facts
  const fuItems: FuItem[] = []
  const fu = countFu(groups, wait, closed, setting, fuItems)
  return { groups, wait, yaku, han, fu, fuItems, yakuman, base: basePoints(han, fu, yakuman, setting.rules) }
}

function asYakuman(rows: readonly Row[], groups: readonly number[], facts: Facts): Valued | undefined {
  const { doubleYakuman, stackedYakuman, maxYakuman } = facts.setting.rules
  const yaku: YakuList = {}
  let paid = 0
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!
    if (row.test && !row.test(facts)) continue
    const multiple = (yaku[row.id] = doubleYakuman ? valueIn(row, facts) : 1)
    paid = stackedYakuman ? paid + multiple : Math.max(paid, multiple)
  }
  return paid ? withFu(groups, facts, yaku, 0, Math.min(paid, maxYakuman)) : undefined
}

function asOrdinary(rows: readonly Row[], groups: readonly number[], facts: Facts, bonus: Bonus): Valued | undefined {
  const yaku: YakuList = {}
  let han = 0
  let alone: Row | undefined
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!
    if (row.test && !row.test(facts)) continue
    if (row.alone) alone = row
    else han += yaku[row.id] = valueIn(row, facts)
  }
  if (han) han += addBonus(yaku, bonus)
  if (alone && han < alone.closed) return withFu(groups, facts, { [alone.id]: alone.closed }, alone.closed, 0)
  return han ? withFu(groups, facts, yaku, han, 0) : undefined
}

/** Lists the bonus tiles after the yaku, and returns their han. */
export function addBonus(yaku: YakuList, { dora, red, ura, kita }: Bonus): number {
  if (dora) yaku.dora = dora
  if (red) yaku['aka-dora'] = red
  if (ura) yaku['ura-dora'] = ura
  if (kita) yaku.kita = kita
  return dora + red + ura + kita
}

function valueOf(groups: readonly number[], facts: Facts, bonus: Bonus): Valued | undefined {
  const { yakuman, ordinary } = candidates.get(facts.traits) ?? learnCandidates(facts.traits)
  const best = yakuman.length > 0 ? asYakuman(yakuman, groups, facts) : undefined
  return best ?? asOrdinary(ordinary, groups, facts, bonus)
}

/** Most points, then a true yakuman before a counted one, then most han, then most fu. */
function isBetter(a: Valued, b: Valued): boolean {
  return (a.base - b.base || a.yakuman - b.yakuman || a.han - b.han || a.fu - b.fu) > 0
}

/** Tries the winning tile in every group of every reading that holds it. Returns nothing if none has a yaku. */
export function bestReading(readings: readonly Reading[], hand: WinningHand): Valued | undefined {
  let best: Valued | undefined
  for (let index = 0; index < readings.length; index++) {
    const reading = readings[index]!
    for (let place = 0; place < reading.length - hand.melds; place++) {
      const group = reading[place]!
      const wait = waitShape(reading, group, hand.win)
      if (!wait) continue
      const groups = wait === 'shanpon' && hand.setting.ron ? reading.with(place, group | OPEN) : reading
      const valued = valueOf(groups, factsOf(hand, groups, wait), hand.bonus)
      if (valued && (!best || isBetter(valued, best))) best = valued
    }
  }
  return best
}
