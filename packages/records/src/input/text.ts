import { decodeText } from '@tilemark/shared'
import { Gunzip } from 'fflate'
import { RecordError } from '../error.ts'

const LARGEST_MB = 32
const LARGEST = LARGEST_MB * 2 ** 20
/** Deflate packs about 1,000 to 1 at best, so a step overshoots the limit by 4 MB at most. */
const STEP = 4096

function checkSize(size: number, when = ''): void {
  if (size > LARGEST) throw new RecordError(`The record is over ${LARGEST_MB} MB${when}. Split it into its games.`)
}

/** As much as the bytes hold, since they may be cut off. */
function gunzip(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = []
  let size = 0
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk)
    size += chunk.length
  })
  for (let start = 0; start < bytes.length; start += STEP) {
    try {
      stream.push(bytes.subarray(start, start + STEP))
    } catch {
      throw new RecordError('The file is gzip, but damaged. Download it again.')
    }
    checkSize(size, ' once unzipped')
  }
  const whole = new Uint8Array(size)
  let end = 0
  for (const chunk of chunks) {
    whole.set(chunk, end)
    end += chunk.length
  }
  return whole
}

export function textOf(input: Uint8Array | string): string {
  checkSize(input.length)
  if (typeof input === 'string') return input
  return decodeText(input[0] === 0x1f && input[1] === 0x8b ? gunzip(input) : input)
}

/** Unlike `decodeURIComponent`, it takes a stray `%` and a cut-off character. */
export function percentDecoded(text: string): string {
  return text.replace(/%[%\da-f]+/gi, (run) => new URLSearchParams(`=${run}`).get('')!)
}
