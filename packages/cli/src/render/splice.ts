import type { Span } from '@tilemark/core'

export interface Replacement extends Span {
  readonly html: string
}

/**
 * Puts HTML in place of spans of a file's text, in order, and copies every other byte. Decoding and encoding again
 * would not: it mends broken bytes, and Node can encode nothing but Unicode.
 */
export function spliceHtml(bytes: Uint8Array, encoding: string, replacements: readonly Replacement[]): Uint8Array {
  const byteOffset = byteFinder(bytes, encoding)
  const parts: Uint8Array[] = []
  let copied = 0
  for (const { start, end, html } of replacements) {
    // A span starts with an ASCII character. Its far side is found, since bytes before it may yield no text at all.
    parts.push(bytes.subarray(copied, byteOffset(start + 1) - (encoding.startsWith('utf-16') ? 2 : 1)))
    parts.push(encode(html, encoding))
    copied = byteOffset(end)
  }
  return Buffer.concat([...parts, bytes.subarray(copied)])
}

/** Gives the number of bytes that spell the text up to an offset. The offsets must ascend. */
function byteFinder(bytes: Uint8Array, encoding: string): (offset: number) => number {
  const decoder = new TextDecoder(encoding)
  let read = 0
  let decoded = 0
  return (offset) => {
    while (decoded < offset && read < bytes.length) {
      // A byte yields one code unit at most, but up to three may be waiting in the decoder.
      const step = Math.max(offset - decoded - 3, 1)
      decoded += decoder.decode(bytes.subarray(read, (read += step)), { stream: true }).length
    }
    return read
  }
}

/** As ASCII, which reads the same whatever encoding the server names. */
function encode(html: string, encoding: string): Uint8Array {
  const ascii = html.replace(/[^\0-\x7f]/gu, (char) => `&#x${char.codePointAt(0)!.toString(16)};`)
  if (!encoding.startsWith('utf-16')) return Buffer.from(ascii)
  const wide = Buffer.from(ascii, 'utf16le')
  return encoding === 'utf-16be' ? wide.swap16() : wide
}
