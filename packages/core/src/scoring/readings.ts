import {
  type Counts,
  DIGIT_BITS,
  EACH_HONOUR,
  EACH_RANK,
  LOWEST_RUN,
  TERMINALS,
  countOf,
  digitAt,
  kindsIn,
  lowestRank,
  present,
  total,
} from '../tiles/counts.ts'
import { KIND, PAIR, RUN, SINGLE, TRIPLET, TYPE } from '../tiles/groups.ts'
import { NONE } from '../tiles/kinds.ts'
import type { WaitShape } from '../types/hand.ts'

/** One way to split the concealed tiles of a complete hand into groups, ascending, and then its melds. */
export type Reading = readonly number[]

/** The groups taken so far on the way down, and the melds. */
const taken = [0, 0, 0, 0, 0]

/**
 * Every copy of the lowest tile left must go into the pair, a triplet or runs that start on it, so a tile that is left
 * once can only start a run. Otherwise, choosing the first two fixes the number of runs, and no reading is found twice.
 */
function split(tiles: Counts, suit: number, rest: number, pairSuit: number, depth: number, found: number[][]): void {
  for (;;) {
    while (rest === 0) {
      if (++suit === 4) return void found.push([taken[0]!, taken[1]!, taken[2]!, taken[3]!, taken[4]!])
      rest = tiles[suit]!
    }
    const rank = lowestRank(rest)
    const kind = suit * 9 + rank
    const shift = DIGIT_BITS * rank
    const here = rest >> shift
    const count = digitAt(here, 0)
    const room = suit < 3 ? Math.min(digitAt(here, 1), digitAt(here, 2)) : 0
    if (count === 1 && room) {
      taken[depth++] = kind | RUN
      rest -= LOWEST_RUN << shift
      continue
    }
    for (let triplet = count >= 3 ? 1 : 0; triplet >= 0; triplet--) {
      for (let pair = suit === pairSuit ? 1 : 0; pair >= 0; pair--) {
        const runs = count - 3 * triplet - 2 * pair
        if (runs < 0 || runs > room) continue
        let next = depth
        if (triplet) taken[next++] = kind | TRIPLET
        if (pair) taken[next++] = kind | PAIR
        for (let run = 0; run < runs; run++) taken[next++] = kind | RUN
        const used = 3 * triplet + 2 * pair + runs * LOWEST_RUN
        split(tiles, suit, rest - (used << shift), pair ? NONE : pairSuit, next, found)
      }
    }
    return
  }
}

/** All readings of some concealed tiles: none if they are not complete. Without a pair they are read as sets alone. */
export function readingsOf(tiles: Counts, melds: readonly number[] = []): Reading[] {
  const found: number[][] = []
  let size = 0
  let pairSuit = NONE
  let splits = true
  for (let suit = 0; suit < 4; suit++) {
    const count = total(tiles[suit]!)
    size += count
    if (count % 3 === 2 && pairSuit === NONE) pairSuit = suit
    else if (count % 3 !== 0) splits = false
  }
  let groups = ((size + 2) / 3) | 0
  for (let index = 0; index < melds.length; index++) taken[groups++] = melds[index]!
  if (splits) split(tiles, 0, tiles[0], pairSuit, 0, found)
  if (groups < 5) for (const reading of found) reading.length = groups

  if (size === 14 && (isSevenPairs(tiles) || isThirteenOrphans(tiles))) found.push(pairsAndSingles(tiles))
  return found
}

function isSevenPairs(tiles: Counts): boolean {
  return ((tiles[0] | tiles[1] | tiles[2] | tiles[3]) & ~(2 * EACH_RANK)) === 0
}

function isThirteenOrphans(tiles: Counts): boolean {
  return present(tiles[3]) === EACH_HONOUR && tiles.slice(0, 3).every((suit) => present(suit) === TERMINALS)
}

function pairsAndSingles(tiles: Counts): number[] {
  const groups: number[] = []
  for (const kind of kindsIn(tiles)) groups.push(kind | (countOf(tiles, kind) > 1 ? PAIR : SINGLE))
  return groups
}

/** The wait that a tile ends by completing a group of a reading, or nothing if the group doesn't hold it. */
export function waitShape(reading: Reading, group: number, kind: number): WaitShape | undefined {
  const type = group & TYPE
  const place = kind - (group & KIND)
  if (place >>> 0 > 2) return undefined // As unsigned, a place below 0 is above 2.
  if (type === RUN) {
    if (place === 1) return 'kanchan'
    return kind % 9 === (place ? 2 : 6) ? 'penchan' : 'ryanmen'
  }
  if (place !== 0) return undefined
  if (reading.length === 13) return type === PAIR ? 'kokushi-13' : 'kokushi'
  return type === PAIR ? 'tanki' : 'shanpon'
}
