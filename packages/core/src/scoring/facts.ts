import * as Field from '../situation/fields.ts'
import type { Setting } from '../situation/read.ts'
import { type Counts, SIMPLES } from '../tiles/counts.ts'
import { KIND, OPEN, PAIR, QUAD, RUN, SINGLE, TYPE } from '../tiles/groups.ts'
import { EAST, NONE, isOrphan } from '../tiles/kinds.ts'
import type { WaitShape } from '../types/hand.ts'
import { pairFu } from './fu.ts'

// Traits: the facts that are one bit. The circumstances, from riichi to renhou and tsumo, keep their bits as fields.
const CIRCUMSTANCES = 0x3ff | Field.TSUMO
export const PINFU_SHAPE = 0x400
export const SEVEN_PAIRS = 0x800
export const TWIN_RUNS = 0x1000
/** Three or more. Quads count as triplets. */
export const THREE_RUNS = 0x2000
export const THREE_TRIPLETS = 0x4000
export const HONOUR_TRIPLET = 0x8000
/** Of the three numbered suits it has one at most. */
export const ONE_SUIT = 0x10000
export const HONOURS = 0x20000
export const NO_HONOURS = 0x40000
export const NO_TERMINALS = 0x80000
export const NO_SIMPLES = 0x100000
/** Every group holds a terminal or an honour, and one is a run. */
export const OUTSIDE = 0x200000
export const CLOSED = 0x800000

/** A mask of ranks times this is that mask in every suit of `runs` or `triplets`. */
export const EVERY_SUIT = 0x40201

/** What the yaku ask about, derived once for each reading of a hand and place of its winning tile. */
export interface Facts {
  readonly traits: number
  readonly setting: Setting
  readonly closed: boolean
  /** All of the hand's tiles, and the kind that it won on. */
  readonly tiles: Counts
  readonly win: number
  readonly wait: WaitShape
  /** Bit k marks a run that starts at kind k, or a triplet of it. Suits lie nine bits apart. */
  readonly runs: number
  readonly triplets: number
  /** Triplets of honours: East is bit 0, the red dragon bit 6. */
  readonly honours: number
  /** Pairs of identical runs. */
  readonly twinRuns: number
  readonly concealedTriplets: number
  readonly quads: number
  readonly pair: number
}

function traitsOfTiles(tiles: Counts): number {
  const ranks = tiles[0] | tiles[1] | tiles[2]
  return (
    (Math.max(tiles[0], tiles[1], tiles[2]) === tiles[0] + tiles[1] + tiles[2] ? ONE_SUIT : 0) |
    (tiles[3] ? HONOURS : NO_HONOURS) |
    (ranks & ~(7 * SIMPLES) ? 0 : NO_TERMINALS) |
    (ranks & (7 * SIMPLES) ? 0 : NO_SIMPLES)
  )
}

export function factsOf(
  groups: readonly number[],
  wait: WaitShape,
  win: number,
  tiles: Counts,
  closed: boolean,
  setting: Setting,
): Facts {
  let runs = 0
  let runCount = 0
  let unmatchedRuns = 0
  let twinRuns = 0
  let triplets = 0
  let honours = 0
  let concealedTriplets = 0
  let quads = 0
  let pair = NONE
  for (let index = 0; index < groups.length; index++) {
    const group = groups[index]!
    const kind = group & KIND
    const type = group & TYPE
    if (type === RUN) {
      twinRuns += (unmatchedRuns >> kind) & 1
      unmatchedRuns ^= 1 << kind
      runs |= 1 << kind
      runCount++
    } else if (type === PAIR) pair = kind
    else if (type !== SINGLE) {
      if (kind < EAST) triplets |= 1 << kind
      else honours |= 1 << (kind - EAST)
      if (!(group & OPEN)) concealedTriplets++
      if (type === QUAD) quads++
    }
  }
  let traits = (setting.stated & CIRCUMSTANCES) | traitsOfTiles(tiles) | (closed ? CLOSED : 0)
  if (groups.length === 5) traits |= runCount > 2 ? THREE_RUNS : runCount < 2 ? THREE_TRIPLETS : 0
  if (groups.length === 7) traits |= SEVEN_PAIRS
  if (runCount === 4 && wait === 'ryanmen' && !pairFu(pair, setting)) traits |= PINFU_SHAPE
  if (twinRuns) traits |= TWIN_RUNS
  if (honours) traits |= HONOUR_TRIPLET
  const inside = (runs & ~(0b1000001 * EVERY_SUIT)) | (triplets & ~(0b100000001 * EVERY_SUIT))
  if (!inside && runs && isOrphan(pair)) traits |= OUTSIDE
  return {
    traits,
    setting,
    closed,
    tiles,
    win,
    wait,
    runs,
    triplets,
    honours,
    twinRuns,
    concealedTriplets,
    quads,
    pair,
  }
}
