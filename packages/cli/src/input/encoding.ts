import { isUtf8 } from 'node:buffer'
import type { Format } from '@tilemark/check'
import { detectEncoding } from '@tilemark/mjt/host'

export interface Decoded {
  readonly text: string
  /** A name that `TextDecoder` knows. */
  readonly encoding: string
  /** Whether the file is not Unicode and doesn't say what it is. */
  readonly guessed: boolean
}

const DECLARATION = /<(?:meta\s[^>]*?charset|\?xml\s[^>]*?encoding)\s*=\s*["']?\s*([\w:.-]+)/i
const DECLARED_WITHIN = 4096

/** Reads Unicode, then what HTML or XML declares, then the two old encodings that mahjong is written in. */
export function decode(bytes: Uint8Array, format: Format): Decoded {
  const { encoding, bom } = detectEncoding(bytes)
  const as = (name: string, guessed = false): Decoded => ({ text: decodeAs(name, bytes), encoding: name, guessed })
  if (bom || encoding !== 'utf-8' || isUtf8(bytes)) return as(encoding)
  const declared = format === 'html' || format === 'mediawiki-xml' ? declaredEncoding(bytes) : undefined
  if (declared) return as(declared)

  // A few broken bytes among many good sequences are damage, not another encoding.
  const damaged = as('utf-8', true)
  const broken = damaged.text.split('\uFFFD').length - 1
  if ((damaged.text.match(/[^\0-\x7f\uFFFD]/g)?.length ?? 0) > 2 * broken) return damaged
  const japanese = as('shift_jis', true)
  return /[ぁ-ヶ]/.test(japanese.text) && !japanese.text.includes('\uFFFD') ? japanese : as('windows-1252', true)
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses the curly quotes.
  const decoder = new TextDecoder(encoding)
  return encoding === 'utf-8' ? decoder.decode(bytes) : decoder.decode(bytes, { stream: true }) + decoder.decode()
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const label = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, DECLARED_WITHIN)))?.[1]
  try {
    const encoding = label && new TextDecoder(label).encoding
    // A declaration that could be read byte by byte is not UTF-16, whatever it says.
    return encoding?.startsWith('utf-16') ? undefined : encoding
  } catch {
    return undefined
  }
}
