import { suitOfFace } from '../notation/faces.ts'
import { isRedFace, suitOf } from './kinds.ts'

/**
 * How many there are of each kind, as one integer a suit. Each rank is an octal digit, with the ones lowest, so
 * 1123m is 0o112. One addition or mask then works on a whole suit.
 */
export type Counts = [number, number, number, number]

export const DIGIT_BITS = 3
/** All bits of the lowest digit. A mask of ranks times this covers those ranks' whole digits. */
export const DIGIT = 7

/** One of each rank. Masks of ranks keep this layout. */
export const EACH_RANK = 0o111111111
export const EACH_HONOUR = 0o1111111
export const TERMINALS = 0o100000001
/** The ranks 2 to 8. */
export const SIMPLES = 0o011111110
/** One each of the three lowest ranks. */
export const LOWEST_RUN = 0o111

const EVERY_OTHER_DIGIT = 0o707070707
/** Multiplying by it gathers five sums of six bits in the topmost of them. */
const GATHER_SUMS = 0o101010101

export function noCounts(): Counts {
  return [0, 0, 0, 0]
}

// The smallest helpers are constants: V8 checks at every call that a declared function has not been replaced.

/** The digit at a place, from 0: of a suit, the copies of that rank. */
export const digitAt = (digits: number, place: number): number => (digits >> (DIGIT_BITS * place)) & DIGIT

/** A 1 in that digit: of a suit, one copy of that rank. */
export const oneAt = (place: number): number => 1 << (DIGIT_BITS * place)

export function countOf(counts: Counts, kind: number): number {
  const suit = suitOf(kind)
  return digitAt(counts[suit]!, kind - 9 * suit)
}

/** Adds copies of a kind, in place. */
export function add(counts: Counts, kind: number, copies: number): void {
  const suit = suitOf(kind)
  counts[suit]! += copies << (DIGIT_BITS * (kind - 9 * suit))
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

/** The sum of a suit's digits: they are added in twos, and one multiplication adds those up. */
export const total = (suit: number): number => {
  const inTwos = (suit & EVERY_OTHER_DIGIT) + ((suit >> DIGIT_BITS) & EVERY_OTHER_DIGIT)
  return (Math.imul(inTwos, GATHER_SUMS) >> 24) & 63
}

/** The ranks of a suit with one copy or more. */
export const present = (suit: number): number => (suit | (suit >> 1) | (suit >> 2)) & EACH_RANK

/** The ranks of a suit with two copies or more. */
export const paired = (suit: number): number => ((suit >> 1) | (suit >> 2)) & EACH_RANK

/** Whether a suit has more than four copies of a rank. */
export function hasFifth(suit: number): boolean {
  return ((suit >> 2) & (suit | (suit >> 1)) & EACH_RANK) !== 0
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits)

/** The lowest rank, from 0, in a suit that is not empty. */
export const lowestRank = (suit: number): number => (lowestBit(suit) * 11) >> 5 // A third, rounded down, without a division.

/** The kinds that occur, ascending. */
export function kindsIn(counts: Counts): number[] {
  const kinds: number[] = []
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = present(counts[suit]!); rest; rest &= rest - 1) kinds.push(suit * 9 + lowestRank(rest))
  }
  return kinds
}

/** How many tiles there are in all. */
export function sizeOf(counts: Counts): number {
  return total(counts[0]) + total(counts[1]) + total(counts[2]) + total(counts[3])
}

/** Whether each of the tiles is of a kind in `allowed`, which has one of each. */
export function holdsOnly(tiles: Counts, allowed: Counts): boolean {
  return tiles.every((suit, index) => (present(suit) & ~allowed[index]!) === 0)
}

/** Red fives are counted in one integer, with a digit for each suit. This is a face's share of it. */
export function redOf(face: number): number {
  return isRedFace(face) ? oneAt(suitOfFace(face)) : 0
}
