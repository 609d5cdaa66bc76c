// Node's own TextDecoder misreads parts of Big5, EUC-KR, GBK and Windows-1252.
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import type { Format } from '@tilemark/check'
import { NOT_TEXT, unicodeEncoding, unicodeText } from '@tilemark/shared'
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer'
import { UsageError } from '../command.ts'

export { TextDecoder }

export interface Decoded {
  readonly text: string
  /** A name that `TextDecoder` knows. */
  readonly encoding: string
}

/** Bytes that are no text in the encoding that they were read in. */
export class EncodingError extends UsageError {
  /** The text up to the first such byte. */
  readonly before: string

  constructor(message: string, before: string) {
    super(message)
    this.before = before
  }
}

const DECLARED_WITHIN = 4096

/**
 * Reads UTF-8, or by a byte-order mark. Anything else must be declared, as HTML and XML can, or be `named` by the user.
 * `subject` is what an error calls the bytes.
 */
export function decode(bytes: Uint8Array, subject: string, named?: string, format?: Format): Decoded {
  const [text, unicode] = [unicodeText(bytes), unicodeEncoding(bytes)]
  if (text !== undefined) return { text, encoding: unicode }
  const declared = format === 'html' || format === 'mediawiki-xml' ? declaredEncoding(bytes) : undefined
  const given = unicode === 'utf-8' ? (declared ?? named) : undefined
  if (given === undefined) throw refusal(bytes, subject, unicode)
  try {
    const decoder = new TextDecoder(given, { fatal: true })
    const decoded = { text: decoder.decode(bytes), encoding: decoder.encoding }
    if (!NOT_TEXT.test(decoded.text)) return decoded
  } catch {
    // The decoder doesn't say where it stopped, which `refusal` finds out.
  }
  throw refusal(bytes, subject, given, declared !== undefined)
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const sniffer = new Sniffer({ maxBytes: DECLARED_WITHIN })
  sniffer.write(bytes)
  const encoding = sniffer.resultType === ResultType.DEFAULT ? undefined : normalizeEncoding(sniffer.encoding)
  return encoding && encoding !== 'utf-8' ? encoding : undefined
}

function refusal(bytes: Uint8Array, subject: string, encoding: string, isDeclared = false): EncodingError {
  const text = new TextDecoder(encoding === 'replacement' ? 'utf-8' : encoding).decode(bytes)
  const at = Math.max(text.search(new RegExp(`\uFFFD|${NOT_TEXT.source}`)), 0)
  const message = isDeclared
    ? `${subject} is not in ${encoding}, which it declares. Save it as UTF-8, and declare that.`
    : `${subject} is not text in ${encoding.replace(/^utf/i, 'UTF')}. Save it as UTF-8, or name its encoding, such as shift_jis, gbk, big5 or utf-16le, with --encoding or as "encoding" in mjt.config.json.`
  return new EncodingError(message, text.slice(0, at))
}
