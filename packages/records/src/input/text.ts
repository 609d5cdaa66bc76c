import { unicodeText } from '@tilemark/shared'
import { Inflate, Z_SYNC_FLUSH } from 'pako'
import { RecordError } from '../error.ts'
import { refusalOfBytes } from './refusals.ts'

export interface RecordText {
  readonly text: string
  /** Whether it is from a gzip file that ends before its checksum. */
  readonly isCut: boolean
}

const LARGEST_MB = 32
const LARGEST = LARGEST_MB * 2 ** 20

function checkSize(size: number, when = ''): void {
  if (size > LARGEST) throw new RecordError(`The record is over ${LARGEST_MB} MB${when}. Split it into its games.`)
}

/** As much as the bytes hold, since they may be cut off. */
function gunzip(bytes: Uint8Array): { bytes: Uint8Array; isCut: boolean } {
  const chunks: Uint8Array[] = []
  let size = 0
  const stream = new Inflate()
  stream.onData = (chunk) => {
    chunks.push(chunk)
    size += chunk.length
    checkSize(size, ' once unzipped')
  }
  if (!stream.push(bytes, Z_SYNC_FLUSH)) {
    throw new RecordError(`The file is gzip, but damaged (${stream.msg}). Download it again.`)
  }
  const whole = new Uint8Array(size)
  let end = 0
  for (const chunk of chunks) {
    whole.set(chunk, end)
    end += chunk.length
  }
  return { bytes: whole, isCut: !stream.ended }
}

/** Half a character at the end is let go, since a record may be cut off. */
function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })
  } catch {
    return undefined
  }
}

export function textOf(input: Uint8Array | string, encoding: string | undefined): RecordText {
  checkSize(input.length)
  if (typeof input === 'string') return { text: input, isCut: false }
  const { bytes, isCut } = input[0] === 0x1f && input[1] === 0x8b ? gunzip(input) : { bytes: input, isCut: false }
  const text = unicodeText(bytes, true) ?? (encoding && decodeAs(encoding, bytes))
  if (text === undefined) throw new RecordError(refusalOfBytes(bytes, encoding))
  return { text, isCut }
}

/** Unlike `decodeURIComponent`, it takes a stray `%` and a cut-off character. */
export function percentDecoded(text: string): string {
  return text.replace(/%[%\da-f]+/gi, (run) => new URLSearchParams(`=${run}`).get('')!)
}
