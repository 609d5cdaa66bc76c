import { distanceOf, goneOf } from '../analysis/distance.ts'
import { plainMeasure } from '../efficiency/acceptance.ts'
import { placingsOf } from '../efficiency/shape-names.ts'
import { spareWhileWaiting } from '../efficiency/spare.ts'
import { ofWaiting } from '../goals/toward.ts'
import { requireWaiting } from '../situation/position.ts'
import type { Counts } from '../tiles/counts.ts'
import type { ShapeName } from '../types/analysis.ts'
import type { ShantenName } from '../types/blocks.ts'
import type { GoalYaku } from '../types/goal.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { takeOut } from './parts.ts'

/** A part that has any of these names. */
type Part = readonly ShapeName[]

const FULL_HAND = 13

const SET: Part = ['shuntsu', 'koutsu']
const PAIR: Part = ['toitsu']
const TWO_SIDED: Part = ['ryanmen']
const SUPPORTED: Part = ['ryanmen-toitsu']
const OF_A_RUN: Part = ['ryanmen', 'kanchan', 'penchan']
const BLOCK: Part = ['ryanmen', 'kanchan', 'penchan', 'toitsu']

interface Row {
  readonly shanten: number
  /** How many of the hand's sets are not finished. */
  readonly unfinished: number
  /** What it holds beside its finished sets. */
  readonly parts: readonly Part[]
  /** The yaku to each of which it is just as near. */
  readonly yaku?: readonly GoalYaku[]
}

/** The more specific first. */
const ROWS: Readonly<Record<ShantenName, Row>> = {
  golden: { shanten: 1, unfinished: 2, parts: [], yaku: ['sanshoku', 'ittsu'] },
  'perfect-1-shanten': { shanten: 1, unfinished: 2, parts: [PAIR, TWO_SIDED, SUPPORTED] },
  sticky: { shanten: 1, unfinished: 1, parts: [PAIR] },
  headless: { shanten: 1, unfinished: 1, parts: [OF_A_RUN] },
  'ryanmen-ryanmen': { shanten: 1, unfinished: 2, parts: [PAIR, TWO_SIDED, TWO_SIDED] },
  plain: { shanten: 1, unfinished: 2, parts: [PAIR, BLOCK, BLOCK] },
  'perfect-2-shanten': { shanten: 2, unfinished: 3, parts: [PAIR, TWO_SIDED, SUPPORTED, SUPPORTED] },
}

/** Every name that `shantenNames` gives. */
export const SHANTEN_NAMES = /* @__PURE__ */ Object.keys(ROWS) as readonly ShantenName[]

function holdsAll(tiles: Counts, [part, ...others]: readonly Part[]): boolean {
  if (!part) return true
  return part.flatMap(placingsOf).some((kinds) => {
    const { rest, lacking } = takeOut(tiles, kinds)
    return lacking === 0 && holdsAll(rest, others)
  })
}

/**
 * What players call a waiting hand at 1-shanten or 2-shanten, the most specific first. Many hands have no such name.
 * @throws {HandError}
 */
export function shantenNames(given: string | Hand, situation?: Situation): ShantenName[] {
  const position = requireWaiting(given, situation)
  const { hand, held, setting } = position
  const gone = goneOf(hand, setting.rules.players)
  const shanten = distanceOf(held, gone, hand.goal) - 1
  const fitting = SHANTEN_NAMES.filter((name) => {
    const row = ROWS[name]
    const sets = (hand.goal % 5) - row.unfinished
    if (row.shanten !== shanten || sets < 0 || (row.yaku && (hand.hidden > 0 || hand.size < FULL_HAND))) return false
    const isAsNear = (yaku: GoalYaku): boolean => ofWaiting({ yaku: [yaku] }, position).progress.shanten === shanten
    return holdsAll(held, [...Array<Part>(sets).fill(SET), ...row.parts]) && (row.yaku ?? []).every(isAsNear)
  })
  const hasSpareTile = (): boolean => spareWhileWaiting(held, plainMeasure({ gone, goal: hand.goal })).length > 0
  // Four in a row is two shapes as well as a set and a lone tile, but a hand with three sets and a pair is only sticky.
  const isOutranked = (name: ShantenName): boolean =>
    fitting.includes('sticky') && name !== 'sticky' && ROWS[name].parts.length > 0
  return fitting.filter((name) => !isOutranked(name) && (name !== 'plain' || hasSpareTile()))
}
