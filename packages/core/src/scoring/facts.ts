import type { Setting } from '../situation/read.ts'
import { type Counts, SIMPLES, present } from '../tiles/counts.ts'
import { KIND, OPEN, PAIR, QUAD, RUN, SINGLE, TYPE } from '../tiles/groups.ts'
import { EAST, NONE } from '../tiles/kinds.ts'
import type { WaitShape } from '../types/hand.ts'
import type { Ruleset } from '../types/situation.ts'
import { pairFu } from './fu.ts'

/** What the yaku ask about, derived once for each reading of a hand and place of its winning tile. */
export interface Facts {
  readonly stated: number
  readonly rules: Ruleset
  readonly seat: number
  readonly round: number
  readonly closed: boolean
  /** All of the hand's tiles, and the kind that it won on. */
  readonly tiles: Counts
  readonly win: number
  readonly wait: WaitShape
  /** How many of the three numbered suits it has. */
  readonly suits: number
  readonly hasHonours: boolean
  readonly hasTerminals: boolean
  readonly hasSimples: boolean
  /** Bit k marks a run that starts at kind k, or a triplet or quad of it. Suits lie nine bits apart. */
  readonly runs: number
  readonly triplets: number
  /** Triplets and quads of honours: East is bit 0, the red dragon bit 6. */
  readonly honours: number
  /** Pairs of identical runs. */
  readonly twinRuns: number
  readonly concealedTriplets: number
  readonly quads: number
  readonly pair: number
  readonly sevenPairs: boolean
  readonly pinfuShape: boolean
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
  let unmatchedRuns = 0
  let twinRuns = 0
  let triplets = 0
  let honours = 0
  let concealedTriplets = 0
  let quads = 0
  let pair = NONE
  for (const group of groups) {
    const kind = group & KIND
    const type = group & TYPE
    if (type === RUN) {
      if (unmatchedRuns & (1 << kind)) twinRuns++
      unmatchedRuns ^= 1 << kind
      runs |= 1 << kind
    } else if (type === PAIR) pair = kind
    else if (type !== SINGLE) {
      if (kind < EAST) triplets |= 1 << kind
      else honours |= 1 << (kind - EAST)
      if (!(group & OPEN)) concealedTriplets++
      if (type === QUAD) quads++
    }
  }
  const ranks = present(tiles[0] | tiles[1] | tiles[2])
  const { stated, rules, seat, round } = setting
  // prettier-ignore
  return {
    stated, rules, seat, round, closed, tiles, win, wait,
    suits: Math.sign(tiles[0]) + Math.sign(tiles[1]) + Math.sign(tiles[2]),
    hasHonours: tiles[3] !== 0,
    hasTerminals: (ranks & ~SIMPLES) !== 0,
    hasSimples: (ranks & SIMPLES) !== 0,
    runs, triplets, honours, twinRuns, concealedTriplets, quads, pair,
    sevenPairs: groups.length === 7,
    pinfuShape: wait === 'ryanmen' && !(triplets | honours) && pairFu(pair, setting) === 0,
  }
}
