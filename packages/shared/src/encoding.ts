/** The encoding that a byte-order mark names, or else UTF-8. */
export function unicodeEncoding([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

/** A file's text, without its byte-order mark. A byte that can't be read becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(unicodeEncoding(bytes)).decode(bytes)
}

/** Valid UTF-8, but no text: the zero bytes of unmarked UTF-16, as in `a\0b\0`, and ISO-2022's escape to kanji. */
// eslint-disable-next-line no-control-regex
export const NOT_TEXT: RegExp = /\0[^]?\0|\x1b\$/

/** A file's text if it is UTF-8 or has a byte-order mark. With `mayBeCut`, half a character at its end is let go. */
export function unicodeText(bytes: Uint8Array, mayBeCut: boolean = false): string | undefined {
  try {
    const text = new TextDecoder(unicodeEncoding(bytes), { fatal: true }).decode(bytes, { stream: mayBeCut })
    return NOT_TEXT.test(text) ? undefined : text
  } catch {
    return undefined
  }
}
