import { FACE_DOWN } from './faces.ts'

const LOOKALIKES = /* @__PURE__ */ Object.entries({
  ' ': /[\s\u00ad\u200b-\u200f\u2060]/,
  "'": /[‘’′´ʼ]/,
  '"': /[“”″]/,
  '-': /[‐-―−ー]/,
})

/** The ASCII character that people mean by a full-width one, a curly quote or an odd space. Others stay. */
export function toAscii(code: number): number {
  if (code > 0xff00 && code < 0xff5f) return code - 0xfee0
  const character = String.fromCharCode(code)
  return LOOKALIKES.find(([, pattern]) => pattern.test(character))?.[0].charCodeAt(0) ?? code
}

/** The face of a character that is a tile by itself, a kanji or a Unicode tile, or else -1. */
export function faceOfCharacter(codePoint: number): number {
  const kanji = '東南西北白發中発'.indexOf(String.fromCodePoint(codePoint))
  if (kanji >= 0) return kanji === 7 ? 0x36 : 0x31 + kanji
  // Unicode's order: the winds, the dragons from red to white, characters, bamboo, circles.
  const index = codePoint - 0x1f000
  if (index === 43) return FACE_DOWN
  if (index < 0 || index > 33) return -1
  if (index < 7) return index < 4 ? 0x31 + index : 0x3b - index
  return (index < 16 ? 0 : index < 25 ? 0x20 : 0x10) + ((index - 7) % 9) + 1
}
