// A profile is the ten distances of one suit, or of several together. Hundreds of thousands of suits share a few
// hundred profiles, so each gets a number, and both a suit's profile and the sum of two are looked up. The idea is
// Nyanten's. Nothing is computed ahead, and nothing about a whole hand is kept.
import { UNREACHABLE, suitDistances } from './suit-distance.ts'

const SLOT_BITS = 18
const MAX_SUITS = 200_000
const HONOURS_FLAG = 1 << 27

/** Ten for each profile. Profile 0 is not used, so that 0 can mean "not known yet". */
const distances = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
const profiles = /* @__PURE__ */ new Map<number, number>()
/** `sums[a][b]` is the profile of both together. */
const sums: number[][] = [[]]

/** An open-addressed table, 3 MiB from the first use on. A slot is a suit's held tiles, its gone tiles, its profile. */
let slots = /* @__PURE__ */ new Int32Array(0)
let suits = 0

function numbered(profile: readonly number[]): number {
  let key = 0
  for (const distance of profile) key = key * 16 + distance
  let number = profiles.get(key)
  if (number === undefined) {
    profiles.set(key, (number = sums.push([]) - 1))
    distances.push(...profile)
  }
  return number
}

function learnSuit(held: number, gone: number, honours: boolean, slot: number): number {
  if (slots.length === 0 || suits === MAX_SUITS) {
    slots = new Int32Array(3 << SLOT_BITS)
    suits = 0
    return suitProfile(held, gone, honours)
  }
  suits++
  slots[slot] = held
  slots[slot + 1] = honours ? gone | HONOURS_FLAG : gone
  return (slots[slot + 2] = numbered(suitDistances(held, gone, honours)))
}

/** The profile of a suit's concealed tiles, of which the copies in `gone` can't be drawn. */
export function suitProfile(held: number, gone: number, honours: boolean): number {
  const limits = honours ? gone | HONOURS_FLAG : gone
  const table = slots
  let slot = 3 * (Math.imul(held ^ Math.imul(limits, 0x2c1b3c6d), 0x9e3779b1) >>> (32 - SLOT_BITS))
  for (;;) {
    const profile = table[slot + 2]
    if (!profile) return learnSuit(held, gone, honours, slot)
    if (table[slot] === held && table[slot + 1] === limits) return profile
    slot = (slot + 3) % (3 << SLOT_BITS)
  }
}

function learnSum(a: number, b: number): number {
  const profile = new Array<number>(10).fill(UNREACHABLE)
  for (let i = 0; i < 10; i++) {
    // Goals add up while they hold four sets and one pair at most.
    for (let j = 0; i + j < 10; j++) {
      if ((i % 5) + (j % 5) < 5) profile[i + j] = Math.min(profile[i + j]!, distanceTo(a, i) + distanceTo(b, j))
    }
  }
  return (sums[a]![b] = sums[b]![a] = numbered(profile))
}

export function sumOf(a: number, b: number): number {
  return sums[a]![b] ?? learnSum(a, b)
}

/** The tiles that a profile lacks for a goal: its number of sets, plus 5 with a pair. */
export function distanceTo(profile: number, goal: number): number {
  return distances[10 * profile + goal]!
}
