// A goal and a hand's melds, as the few families of complete hands that are worth searching.
import { WHOLE_HAND, goneOf } from '../analysis/distance.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Counts, LOWEST_RUN, DIGIT_BITS, hasFifth, noCounts } from '../tiles/counts.ts'
import { KIND, OPEN, PAIR, RUN, SINGLE, TRIPLET, TYPE, isQuad } from '../tiles/groups.ts'
import { EAST, KINDS, suitOf } from '../tiles/kinds.ts'
import type { Goal } from '../types/goal.ts'
import { type Form, type GroupTest, YAKU_GOALS, type YakuGoal, thirteenOrphans } from './yaku-goals.ts'

const ALL_FORMS: readonly Form[] = ['sets', 'pairs', 'orphans']

/** A concealed group, with its tiles as one suit's digits. */
export interface Part {
  readonly group: number
  readonly suit: number
  readonly tiles: number
}

/** The concealed groups that a complete hand must hold, and how many more are free. */
export interface Core {
  readonly parts: readonly Part[]
  readonly sets: number
  readonly pairs: number
  /** How many of the free sets may be runs. */
  readonly runs: number
}

/** Complete hands that hold one of the `cores`, and choose the rest from `sets` and `pairs`. */
export interface Plan {
  readonly cores: readonly Core[]
  readonly sets: readonly Part[]
  readonly pairs: readonly Part[]
}

const isRun = (group: number): boolean => (group & TYPE) === RUN
const isPair = (group: number): boolean => (group & TYPE) === PAIR
const isSet = (group: number): boolean => !isPair(group) && (group & TYPE) !== SINGLE

function partOf(group: number): Part {
  const suit = suitOf(group & KIND)
  const digits = isRun(group) ? LOWEST_RUN : isSet(group) ? 3 : isPair(group) ? 2 : 1
  return { group, suit, tiles: digits << (DIGIT_BITS * ((group & KIND) - 9 * suit)) }
}

function everyGroup(): number[] {
  const groups: number[] = []
  for (let kind = 0; kind < KINDS; kind++) {
    groups.push(kind | TRIPLET, kind | PAIR)
    if (kind < EAST && kind % 9 < 7) groups.push(kind | RUN)
  }
  return groups
}

/** The groups of `wanted` that are left once each of `held` has stood for one. */
function beyond(wanted: readonly number[], held: readonly number[]): number[] {
  const rest = [...wanted]
  for (const group of held) if (rest.includes(group)) rest.splice(rest.indexOf(group), 1)
  return rest
}

/** Each list of groups that gives all the rows. One set may serve several: 123m is in sanshoku and in iipeikou. */
function requiredBy(rows: readonly YakuGoal[], { setting }: CountedPosition): (readonly number[])[] {
  let lists: (readonly number[])[] = [[]]
  for (const { requires } of rows) {
    const ways = requires?.(setting) ?? [[]]
    const joined = lists.flatMap((list) => ways.map((way) => [...list, ...beyond(way, list)]))
    lists = joined.filter((list) => list.filter(isSet).length <= 4)
  }
  return lists
}

function allowedBy(rows: readonly YakuGoal[], { setting }: CountedPosition): GroupTest[] {
  let tests: GroupTest[] = [() => true]
  for (const { allows } of rows) {
    if (allows) tests = tests.flatMap((one) => allows(setting).map((other) => (group) => one(group) && other(group)))
  }
  return tests
}

function copiesExist(parts: readonly Part[], gone: Counts): boolean {
  const used = noCounts()
  return parts.every(({ suit, tiles }) => !hasFifth(gone[suit]! + (used[suit]! += tiles)))
}

function coresOf(form: Form, rows: readonly YakuGoal[], position: CountedPosition): Core[] {
  const { melds, goal } = position.hand
  if (form !== 'sets' && goal !== WHOLE_HAND) return []
  if (form === 'pairs') return [{ parts: [], sets: 0, pairs: 7, runs: 0 }]
  if (form === 'orphans')
    return thirteenOrphans().map((all) => ({ parts: all.map(partOf), sets: 0, pairs: 0, runs: 0 }))

  const laid = melds.map((meld) => (isQuad(meld) ? (meld & KIND) | TRIPLET : meld & ~OPEN))
  const concealedTriplets = Math.max(0, ...rows.map((row) => row.concealedTriplets ?? 0))
  const spareSets = 4 - concealedTriplets - melds.filter((meld) => meld & OPEN).length
  return requiredBy(rows, position)
    .map((required) => beyond(required, laid))
    .map((groups) => ({
      parts: groups.map(partOf),
      sets: (goal % 5) - groups.filter(isSet).length,
      pairs: (goal >= 5 ? 1 : 0) - groups.filter(isPair).length,
      runs: spareSets - groups.filter(isRun).length,
    }))
    .filter(({ sets, pairs, runs }) => sets >= 0 && pairs >= 0 && runs >= 0)
}

/** No plan is left where the melds or the rules put the goal out of reach. */
export function plansOf({ yaku = [], standard }: Goal, position: CountedPosition): Plan[] {
  const { hand, setting } = position
  const rows = yaku.map((name) => YAKU_GOALS[name])
  if (rows.some(({ fits }) => fits?.(position) === false)) return []
  const gone = goneOf(hand, setting.rules.players)
  const cores = ALL_FORMS.filter((form) => form === 'sets' || !standard)
    .filter((form) => rows.every(({ forms = ['sets'] }) => forms.includes(form)))
    .flatMap((form) => coresOf(form, rows, position))
    .filter(({ parts }) => copiesExist(parts, gone))
  return allowedBy(rows, position)
    .filter((isAllowed) => hand.melds.every(isAllowed))
    .map((isAllowed) => {
      const free = everyGroup()
        .filter(isAllowed)
        .map(partOf)
        .filter(({ suit, tiles }) => !hasFifth(gone[suit]! + tiles))
      return {
        cores: cores.filter(({ parts }) => parts.every(({ group }) => isAllowed(group))),
        sets: free.filter(({ group }) => isSet(group)),
        pairs: free.filter(({ group }) => isPair(group)),
      }
    })
    .filter((plan) => plan.cores.length > 0)
}
