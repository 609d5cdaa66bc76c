import {
  type Counts,
  EACH_HONOUR,
  EACH_RANK,
  TERMINALS,
  countOf,
  kindsIn,
  lowestRank,
  present,
  total,
} from '../tiles/counts.ts'
import { KIND, PAIR, RUN, SINGLE, TRIPLET, TYPE } from '../tiles/groups.ts'
import { EAST, NONE } from '../tiles/kinds.ts'
import type { WaitShape } from '../types/hand.ts'

/** One way to split the concealed tiles of a complete hand into groups, ascending. */
export type Reading = readonly number[]

/** The groups taken so far, on the way down. */
const taken = [0, 0, 0, 0, 0]

/**
 * Every copy of the lowest tile left must go into the pair, a triplet or runs that start on it. Choosing the first two
 * fixes the number of runs, so no reading is found twice.
 */
function split(tiles: Counts, suit: number, rest: number, pairSuit: number, depth: number, found: Reading[]): void {
  while (rest === 0) {
    if (++suit === 4) return void found.push(taken.slice(0, depth))
    rest = tiles[suit]!
  }
  const rank = lowestRank(rest)
  const kind = suit * 9 + rank
  const here = rest >> (3 * rank)
  const count = here & 7
  const room = kind < EAST ? Math.min((here >> 3) & 7, (here >> 6) & 7) : 0
  for (let triplet = count >= 3 ? 1 : 0; triplet >= 0; triplet--) {
    for (let pair = suit === pairSuit ? 1 : 0; pair >= 0; pair--) {
      const runs = count - 3 * triplet - 2 * pair
      if (runs < 0 || runs > room) continue
      let next = depth
      if (triplet) taken[next++] = kind | TRIPLET
      if (pair) taken[next++] = kind | PAIR
      for (let run = 0; run < runs; run++) taken[next++] = kind | RUN
      split(tiles, suit, (here - count - runs * 0o110) << (3 * rank), pair ? NONE : pairSuit, next, found)
    }
  }
}

/** All readings of some concealed tiles: none if they are not complete. Without a pair they are read as sets alone. */
export function readingsOf(tiles: Counts): Reading[] {
  const found: Reading[] = []
  let size = 0
  let pairSuit = NONE
  let splits = true
  for (let suit = 0; suit < 4; suit++) {
    const count = total(tiles[suit]!)
    size += count
    if (count % 3 === 2 && pairSuit === NONE) pairSuit = suit
    else if (count % 3 !== 0) splits = false
  }
  if (splits) split(tiles, 0, tiles[0], pairSuit, 0, found)
  if (size < 14) return found

  const [m, p, s, z] = tiles
  const sevenPairs = ((m | p | s | z) & ~(2 * EACH_RANK)) === 0
  const orphans = present(z) === EACH_HONOUR && [m, p, s].every((suit) => present(suit) === TERMINALS)
  if (sevenPairs || orphans) found.push(kindsIn(tiles).map((kind) => kind | (countOf(tiles, kind) > 1 ? PAIR : SINGLE)))
  return found
}

/** The wait that a tile ends by completing a group of a reading, or nothing if the group doesn't hold it. */
export function waitShape(reading: Reading, group: number, kind: number): WaitShape | undefined {
  const type = group & TYPE
  const place = kind - (group & KIND)
  if (type === RUN) {
    if (place === 1) return 'kanchan'
    if (place !== 0 && place !== 2) return undefined
    return kind % 9 === (place ? 2 : 6) ? 'penchan' : 'ryanmen'
  }
  if (place !== 0) return undefined
  if (reading.length === 13) return type === PAIR ? 'kokushi-13' : 'kokushi'
  return type === PAIR ? 'tanki' : 'shanpon'
}
