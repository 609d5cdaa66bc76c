// How far one suit is from each goal: 0 to 4 sets, without a pair and with one.
//
// The search walks up the ranks and builds every goal at once. It tracks 18 cases: how many runs are still open from
// two ranks below and from one (at most two each, since three alike are three triplets), and whether the pair is
// placed. For each it has the most held tiles that such a goal can keep, for 0 to 4 sets, in five 6-bit lanes.
//
// Most suits pass through the same tables of 18, so each table is kept with the steps that lead on from it. That makes
// an automaton, built as it is used, and a suit that was never seen mostly costs nine look-ups.
import { DIGIT, DIGIT_BITS } from '../tiles/counts.ts'

/** The distance to a goal that the tiles left in the game cannot make. */
export const UNREACHABLE = 15

const LANE_BITS = 6
const LANE = 31
/** Lanes start here, and no goal keeps 16 tiles, so a lane without this bit has no goal. */
const START = 16
const EACH_LANE = 0b000001_000001_000001_000001_000001
const ALL_LANES = LANE * EACH_LANE
/** The top bit of each lane, which stays clear so that a subtraction can borrow from it. */
const GUARDS = (LANE + 1) * EACH_LANE
const REACHED = START * EACH_LANE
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
  const lanes = ((value + kept * EACH_LANE) << (LANE_BITS * sets)) & ALL_LANES
  const higher = ((lanes | GUARDS) - table[to]!) & ((lanes & REACHED) << 1)
  const mask = higher - (higher >> (LANE_BITS - 1))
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
      const lane = (table[pair]! >> (LANE_BITS * sets)) & LANE
      distances.push(lane ? 3 * sets + 2 * pair - (lane - START) : UNREACHABLE)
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
    start = stateOf([START])
  }
  let state = start
  for (let rank = 0; rank < (honours ? 7 : 9); rank++, held >>= DIGIT_BITS, gone >>= DIGIT_BITS) {
    const startsRuns = !honours && rank < 7
    const step = 10 * (gone & DIGIT) + 2 * (held & DIGIT) + (startsRuns ? 1 : 0)
    state = state.next[step] ??= advance(state, held & DIGIT, 4 - (gone & DIGIT), startsRuns ? 2 : 0)
  }
  return (state.distances ??= distancesOf(state))
}
