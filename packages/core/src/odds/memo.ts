// A hash table from three integers to one, in typed arrays. A `Map` would need a string for such a key.

export const UNKNOWN = -1

// An entry is five integers: the key, the value, and the entry before it in its bucket. Entry 0 ends every chain.
const VALUE = 3
const BEFORE = 4
const ENTRY = 5

export interface Memo {
  /** The last entry of each bucket. */
  buckets: Int32Array
  entries: Int32Array
  size: number
  /** The buckets in use. A small search keeps to a few, which stay in the processor's cache. */
  room: number
}

const FIRST_ROOM = 2048

/** `length` is a power of two. The memo takes larger arrays when these are full. */
export function newMemo(length: number): Memo {
  return { buckets: new Int32Array(length), entries: new Int32Array(ENTRY * length), size: 0, room: FIRST_ROOM }
}

/** An empty memo in the arrays of an old one. */
export function emptied({ buckets, entries }: Memo): Memo {
  return { buckets: buckets.fill(0, 0, FIRST_ROOM), entries, size: 0, room: FIRST_ROOM }
}

const bucketOf = (room: number, a: number, b: number, c: number): number => {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0x2c1b3c6d)
  return mixed >>> Math.clz32(room - 1)
}

export const recall = ({ buckets, entries, room }: Memo, a: number, b: number, c: number): number => {
  for (let entry = buckets[bucketOf(room, a, b, c)]!; entry !== 0; entry = entries[entry + BEFORE]!) {
    if (entries[entry] === a && entries[entry + 1] === b && entries[entry + 2] === c) return entries[entry + VALUE]!
  }
  return UNKNOWN
}

const link = ({ buckets, entries, room }: Memo, entry: number): void => {
  const bucket = bucketOf(room, entries[entry]!, entries[entry + 1]!, entries[entry + 2]!)
  entries[entry + BEFORE] = buckets[bucket]!
  buckets[bucket] = entry
}

function grow(memo: Memo): void {
  memo.room *= 4
  if (memo.room > memo.buckets.length) {
    const { buckets, entries } = newMemo(memo.room)
    entries.set(memo.entries)
    memo.buckets = buckets
    memo.entries = entries
  } else memo.buckets.fill(0, 0, memo.room)
  for (let entry = ENTRY; entry <= ENTRY * memo.size; entry += ENTRY) link(memo, entry)
}

/** Adds a key that the memo lacks, and returns the value. */
export const remember = (memo: Memo, a: number, b: number, c: number, value: number): number => {
  if (memo.size + 1 === memo.room) grow(memo)
  const { entries } = memo
  const entry = ENTRY * ++memo.size
  entries[entry] = a
  entries[entry + 1] = b
  entries[entry + 2] = c
  entries[entry + VALUE] = value
  link(memo, entry)
  return value
}
