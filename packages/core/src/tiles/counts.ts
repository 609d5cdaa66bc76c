import { suitOf } from './kinds.ts'

/**
 * How many there are of each kind, as one integer a suit. Each rank is an octal digit, with the ones lowest, so
 * 1123m is 0o112. One addition or mask then works on a whole suit.
 */
export type Counts = [number, number, number, number]

/** One of each rank. Masks of ranks keep this layout. */
export const EACH_RANK = 0o111111111
export const EACH_HONOUR = 0o1111111
export const TERMINALS = 0o100000001
/** The ranks 2 to 8. */
export const SIMPLES = 0o011111110

export function noCounts(): Counts {
  return [0, 0, 0, 0]
}

export function countOf(counts: Counts, kind: number): number {
  const suit = suitOf(kind)
  return (counts[suit]! >> (3 * (kind - 9 * suit))) & 7
}

/** Adds copies of a kind, in place. */
export function add(counts: Counts, kind: number, copies: number): void {
  const suit = suitOf(kind)
  counts[suit]! += copies << (3 * (kind - 9 * suit))
}

/** A copy with more or fewer of a kind. */
export function plus(counts: Counts, kind: number, copies: number): Counts {
  const result: Counts = [counts[0], counts[1], counts[2], counts[3]]
  add(result, kind, copies)
  return result
}

export function sum(a: Counts, b: Counts): Counts {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}

/** The sum of a suit's digits: they are added in twos, and one multiplication adds those up in the top six bits. */
export function total(suit: number): number {
  return (Math.imul((suit & 0o707070707) + ((suit >> 3) & 0o707070707), 0o101010101) >> 24) & 63
}

/** The ranks of a suit with one copy or more. */
export function present(suit: number): number {
  return (suit | (suit >> 1) | (suit >> 2)) & EACH_RANK
}

/** The ranks of a suit with two copies or more. */
export function paired(suit: number): number {
  return ((suit >> 1) | (suit >> 2)) & EACH_RANK
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** The lowest rank, from 0, in a suit that is not empty. */
export function lowestRank(suit: number): number {
  return (lowestBit(suit) * 11) >> 5 // A third, rounded down.
}

/** The kinds that occur, ascending. */
export function kindsIn(counts: Counts): number[] {
  const kinds: number[] = []
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = present(counts[suit]!); rest; rest &= rest - 1) kinds.push(suit * 9 + lowestRank(rest))
  }
  return kinds
}
