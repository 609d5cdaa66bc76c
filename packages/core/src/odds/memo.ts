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
}

/** `room` is a power of two. The memo grows when it is full. */
export function newMemo(room: number): Memo {
  return { buckets: new Int32Array(room), entries: new Int32Array(ENTRY * room), size: 0 }
}

/** An empty memo in the arrays of an old one. */
export function emptied({ buckets, entries }: Memo): Memo {
  return { buckets: buckets.fill(0), entries, size: 0 }
}

function bucketOf(buckets: Int32Array, a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0x2c1b3c6d)
  return mixed >>> Math.clz32(buckets.length - 1)
}

export function recall({ buckets, entries }: Memo, a: number, b: number, c: number): number {
  for (let entry = buckets[bucketOf(buckets, a, b, c)]!; entry !== 0; entry = entries[entry + BEFORE]!) {
    if (entries[entry] === a && entries[entry + 1] === b && entries[entry + 2] === c) return entries[entry + VALUE]!
  }
  return UNKNOWN
}

function link({ buckets, entries }: Memo, entry: number): void {
  const bucket = bucketOf(buckets, entries[entry]!, entries[entry + 1]!, entries[entry + 2]!)
  entries[entry + BEFORE] = buckets[bucket]!
  buckets[bucket] = entry
}

function grow(memo: Memo): void {
  const { buckets, entries } = newMemo(4 * memo.buckets.length)
  entries.set(memo.entries)
  memo.buckets = buckets
  memo.entries = entries
  for (let entry = ENTRY; entry <= ENTRY * memo.size; entry += ENTRY) link(memo, entry)
}

/** Adds a key that the memo lacks, and returns the value. */
export function remember(memo: Memo, a: number, b: number, c: number, value: number): number {
  if (memo.size + 1 === memo.buckets.length) grow(memo)
  const { entries } = memo
  const entry = ENTRY * ++memo.size
  entries[entry] = a
  entries[entry + 1] = b
  entries[entry + 2] = c
  entries[entry + VALUE] = value
  link(memo, entry)
  return value
}
