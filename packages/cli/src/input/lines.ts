import { unicodeEncoding } from '@tilemark/shared'
import { decode, EncodingError, TextDecoder } from './encoding.ts'

/** Far beyond the longest tag. The rest of such a line is not kept, and what is kept gets the error for its length. */
const LONGEST_LINE = 1 << 16
const PLAIN = /^[ -~]*$/

/** A stream's lines, a chunk's worth at a time, in constant memory. A line that can't be decoded is its error. */
export async function* readLines(
  stream: AsyncIterable<Uint8Array>,
  encoding: string | undefined,
): AsyncGenerator<(string | EncodingError)[]> {
  function decodeLine(bytes: string): string | EncodingError {
    if (PLAIN.test(bytes) || bytes.length >= LONGEST_LINE) return bytes
    try {
      return decode(Buffer.from(bytes, 'latin1'), 'This line', encoding).text
    } catch (error) {
      if (error instanceof EncodingError) return error
      throw error
    }
  }
  let unfinished = ''
  for await (const chunk of withNarrowLineEnds(stream, encoding)) {
    const lines = (unfinished + chunk.toString('latin1')).split(/\r?\n/)
    unfinished = lines.pop()!.slice(0, LONGEST_LINE)
    yield lines.map(decodeLine)
  }
  if (unfinished !== '') yield [decodeLine(unfinished)]
}

/** Turns UTF-16 into UTF-8. In every other encoding, a line ends at the same byte. */
async function* withNarrowLineEnds(stream: AsyncIterable<Uint8Array>, named = 'utf-8'): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let bytes = Buffer.alloc(0)
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk])
    // One byte may be half of a byte-order mark.
    if (!decoder && bytes.length === 1 && bytes[0]! >= 0xfe) continue
    decoder ??= new TextDecoder(unicodeEncoding(bytes) === 'utf-8' ? named : unicodeEncoding(bytes))
    yield decoder.encoding.startsWith('utf-16') ? Buffer.from(decoder.decode(bytes, { stream: true })) : bytes
    bytes = Buffer.alloc(0)
  }
  yield decoder ? Buffer.from(decoder.decode()) : bytes
}
