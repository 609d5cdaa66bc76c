// Whether a ready hand meets each part of a goal.
import { hasGoodWait, waitsOf } from '../efficiency/good-wait.ts'
import { bestReading } from '../scoring/best-reading.ts'
import { countBonus } from '../scoring/dora.ts'
import { type Facts, NO_BONUS, factsOf } from '../scoring/facts.ts'
import { LIMIT_BASES, pointsOf } from '../scoring/payment.ts'
import { lastingSetting } from '../scoring/range.ts'
import { readingsOf, waitShape } from '../scoring/readings.ts'
import { ORDINARY, type Row, YAKUMAN } from '../scoring/yaku.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Counts, digitAt, plus, sum, total } from '../tiles/counts.ts'
import type { Goal, GoalYaku } from '../types/goal.ts'
import type { Judge } from './search.ts'
import { YAKU_GOALS } from './yaku-goals.ts'

/** The rank of the fives, from 0. */
const FIVE = 4

/** The scorer's rows that give a yaku to this hand. An open hand has none for a closed yaku. */
export function familyOf(yaku: GoalYaku, { hand }: CountedPosition): Row[] {
  const ids: readonly string[] = YAKU_GOALS[yaku].family ?? [yaku]
  return [...ORDINARY, ...YAKUMAN].filter(({ id, open }) => ids.includes(id) && (open || hand.closed))
}

function gives({ needs = 0, test }: Row, facts: Facts): boolean {
  return !(needs & ~facts.traits) && (!test || Boolean(test(facts)))
}

/** The win may be a tsumo, so a triplet that it finishes is concealed. */
export function yakuJudge(yaku: readonly GoalYaku[], position: CountedPosition): Judge {
  const { hand, setting } = position
  const { melds, melded, closed } = hand
  const families = yaku.map((name) => familyOf(name, position))
  return (groups, concealed, win) => {
    const reading = [...groups, ...melds]
    const winning = { setting, tiles: sum(concealed, melded), win, melds: melds.length, closed, bonus: NO_BONUS }
    return groups.some((group) => {
      const wait = waitShape(reading, group, win)
      const facts = wait && factsOf(winning, reading, wait)
      return facts && families.every((family) => family.some((row) => gives(row, facts)))
    })
  }
}

export function goodWaitJudge(position: CountedPosition): Judge {
  return (_, concealed, win) => hasGoodWait(plus(concealed, win, -1), position)
}

/** What a hand brings to any ready hand that it becomes. */
interface Start {
  readonly held: Counts
  /** The red fives that may be among `held`. Any five that is still to be drawn is a plain one. */
  readonly reds: number
  /** The kinds that make a wait on them furiten. */
  readonly discarded: readonly number[]
}

export function valueJudge(value: NonNullable<Goal['value']>, position: CountedPosition, start: Start): Judge {
  const { melds, melded, closed, reds, heldReds } = position.hand
  const setting = { ...lastingSetting(position.setting), ron: true }
  const { rules, seat } = setting
  const ronOf = (base: number): number => pointsOf(base, seat === 0, false, rules)
  const least = typeof value === 'number' ? value : ronOf(LIMIT_BASES[value])
  const kita = rules.players === 3 ? setting.kita : 0

  const redsIn = (ready: Counts): number => {
    let red = total(reds - heldReds)
    for (let suit = 0; suit < 3; suit++) {
      red += Math.min(digitAt(start.reds, suit), digitAt(start.held[suit]!, FIVE), digitAt(ready[suit]!, FIVE))
    }
    return rules.redFives ? red : 0
  }
  const pays = (ready: Counts, win: number): boolean => {
    if (start.discarded.includes(win)) return false
    const concealed = plus(ready, win, 1)
    const tiles = sum(concealed, melded)
    const bonus = { dora: countBonus(setting, false, tiles, kita), red: redsIn(ready), ura: 0, kita }
    const best = bestReading(readingsOf(concealed, melds), { setting, tiles, win, melds: melds.length, closed, bonus })
    return best !== undefined && ronOf(best.base) >= least
  }
  return (_, concealed, win) => {
    const ready = plus(concealed, win, -1)
    // Most hands fail on the wait that is known already.
    return pays(ready, win) && waitsOf(ready, position).every((wait) => pays(ready, wait))
  }
}
