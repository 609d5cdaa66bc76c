// How the index and a query are cut into terms.
import { HandError, isTile, kindOf, parseHand, parseTiles, type Face, type Tile } from '@tilemark/core'
import { stemmer } from 'stemmer'

/** Begins the term of a hand, which goes on with its tiles in order. */
export const HAND_TERM = 'hand:'

const TILE_STRINGS = /(?<![\w.])(?:(?:\d['"]?)+[mpsz][ -]?)+(?<![ -])(?![a-z])/g
const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu
const WORD = /[\p{sc=Latin}\d]+/gu

/** The words of a question that say nothing of its subject. */
const FILLERS = new Set(
  `a about am an and are as at be by can could did do does during for from get has have how i if in is it its many may
  me mean means much my of on or s should t that the there this to was what when where which while who why will with
  work works would you your`.split(/\s+/),
)

const plain = (text: string): string => text.normalize('NFKC').toLowerCase()

/** A query's words. Japanese is set apart from the letters beside it. */
export function queryWords(query: string): string[] {
  const words = [...(plain(query).match(WORD) ?? []), ...(plain(query).match(JAPANESE) ?? [])]
  const telling = words.filter((word) => !FILLERS.has(word))
  return telling.length > 0 ? telling : words
}

/** What makes two spellings one hand: its kinds in order, with no regard to marks or red fives. */
function kindsOf(faces: readonly Face[]): Tile[] {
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

/** The tiles of a query that is a tile string, in our spelling or another tool's, or a whole tag. */
export function queryTiles(query: string): Tile[] | undefined {
  const written = query.replace(/^.*#mjt:|[|;>}].*$/gi, '')
  const mended = parseTiles(written).diagnostics.reduceRight(
    (text, { span, replacement }) =>
      span && replacement !== undefined ? text.slice(0, span.start) + replacement + text.slice(span.end) : text,
    written,
  )
  if (parseTiles(mended).diagnostics.some(({ severity }) => severity === 'error')) return undefined
  const kinds = kindsOf(tilesOf(mended))
  // One or two signs, such as 東南, are more likely a word.
  return kinds.length > (/\d/.test(plain(mended)) ? 0 : 2) ? kinds : undefined
}

/** A search matches the starts of terms, so Japanese is listed from each of its signs on. */
export function pageTerms(text: string): string[] {
  const hands = (plain(text).match(TILE_STRINGS) ?? []).map((tiles) => HAND_TERM + kindsOf(tilesOf(tiles)).join(''))
  const prose = plain(text).replace(TILE_STRINGS, ' ')
  const words = (prose.match(WORD) ?? []).flatMap((word) => [...new Set([word, stemmer(word)])])
  const japanese = (prose.match(JAPANESE) ?? []).flatMap((run) => Array.from(run, (_, index) => run.slice(index)))
  return [...hands, ...words, ...japanese]
}
