import { detectEncoding } from '@tilemark/mjt/host'

/** Far beyond the longest tag. The rest of such a line is not kept, and what is kept gets the error for its length. */
const LONGEST_LINE = 1 << 16

/** A stream's lines, a chunk's worth at a time, in constant memory. */
export async function* readLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  let unfinished = ''
  for await (const text of decodeStream(stream)) {
    const lines = (unfinished + text).split(/\r?\n/)
    unfinished = lines.pop()!.slice(0, LONGEST_LINE)
    yield lines
  }
  if (unfinished !== '') yield [unfinished]
}

async function* decodeStream(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let first = Buffer.alloc(0)
  for await (const chunk of stream) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true })
      continue
    }
    first = Buffer.concat([first, chunk])
    // One byte may be half of a byte-order mark.
    if (first.length === 1 && first[0]! >= 0xfe) continue
    decoder = new TextDecoder(detectEncoding(first).encoding)
    yield decoder.decode(first, { stream: true })
  }
  yield decoder ? decoder.decode() : first.toString()
}
