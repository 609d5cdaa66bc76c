// The arrays that a search begins with. A small search would spend a fifth of its time on getting new ones, so one that
// has ended hands them on. A table that outgrows its array takes a larger one, which is not handed on.
import { MAX_REACH, MAX_SUITS } from './bounds.ts'
import { MAX_GOALS } from './goals.ts'
import { type Memo, newMemo } from './memo.ts'
import { type Waiting, newWaiting } from './model.ts'
import { PAYMENT_PLACES } from './payments.ts'
import { ROW } from './suits.ts'

/** The most hands on a search's path, of 13 tiles or of 14. */
const DEPTH = MAX_REACH + 2
/** Each tile may be drawn, and called from the left and from elsewhere. One of them may be called in four ways. */
const MOVES_OF_A_HAND = 3 * 37 + 4 + 14

export interface Room {
  readonly figures: Float32Array
  readonly suitRows: Int32Array
  readonly suits: Memo
  readonly hands: Memo
  readonly values: Memo
  readonly waitKeys: Memo
  readonly payments: Int32Array
  // The stacks of the search's path.
  readonly goals: Int32Array
  readonly distances: Int32Array
  readonly moveCurves: Int32Array
  readonly moveTiles: Int32Array
  readonly moveCopies: Float64Array
  readonly waiting: readonly Waiting[]
}

let spare: Room | undefined

export function takeRoom(): Room {
  const room = spare ?? {
    figures: new Float32Array(1 << 22),
    suitRows: new Int32Array(ROW * MAX_SUITS),
    suits: newMemo(1 << 13),
    hands: newMemo(1 << 17),
    values: newMemo(1 << 15),
    waitKeys: newMemo(1 << 13),
    payments: new Int32Array(PAYMENT_PLACES),
    goals: new Int32Array(2 * DEPTH * MAX_GOALS),
    distances: new Int32Array(2 * DEPTH * MAX_GOALS),
    moveCurves: new Int32Array(DEPTH * MOVES_OF_A_HAND),
    moveTiles: new Int32Array(DEPTH * MOVES_OF_A_HAND),
    moveCopies: new Float64Array(DEPTH * MOVES_OF_A_HAND),
    waiting: Array.from({ length: DEPTH }, newWaiting),
  }
  spare = undefined
  return room
}

export function handOn(room: Room): void {
  spare = room
}
