// Where to look for each yaku. A row only narrows the search: the scorer's own test says whether a hand has the yaku.
import { pairFu } from '../scoring/fu.ts'
import { readingsOf } from '../scoring/readings.ts'
import type { CountedPosition } from '../situation/position.ts'
import type { Setting } from '../situation/setting.ts'
import { type Counts, EACH_HONOUR, TERMINALS, kindsIn, plus } from '../tiles/counts.ts'
import { KIND, PAIR, RUN, TRIPLET, TYPE, isQuad } from '../tiles/groups.ts'
import { EAST, WHITE, isOrphan, suitOf } from '../tiles/kinds.ts'
import type { GoalYaku } from '../types/goal.ts'
import type { YakuId } from '../types/score.ts'

export type Form = 'sets' | 'pairs' | 'orphans'
export type GroupTest = (group: number) => boolean

export interface YakuGoal {
  /** The yaku that give it. By default, the one of its own name. */
  readonly family?: readonly YakuId[]
  /** By default, four sets and a pair. */
  readonly forms?: readonly Form[]
  /** Every group of the hand passes one and the same of these tests. */
  readonly allows?: (setting: Setting) => readonly GroupTest[]
  /** The hand holds all groups of one of these lists. */
  readonly requires?: (setting: Setting) => readonly (readonly number[])[]
  /** The fewest of its sets that are concealed triplets. */
  readonly concealedTriplets?: number
  /** What the melds must be, beyond allowed groups. */
  readonly fits?: (position: CountedPosition) => boolean
}

const SUITS = [0, 1, 2]
const WINDS = [27, 28, 29, 30]
const DRAGONS = [31, 32, 33]
/** 23468s and the green dragon. */
const GREEN = [19, 20, 21, 23, 25, 32]
/** 1112345678999. */
const GATES = 0o311111113
const SETS_OR_PAIRS: readonly Form[] = ['sets', 'pairs']

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index)
const isRun: GroupTest = (group) => (group & TYPE) === RUN
const kindsOf = (group: number): number[] => (isRun(group) ? [0, 1, 2] : [0]).map((step) => (group & KIND) + step)
const isTerminal = (kind: number): boolean => kind < EAST && isOrphan(kind)
const triplet = (kind: number): number => kind | TRIPLET
const allRuns = (): number[] => upTo(EAST).filter((kind) => kind % 9 < 7)

function madeOf(test: (kind: number) => boolean): GroupTest {
  return (group) => kindsOf(group).every(test)
}

function holding(test: (kind: number) => boolean): GroupTest {
  return (group) => kindsOf(group).some(test)
}

function anyTriplet(kinds: readonly number[]): number[][] {
  return kinds.map((kind) => [triplet(kind)])
}

/** Triplets of all these kinds, or of all but one, which is the pair. */
function littleOrBig(kinds: readonly number[]): number[][] {
  return [kinds.map(triplet), ...kinds.map((pair) => kinds.map((kind) => kind | (kind === pair ? PAIR : TRIPLET)))]
}

/** The readings of thirteen tiles with one more of any of them. */
function withAnyOf(tiles: Counts): (readonly number[])[] {
  return kindsIn(tiles).flatMap((kind) => readingsOf(plus(tiles, kind, 1)))
}

export function thirteenOrphans(): (readonly number[])[] {
  return withAnyOf([TERMINALS, TERMINALS, TERMINALS, EACH_HONOUR])
}

function nineGates(): (readonly number[])[] {
  return SUITS.flatMap((suit) => withAnyOf([0, 0, 0, 0].with(suit, GATES) as Counts))
}

const kansIn = ({ hand }: CountedPosition): number => hand.melds.filter(isQuad).length

// prettier-ignore
export const YAKU_GOALS: Readonly<Record<GoalYaku, YakuGoal>> = {
  pinfu: { allows: (setting) => [(group) => isRun(group) || ((group & TYPE) === PAIR && !pairFu(group & KIND, setting))] },
  tanyao: { forms: SETS_OR_PAIRS, allows: () => [madeOf((kind) => !isOrphan(kind))], fits: ({ hand, setting }) => hand.closed || setting.rules.openTanyao },
  iipeikou: { family: ['iipeikou', 'ryanpeikou'], requires: () => allRuns().map((run) => [run, run]) },
  yakuhai: { family: ['haku', 'hatsu', 'chun', 'seat-wind', 'round-wind'], requires: ({ seat, round }) => anyTriplet([...DRAGONS, EAST + seat, EAST + round]) },
  dragon: { family: ['haku', 'hatsu', 'chun'], requires: () => anyTriplet(DRAGONS) },
  haku: { requires: () => anyTriplet([WHITE]) },
  hatsu: { requires: () => anyTriplet([WHITE + 1]) },
  chun: { requires: () => anyTriplet([WHITE + 2]) },
  'seat-wind': { requires: ({ seat }) => anyTriplet([EAST + seat]) },
  'round-wind': { requires: ({ round }) => anyTriplet([EAST + round]) },
  chiitoitsu: { forms: ['pairs'] },
  chanta: { family: ['chanta', 'junchan', 'honroutou'], forms: SETS_OR_PAIRS, allows: () => [holding(isOrphan)] },
  ittsu: { requires: () => SUITS.map((suit) => [0, 3, 6].map((rank) => 9 * suit + rank)) },
  sanshoku: { requires: () => upTo(7).map((rank) => SUITS.map((suit) => 9 * suit + rank)) },
  'sanshoku-doukou': { requires: () => upTo(9).map((rank) => SUITS.map((suit) => triplet(9 * suit + rank))) },
  sankantsu: { family: ['sankantsu', 'suukantsu'], fits: (position) => kansIn(position) >= 3 },
  toitoi: { allows: () => [(group) => !isRun(group)] },
  sanankou: { family: ['sanankou', 'suuankou', 'suuankou-tanki'], concealedTriplets: 3 },
  shousangen: { family: ['shousangen', 'daisangen'], requires: () => littleOrBig(DRAGONS) },
  honroutou: { forms: SETS_OR_PAIRS, allows: () => [madeOf(isOrphan)] },
  ryanpeikou: { requires: () => allRuns().flatMap((low, index, runs) => runs.slice(index).map((high) => [low, low, high, high])) },
  junchan: { family: ['junchan', 'chinroutou'], allows: () => [holding(isTerminal)] },
  honitsu: { family: ['honitsu', 'chinitsu'], forms: SETS_OR_PAIRS, allows: () => SUITS.map((suit) => madeOf((kind) => kind >= EAST || suitOf(kind) === suit)) },
  chinitsu: { forms: SETS_OR_PAIRS, allows: () => SUITS.map((suit) => madeOf((kind) => suitOf(kind) === suit)) },
  kokushi: { family: ['kokushi', 'kokushi-13'], forms: ['orphans'] },
  'kokushi-13': { forms: ['orphans'] },
  suuankou: { family: ['suuankou', 'suuankou-tanki'], concealedTriplets: 4 },
  'suuankou-tanki': { concealedTriplets: 4 },
  daisangen: { requires: () => [DRAGONS.map(triplet)] },
  shousuushii: { family: ['shousuushii', 'daisuushii'], requires: () => littleOrBig(WINDS) },
  daisuushii: { requires: () => [WINDS.map(triplet)] },
  tsuuiisou: { forms: SETS_OR_PAIRS, allows: () => [madeOf((kind) => kind >= EAST)] },
  ryuuiisou: { allows: () => [madeOf((kind) => GREEN.includes(kind))] },
  chinroutou: { allows: () => [madeOf(isTerminal)] },
  chuuren: { family: ['chuuren', 'junsei-chuuren'], requires: nineGates },
  'junsei-chuuren': { requires: nineGates },
  suukantsu: { fits: (position) => kansIn(position) === 4 },
}

/** The yaku that can be goals. */
export const GOAL_YAKU: readonly GoalYaku[] = /* @__PURE__ */ Object.keys(YAKU_GOALS) as GoalYaku[]
