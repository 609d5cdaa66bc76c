import { type Setting, inRiichi, isRareMoment } from '../situation/setting.ts'
import { type Counts, SIMPLES, TERMINALS, present } from '../tiles/counts.ts'
import { KIND, OPEN, PAIR, QUAD, RUN, SINGLE, TYPE } from '../tiles/groups.ts'
import { EAST, NONE, isOrphan } from '../tiles/kinds.ts'
import type { WaitShape } from '../types/hand.ts'
import { pairFu } from './fu.ts'

// Traits are a sieve: a bit each for a few coarse facts, which rule out most yaku before any test is called. A new
// yaku needs no new trait.
export const CLOSED = 1 << 0
export const IN_RIICHI = 1 << 1
export const TSUMO = 1 << 2
/** The first turn, the last tile, or a kan's tile. */
export const RARE_MOMENT = 1 << 3
export const PINFU_SHAPE = 1 << 4
export const SEVEN_PAIRS = 1 << 5
export const TWIN_RUNS = 1 << 6
/** Three runs that start three kinds apart, or nine. */
export const SPACED_RUNS = 1 << 7
/** Three or more. Quads count as triplets. */
export const THREE_TRIPLETS = 1 << 8
export const HONOUR_TRIPLET = 1 << 9
/** Of the three numbered suits it has one at most. */
export const ONE_SUIT = 1 << 10
export const HONOURS = 1 << 11
export const NO_HONOURS = 1 << 12
export const NO_TERMINALS = 1 << 13
export const NO_SIMPLES = 1 << 14
/** Every group holds a terminal or an honour, and one is a run. */
export const OUTSIDE = 1 << 15

/** In `runs` and `triplets`: the 1 of each suit. */
export const ONES = 1 | (1 << 9) | (1 << 18)
const OUTSIDE_RUNS = ONES | (ONES << 6)
const OUTSIDE_TRIPLETS = ONES | (ONES << 8)

/** The han from each sort of bonus tile. */
export interface Bonus {
  readonly dora: number
  readonly red: number
  readonly ura: number
  readonly kita: number
}

export const NO_BONUS: Bonus = { dora: 0, red: 0, ura: 0, kita: 0 }

/** A complete hand, before it is read one way or another. */
export interface WinningHand {
  readonly setting: Setting
  /** All of its tiles, and the kind that it won on. */
  readonly tiles: Counts
  readonly win: number
  /** How many melds it has. */
  readonly melds: number
  readonly closed: boolean
  readonly bonus: Bonus
}

/** What the yaku ask about, derived once for each reading of a hand and place of its winning tile. */
export interface Facts extends Pick<WinningHand, 'setting' | 'tiles' | 'win' | 'closed'> {
  readonly traits: number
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

/** The kinds in a mask that have two more after them, each `step` further on. */
export function threeSpaced(mask: number, step: number): number {
  return mask & (mask >> step) & (mask >> (2 * step))
}

/** The traits that all readings share. */
function traitsOf({ setting, tiles, closed }: WinningHand): number {
  const ranks = present(tiles[0] | tiles[1] | tiles[2])
  return (
    (closed ? CLOSED : 0) |
    (inRiichi(setting) ? IN_RIICHI : 0) |
    (setting.tsumo ? TSUMO : 0) |
    (isRareMoment(setting) ? RARE_MOMENT : 0) |
    (Math.max(tiles[0], tiles[1], tiles[2]) === tiles[0] + tiles[1] + tiles[2] ? ONE_SUIT : 0) |
    (tiles[3] ? HONOURS : NO_HONOURS) |
    (ranks & TERMINALS ? 0 : NO_TERMINALS) |
    (ranks & SIMPLES ? 0 : NO_SIMPLES)
  )
}

export function factsOf(hand: WinningHand, groups: readonly number[], wait: WaitShape): Facts {
  const { setting, tiles, win, closed } = hand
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
  let traits = traitsOf(hand)
  if (threeSpaced(runs, 3) | threeSpaced(runs, 9)) traits |= SPACED_RUNS
  if (groups.length === 5 && runCount < 2) traits |= THREE_TRIPLETS
  if (groups.length === 7) traits |= SEVEN_PAIRS
  if (runCount === 4 && wait === 'ryanmen' && !pairFu(pair, setting)) traits |= PINFU_SHAPE
  if (twinRuns) traits |= TWIN_RUNS
  if (honours) traits |= HONOUR_TRIPLET
  const inside = (runs & ~OUTSIDE_RUNS) | (triplets & ~OUTSIDE_TRIPLETS)
  if (!inside && runs && isOrphan(pair)) traits |= OUTSIDE
  // prettier-ignore
  return { setting, tiles, win, closed, traits, wait, runs, triplets, honours, twinRuns, concealedTriplets, quads, pair }
}
