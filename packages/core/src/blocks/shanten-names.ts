import { distanceOf, goneOf, improvingOf } from '../analysis/distance.ts'
import { placingsOf } from '../efficiency/shape-names.ts'
import { requireWaiting } from '../situation/position.ts'
import { type Counts, kindsIn, plus } from '../tiles/counts.ts'
import type { ShapeName } from '../types/analysis.ts'
import type { ShantenName } from '../types/blocks.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { takeOut } from './parts.ts'

/** A part that has any of these names. */
type Part = readonly ShapeName[]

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
}

/** The more specific first. */
const ROWS: Readonly<Record<ShantenName, Row>> = {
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
  const { hand, held, setting } = requireWaiting(given, situation)
  const gone = goneOf(hand, setting.rules.players)
  const shanten = distanceOf(held, gone, hand.goal) - 1
  const fitting = SHANTEN_NAMES.filter((name) => {
    const row = ROWS[name]
    const sets = (hand.goal % 5) - row.unfinished
    return row.shanten === shanten && sets >= 0 && holdsAll(held, [...Array<Part>(sets).fill(SET), ...row.parts])
  })
  const outlook = (tiles: Counts): string =>
    String([distanceOf(tiles, gone, hand.goal), improvingOf(tiles, gone, hand.goal)])
  const hasSpareTile = (): boolean => kindsIn(held).some((kind) => outlook(plus(held, kind, -1)) === outlook(held))
  return fitting.filter((name) =>
    name === 'headless' ? !fitting.includes('sticky') : name !== 'plain' || hasSpareTile(),
  )
}
