// A profile is the ten distances of one suit, or of several together. Hundreds of thousands of suits share a few
// hundred profiles, so each gets a number, and the sum of two is looked up. The idea is Nyanten's.
import { UNREACHABLE } from './suit-distance.ts'

export const MAX_PROFILES = 512

function tableByProfile(length: number): Uint16Array {
  return new Uint16Array(length * MAX_PROFILES)
}

/** Profile 0 is not used, so that 0 can mean "not known yet". */
export const numbers = /* @__PURE__ */ new Map<number, number>()
const distances = /* @__PURE__ */ tableByProfile(10)
const sums = /* @__PURE__ */ tableByProfile(MAX_PROFILES)

export function forgetProfiles(): void {
  numbers.clear()
  sums.fill(0)
}

export function numberOf(profile: readonly number[]): number {
  let key = 0
  for (let goal = 0; goal < 10; goal++) key = key * 16 + profile[goal]!
  let number = numbers.get(key)
  if (!number) {
    numbers.set(key, (number = numbers.size + 1))
    distances.set(profile, 10 * number)
  }
  return number
}

/** The tiles that a profile lacks for a goal: its number of sets, plus 5 with a pair. */
export function distanceTo(profile: number, goal: number): number {
  return distances[10 * profile + goal]!
}

function learnSum(a: number, b: number): number {
  const profile: number[] = []
  for (let goal = 0; goal < 10; goal++) {
    let least = UNREACHABLE
    // One takes a part of the goal, and the other the rest.
    for (let part = 0; part <= goal; part++) {
      const distance = part % 5 > goal % 5 ? least : distances[10 * a + part]! + distances[10 * b + goal - part]!
      if (distance < least) least = distance
    }
    profile.push(least)
  }
  return (sums[a * MAX_PROFILES + b] = sums[b * MAX_PROFILES + a] = numberOf(profile))
}

export function sumOf(a: number, b: number): number {
  return sums[a * MAX_PROFILES + b] || learnSum(a, b)
}
