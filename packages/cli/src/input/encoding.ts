import { isUtf8 } from 'node:buffer'
import type { Format } from '@tilemark/check'
import { decodeAs, detectEncoding, guessLegacyEncoding } from '@tilemark/shared'
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer'

export interface Decoded {
  readonly text: string
  /** A name that `TextDecoder` knows. */
  readonly encoding: string
  /** Whether the file is not Unicode and doesn't say what it is. */
  readonly guessed: boolean
}

const DECLARED_WITHIN = 4096

/** Reads Unicode, then what HTML or XML declares, and else guesses. */
export function decode(bytes: Uint8Array, format: Format): Decoded {
  const { encoding, bom } = detectEncoding(bytes)
  const as = (name: string, guessed = false): Decoded => ({ text: decodeAs(name, bytes), encoding: name, guessed })
  if (bom || encoding !== 'utf-8' || isUtf8(bytes)) return as(encoding)
  const declared = format === 'html' || format === 'mediawiki-xml' ? declaredEncoding(bytes) : undefined
  return declared ? as(declared) : as(guessLegacyEncoding(bytes), true)
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const sniffer = new Sniffer({ maxBytes: DECLARED_WITHIN })
  sniffer.write(bytes)
  try {
    return sniffer.resultType === ResultType.DEFAULT ? undefined : new TextDecoder(sniffer.encoding).encoding
  } catch {
    return undefined // Node lacks a few of the web's encodings.
  }
}
