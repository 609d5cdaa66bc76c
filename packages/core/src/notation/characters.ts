import { FACE_DOWN, HONOURS, faceOf } from './faces.ts'

const LOOKALIKES = /* @__PURE__ */ Object.entries({
  ' ': /[\s\u00ad\u200b-\u200f\u2060]/,
  "'": /[‘’′´ʼ]/,
  '"': /[“”″]/,
  '-': /[‐-―−ー]/,
  m: /[萬万マワ]/,
  p: /[筒餅饼ピ]/,
  s: /[索條条ソ]/,
  r: /[赤紅红]/,
  5: /伍/,
})

// The full-width forms of ! to ~ lie in ASCII's order.
const FIRST_FULL_WIDTH = 0xff01
const LAST_FULL_WIDTH = 0xff5e
const FULL_WIDTH_SHIFT = 0xfee0

const FIRST_UNICODE_TILE = 0x1f000
const UNICODE_TILE_BACK = 0x1f02b
/** Unicode has the winds, the dragons from red to white, and then characters, bamboo and circles. */
const UNICODE_HONOURS = [1, 2, 3, 4, 7, 6, 5]
const UNICODE_SUITS = [0, 2, 1]

const KANJI_HONOURS: Readonly<Record<string, number>> = {
  東: 1,
  东: 1,
  南: 2,
  西: 3,
  北: 4,
  白: 5,
  發: 6,
  発: 6,
  发: 6,
  中: 7,
}
const NUMERALS = '一二三四五六七八九'

/** The ASCII character that people mean by a full-width one, a curly quote, an odd space or a kanji. Others stay. */
export function toAscii(code: number): number {
  if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH) return code - FULL_WIDTH_SHIFT
  const character = String.fromCharCode(code)
  if (NUMERALS.includes(character)) return String(NUMERALS.indexOf(character) + 1).charCodeAt(0)
  return LOOKALIKES.find(([, pattern]) => pattern.test(character))?.[0].charCodeAt(0) ?? code
}

/** The text with each character as `toAscii` gives it, in the same place. */
export function inAscii(text: string): string {
  return text.replace(/[^ -~]/g, (character) => String.fromCharCode(toAscii(character.charCodeAt(0))))
}

/** The face of a character that is a tile by itself, a kanji or a Unicode tile, or else -1. */
export function faceOfCharacter(codePoint: number): number {
  if (codePoint === UNICODE_TILE_BACK) return FACE_DOWN
  const index = codePoint - FIRST_UNICODE_TILE
  const honour = KANJI_HONOURS[String.fromCodePoint(codePoint)] ?? UNICODE_HONOURS[index]
  if (honour) return faceOf(HONOURS, honour)
  const numbered = index - UNICODE_HONOURS.length
  return numbered >= 0 && numbered < 27 ? faceOf(UNICODE_SUITS[Math.floor(numbered / 9)]!, (numbered % 9) + 1) : -1
}

/** The UTF-16 length of a tile that is one character, with the selector of its emoji form or the rest of its name. */
export function characterLength(text: string, at: number): number {
  return /^(?:[東东南西北][風风]|白板|[發发][財财]|.[\ufe0e\ufe0f]?)/su.exec(text.slice(at, at + 3))![0].length
}

/** The length of a suit's name, where more than its first letter is written: `5pin`, `三索子`, `7ソー`. */
export function suitLength(text: string, at: number): number {
  return /^(?:man|pin|sou|[マワピ]ン|ソ[ーウ]|[萬万筒餅饼索條条]子|.)/i.exec(text.slice(at, at + 3))![0].length
}
