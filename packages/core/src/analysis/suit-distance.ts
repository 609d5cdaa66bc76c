// How far one suit is from each goal: 0 to 4 sets, without a pair and with one.
//
// The search walks up the ranks and builds every goal at once. It tracks 18 cases: how many runs are still open from
// two ranks below and from one (at most two each, since three alike are three triplets), and whether the pair is
// placed. For each it has the most held tiles that such a goal can keep, for 0 to 4 sets, in five 6-bit lanes.
//
// Most suits pass through the same tables of 18, so each table is kept with the steps that lead on from it. That makes
// an automaton, built as it is used, and a suit that was never seen mostly costs nine look-ups.

/** The distance to a goal that the tiles left in the game cannot make. */
export const UNREACHABLE = 15

const EACH_LANE = 0x1041041
const ALL_LANES = 0x1f7df7df
/** The top bit of each lane, which stays clear so that a subtraction can borrow from it. */
const GUARDS = 0x20820820
/** Lanes start at 16, and no goal keeps 16 tiles, so a lane without this bit has no goal. */
const REACHED = 0x10410410
const MAX_STATES = 8000

interface State {
  /** By case: 6 × runs that end on the next rank + 2 × runs that end on the one after + the pair. */
  readonly table: readonly number[]
  /** By what the next rank holds. */
  readonly next: State[]
  distances: readonly number[] | undefined
}

const states = /* @__PURE__ */ new Map<string, State>()
let start: State | undefined

function stateOf(table: readonly number[]): State {
  const key = table.join()
  if (!states.has(key)) states.set(key, { table, next: [], distances: undefined })
  return states.get(key)!
}

/** Raises each lane of a case to that of `value`, with more tiles kept and more sets made. */
function offer(table: number[], to: number, value: number, kept: number, sets: number): void {
  const lanes = ((value + kept * EACH_LANE) << (6 * sets)) & ALL_LANES
  const higher = ((lanes | GUARDS) - table[to]!) & ((lanes & REACHED) << 1)
  const mask = higher - (higher >> 5)
  table[to] = (lanes & mask) | (table[to]! & ~mask)
}

/** The state after a rank, of which `have` are held and `copies` exist. */
function advance(state: State, have: number, copies: number, maxRuns: number): State {
  const table = new Array<number>(18).fill(0)
  for (let from = 0; from < 18; from++) {
    const value = state.table[from]
    if (!value) continue
    const pair = from & 1
    const going = (from >> 1) % 3
    for (let runs = 0, used = ((from / 6) | 0) + going; runs <= maxRuns && used <= copies; runs++, used++) {
      const to = 6 * going + 2 * runs + pair
      offer(table, to, value, Math.min(used, have), runs)
      if (used + 2 <= copies && !pair) offer(table, to + 1, value, Math.min(used + 2, have), runs)
      if (used + 3 <= copies) offer(table, to, value, Math.min(used + 3, have), runs + 1)
    }
  }
  return stateOf(table)
}

function distancesOf({ table }: State): number[] {
  const distances: number[] = []
  for (let pair = 0; pair < 2; pair++) {
    for (let sets = 0; sets < 5; sets++) {
      const lane = (table[pair]! >> (6 * sets)) & 31
      distances.push(lane ? 3 * sets + 2 * pair - (lane - 16) : UNREACHABLE)
    }
  }
  return distances
}

/**
 * The tiles that a suit lacks for each goal: `sets` without a pair, and `5 + sets` with one. No goal uses more copies
 * of a rank than `gone` leaves.
 */
export function suitDistances(held: number, gone: number, honours: boolean): readonly number[] {
  if (!start || states.size > MAX_STATES) {
    states.clear()
    start = stateOf([16])
  }
  let state = start
  for (let rank = 0; rank < (honours ? 7 : 9); rank++, held >>= 3, gone >>= 3) {
    const startsRuns = !honours && rank < 7
    const step = 10 * (gone & 7) + 2 * (held & 7) + (startsRuns ? 1 : 0)
    state = state.next[step] ??= advance(state, held & 7, 4 - (gone & 7), startsRuns ? 2 : 0)
  }
  return (state.distances ??= distancesOf(state))
}
