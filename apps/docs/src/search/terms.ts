// How a page's text and a query are cut into words and hands.
import { HandError, isTile, kindOf, parseHand, parseTiles, type Face, type Tile } from '@tilemark/core'
import { stemmer } from 'stemmer'
import { toRomaji } from 'wanakana'
import { keyOf, tidy } from '../../../../packages/mjt/src/languages/spellings/letters.ts'

/** Begins the term of a hand, which goes on with its tiles in order. */
export const HAND_TERM = '#'
const PAIR_TERM = '+'

/** `7z`, or `234m 5'55p`. */
const TILE_STRINGS = /(?<![a-z\d_.])(?:(?:\d['"]?)+[mpsz][ -]?)+(?<![ -])(?![a-z])/g
const THOUSANDS_COMMA = /(?<=\d),(?=\d{3}(?!\d))/g
const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu
const LATIN_WORD = /\p{sc=Latin}+|\d+/gu
/** Japanese has no spaces, so each of its characters stands alone until a name joins it to the next. */
const PIECE = new RegExp(`${LATIN_WORD.source}|${JAPANESE.source.slice(0, -1)}`, 'gu')
const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ')

/** The words of a question that say nothing of its subject. */
export const FILLERS = new Set(
  `a about am an and are as at be by can could did do does during for from get has have how i if in is it its many may
  me mean means much my of on or s should so t that the there this to was what when where which while who why will with
  work works would you your meaning definition define explain please`.split(/\s+/),
)

const plain = (text: string): string => tidy(text).replace(THOUSANDS_COMMA, '')

export const isLatin = (piece: string): boolean => /^[\p{sc=Latin}\d]/u.test(piece)

/** A text's words, numbers and Japanese characters. */
export function piecesOf(text: string): string[] {
  return plain(text).match(PIECE) ?? []
}

/** Pieces as text again, in which Japanese characters stand together. */
export function joinPieces(pieces: readonly string[]): string {
  return pieces.map((piece) => (isLatin(piece) ? ` ${piece} ` : piece)).join('')
}

/** The site says the same few thousand words again and again. */
const stems = new Map<string, string>()

/** What the forms of a word share: `pair` for `pairs`, and `7` for `seven`. */
export function stemOf(word: string): string {
  if (!stems.has(word)) {
    const number = NUMBERS.indexOf(word.replace(/s$/, ''))
    stems.set(word, number < 0 ? stemmer(word) : String(number))
  }
  return stems.get(word)!
}

/** What the spellings of a name share, such as `chiitoitsu`, `chitoitsu` and `ちーといつ`, or `7 pairs` and `Seven pair`. */
export function nameKey(pieces: readonly string[]): string {
  return keyOf(tidy(toRomaji(joinPieces(pieces))).replace(LATIN_WORD, stemOf))
}

/** What makes two spellings one hand: its kinds in order, with no regard to marks or red fives. */
export function kindsOf(faces: readonly Face[]): Tile[] {
  return faces.map(kindOf).filter(isTile).sort()
}

function tilesOf(text: string): readonly Face[] {
  try {
    // Only a hand knows what lies face down in its closed kans.
    const { concealed, melds } = parseHand(text)
    return [...concealed, ...melds.flatMap(({ tiles }) => tiles)]
  } catch (thrown) {
    if (!(thrown instanceof HandError)) throw thrown
    return parseTiles(text).tiles.map(({ face }) => face)
  }
}

/** The tile strings in a text, and the rest of it. */
export function splitHands(text: string): { hands: (readonly Face[])[]; prose: string } {
  const written = plain(text)
  return { hands: (written.match(TILE_STRINGS) ?? []).map(tilesOf), prose: written.replace(TILE_STRINGS, ' ') }
}

/** The tiles of a query that is nothing but a hand, in our spelling or another tool's, or a whole tag. */
export function wholeHand(query: string): readonly Face[] | undefined {
  const written = query.replace(/^.*#mjt:|[|;>}].*$/gi, '')
  const mended = parseTiles(written).diagnostics.reduceRight(
    (text, { span, replacement }) =>
      span && replacement !== undefined ? text.slice(0, span.start) + replacement + text.slice(span.end) : text,
    written,
  )
  if (parseTiles(mended).diagnostics.some(({ severity }) => severity === 'error')) return undefined
  const tiles = tilesOf(mended)
  // One or two characters, such as 東南, are more likely a word.
  return tiles.length > (/\d/.test(plain(mended)) ? 0 : 2) ? tiles : undefined
}

/** A term for each two words that follow each other, fillers apart: `+wall run` for `the wall runs`. */
export function pairTerms(words: readonly string[]): string[] {
  const telling = words.filter((word) => !FILLERS.has(word)).map(stemOf)
  return telling.slice(1).map((stem, index) => `${PAIR_TERM}${telling[index]} ${stem}`)
}

/** A search matches the starts of terms, so Japanese is listed from each of its characters on. */
export function pageTerms(text: string): string[] {
  const { hands, prose } = splitHands(text)
  const words = prose.match(LATIN_WORD) ?? []
  const japanese = (prose.match(JAPANESE) ?? []).map(keyOf)
  return [
    ...hands.map((hand) => HAND_TERM + kindsOf(hand).join('')),
    ...words.flatMap((word) => [...new Set([word, stemOf(word)])]),
    ...pairTerms(words),
    ...japanese.flatMap((run) => Array.from(run, (_, index) => run.slice(index))),
  ]
}

/** A query's Japanese word as `pageTerms` lists it. */
export const japaneseTerm: (word: string) => string = keyOf
