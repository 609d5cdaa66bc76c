// The waits that a hand can have, apart from what it holds besides.
import { EAST, KINDS } from '../tiles/kinds.ts'

/** A `pair` is one half of a wait on two pairs. */
export type WaitForm = 'three-sided' | 'two-sided' | 'closed' | 'edge' | 'pair' | 'single'

export interface PossibleWait {
  readonly form: WaitForm
  /** The kinds that make it, ascending. A pair has its kind twice. */
  readonly held: readonly number[]
  /** The kinds that finish it. */
  readonly on: readonly number[]
}

/** How far a number tile is from the nearer end of its suit: 0 for a terminal, and 4 for a five. */
export function fromEnd(kind: number): number {
  return Math.min(kind % 9, 8 - (kind % 9))
}

/** In ranks from 0, as they stand lowest in a suit, and how many places they have from there up. */
function patterns(): [WaitForm, held: number[], on: number[], places: number][] {
  return [
    ['three-sided', [1, 2, 3, 4, 5], [0, 3, 6], 3],
    ['two-sided', [1, 2], [0, 3], 6],
    ['closed', [0, 2], [1], 7],
    ['edge', [0, 1], [2], 1],
    ['edge', [7, 8], [6], 1],
  ]
}

export function possibleWaits(): PossibleWait[] {
  const waits: PossibleWait[] = []
  for (const [form, held, on, places] of patterns()) {
    for (let first = 0; first < EAST; first++) {
      const moved = (rank: number): number => first + rank
      if (first % 9 < places) waits.push({ form, held: held.map(moved), on: on.map(moved) })
    }
  }
  for (let kind = 0; kind < KINDS; kind++) {
    waits.push({ form: 'pair', held: [kind, kind], on: [kind] }, { form: 'single', held: [kind], on: [kind] })
  }
  return waits
}
