// Shapes as lists of kinds, and taking them out of some tiles.
import { type Counts, add, countOf, noCounts } from '../tiles/counts.ts'

export type Kinds = readonly number[]

/** A picture may have any number of copies. Those past the fourth are left out. */
export function countsOf(kinds: Kinds): Counts {
  const counts = noCounts()
  for (const kind of kinds) if (countOf(counts, kind) < 4) add(counts, kind, 1)
  return counts
}

/** The tiles that are left without as much of a part as they have, and how many of its tiles they lack. */
export function takeOut(tiles: Counts, part: Kinds): { rest: Counts; lacking: number } {
  const rest: Counts = [...tiles]
  let lacking = 0
  for (const kind of part) {
    if (countOf(rest, kind) > 0) add(rest, kind, -1)
    else lacking++
  }
  return { rest, lacking }
}
