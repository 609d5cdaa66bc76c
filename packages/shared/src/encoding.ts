// Every guess at an encoding that a file doesn't declare. Detectors such as chardet misread short posts.

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be'

const SAMPLE_BYTES = 4096

/** A file's encoding, from its byte-order mark or else from where its zero bytes fall. */
export function detectEncoding(bytes: Uint8Array): { encoding: Encoding; bom: boolean } {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return { encoding: 'utf-8', bom: true }
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { encoding: 'utf-16le', bom: true }
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { encoding: 'utf-16be', bom: true }

  // UTF-8 text has no zero bytes. UTF-16 has one beside each ASCII character, always on the same side.
  const length = Math.min(bytes.length, SAMPLE_BYTES)
  let even = 0
  let odd = 0
  for (let index = 0; index < length; index++) {
    if (bytes[index] !== 0) continue
    if (index % 2) odd++
    else even++
  }
  const more = Math.max(even, odd)
  const utf16 = bytes.length % 2 === 0 && more > 1 && more * 100 >= length && more > 4 * Math.min(even, odd)
  return { encoding: !utf16 ? 'utf-8' : odd > even ? 'utf-16le' : 'utf-16be', bom: false }
}

/** A file's text, without its byte-order mark. Line ends stay as they are. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(detectEncoding(bytes).encoding).decode(bytes)
}

/** For bytes that are not valid Unicode: damaged UTF-8, or one of the two old encodings that mahjong is written in. */
export function guessLegacyEncoding(bytes: Uint8Array): 'utf-8' | 'shift_jis' | 'windows-1252' {
  // A few broken bytes among many good sequences are damage, not another encoding.
  const damaged = decodeAs('utf-8', bytes)
  const broken = damaged.split('\uFFFD').length - 1
  if ((damaged.match(/[^\0-\x7f\uFFFD]/g)?.length ?? 0) > 2 * broken) return 'utf-8'
  const japanese = decodeAs('shift_jis', bytes)
  return /[ぁ-ヶ]/.test(japanese) && !japanese.includes('\uFFFD') ? 'shift_jis' : 'windows-1252'
}

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses the curly quotes.
  const decoder = new TextDecoder(encoding)
  return encoding === 'utf-8' ? decoder.decode(bytes) : decoder.decode(bytes, { stream: true }) + decoder.decode()
}
