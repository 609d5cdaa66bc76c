// The arrays that a search begins with. A small search would spend a fifth of its time on getting new ones, so one that
// has ended hands them on. A table that outgrows its array takes a larger one, which is not handed on.
import { type Memo, newMemo } from './memo.ts'

export interface Room {
  readonly figures: Float32Array
  readonly suitRows: Int32Array
  readonly suits: Memo
  readonly hands: Memo
  readonly values: Memo
  readonly waitKeys: Memo
}

let spare: Room | undefined

export function takeRoom(): Room {
  const room = spare ?? {
    figures: new Float32Array(1 << 21),
    suitRows: new Int32Array(1 << 19),
    suits: newMemo(1 << 13),
    hands: newMemo(1 << 17),
    values: newMemo(1 << 15),
    waitKeys: newMemo(1 << 13),
  }
  spare = undefined
  return room
}

export function handOn(room: Room): void {
  spare = room
}
