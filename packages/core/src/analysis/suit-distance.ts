// How far one suit is from each goal: 0 to 4 sets, without a pair and with one.
//
// The search walks up the ranks and builds every goal at once. Its state is how many runs are still open from one and
// from two ranks below (at most two each, since three alike are three triplets), and whether the pair is placed. Its
// value is the most held tiles that such a goal can keep, for 0 to 4 sets, in five lanes of six bits in one integer.

/** The distance to a goal that the tiles left in the game cannot make. */
export const UNREACHABLE = 15

const EACH_LANE = 0x1041041
const ALL_LANES = 0x1f7df7df
/** The top bit of each lane, which stays clear so that a subtraction can borrow from it. */
const GUARDS = 32 * EACH_LANE
/** Lanes start here, and no goal keeps 16 tiles, so a lower value means that there is no such goal. */
const REACHED = 16

/** Two tables of 18 states: for this rank and the next. */
const table = /* @__PURE__ */ new Int32Array(36)

function maxOfLanes(a: number, b: number): number {
  const atLeast = ((a | GUARDS) - b) & GUARDS
  const mask = atLeast - (atLeast >> 5)
  return (a & mask) | (b & ~mask)
}

function offer(state: number, value: number, kept: number, sets: number): void {
  table[state] = maxOfLanes(table[state]!, ((value + kept * EACH_LANE) << (6 * sets)) & ALL_LANES)
}

/**
 * The tiles that a suit lacks for each goal: `sets` without a pair, and `5 + sets` with one. No goal uses more copies
 * of a rank than `gone` leaves.
 */
export function suitDistances(held: number, gone: number, honours: boolean): number[] {
  table.fill(0)
  table[0] = REACHED
  const ranks = honours ? 7 : 9
  let here = 0
  for (let rank = 0; rank < ranks; rank++, held >>= 3, gone >>= 3) {
    const have = held & 7
    const copies = 4 - (gone & 7)
    const maxRuns = honours || rank > 6 ? 0 : 2
    const next = 18 - here
    for (let state = 0; state < 18; state++) {
      const value = table[here + state]!
      if (value === 0) continue
      table[here + state] = 0
      // A state is 6 × runs that end on this rank + 2 × runs that end on the next + the pair.
      const pair = state & 1
      const going = (state >> 1) % 3
      let used = ((state / 6) | 0) + going
      for (let runs = 0; runs <= maxRuns && used <= copies; runs++, used++) {
        const target = next + 6 * going + 2 * runs + pair
        offer(target, value, Math.min(used, have), runs)
        if (used + 2 <= copies && !pair) offer(target + 1, value, Math.min(used + 2, have), runs)
        if (used + 3 <= copies) offer(target, value, Math.min(used + 3, have), runs + 1)
      }
    }
    here = next
  }
  const distances: number[] = []
  for (let pair = 0; pair < 2; pair++) {
    for (let sets = 0; sets < 5; sets++) {
      const kept = ((table[here + pair]! >> (6 * sets)) & 31) - REACHED
      distances.push(kept < 0 ? UNREACHABLE : 3 * sets + 2 * pair - kept)
    }
  }
  return distances
}
