// Cuts the text of a hand's moves into seats, words and tiles.
import { error, isError, quote } from '../diagnostics.ts'
import { UNKNOWN } from '../game/tiles.ts'
import { parseTiles } from '../notation/parse-tiles.ts'
import { isTile } from '../tiles/tiles.ts'
import { WIND_NAMES, WINDS } from '../tiles/winds.ts'
import type { Diagnostic, Span } from '../types/diagnostic.ts'
import type { TableTile } from '../types/game.ts'
import type { MoveSpellings, MoveWord } from '../types/replay.ts'
import type { Wind } from '../types/situation.ts'

// prettier-ignore
export const TABLE_WORDS: readonly MoveWord[] = ['indicator', 'ryuukyoku', 'four winds', 'four riichi', 'four kans']
// prettier-ignore
const SEAT_WORDS: readonly MoveWord[] = [
  'draw', 'cut', 'riichi', 'chi', 'pon', 'kan', 'kita', 'tsumo', 'ron', 'nine terminals', 'tenpai', 'noten', 'nagashi mangan',
]

/** It has one of `word` and `tiles`. */
export interface Token extends Span {
  readonly word: MoveWord | Wind | undefined
  readonly tiles: readonly TableTile[] | undefined
}

interface Vocabulary {
  readonly words: MoveSpellings
  /** Its groups are one plain tile, a word, and anything else up to the next word. */
  readonly pattern: RegExp
}

const vocabularies = /* @__PURE__ */ new WeakMap<object, Vocabulary>()

function vocabularyOf(spellings: MoveSpellings | undefined): Vocabulary {
  const known = vocabularies.get(spellings ?? SEAT_WORDS)
  if (known) return known
  const words = new Map<string, MoveWord | Wind>([
    ...[...TABLE_WORDS, ...SEAT_WORDS].map((word) => [word, word] as const),
    ...WINDS.flatMap((wind, seat) => [wind, WIND_NAMES[seat]!].map((name) => [name.toLowerCase(), wind] as const)),
    ...(spellings ?? []),
  ])
  const longestFirst = [...words.keys()].sort((one, other) => other.length - one.length)
  const anyOf = (latin: boolean): string =>
    longestFirst
      .filter((word) => /^[a-z]/.test(word) === latin)
      .map((word) => word.replace(/[^\p{L} ]/gu, '[^]').replaceAll(' ', '[\\s-]+'))
      .join('|') || '(?!)'
  // A letter straight after a digit or a mark is a suit, as the s of 3s.
  const word = `(?<![a-z\\d'"’”])(?:${anyOf(true)})(?![a-z])|${anyOf(false)}`
  const gap = '\\s,、:;。→\\u200b-\\u200d\\u2060'
  const pattern = new RegExp(`(\\d[mpsz])(?![^${gap}])|(${word})|((?:(?!${word})[^${gap}])+)`, 'g')
  vocabularies.set(spellings ?? SEAT_WORDS, { words, pattern })
  return { words, pattern }
}

/** Full-width and capital letters as plain ones, each in its own place. */
function folded(text: string): string {
  return text.replace(/[A-Z]|[^\0-~]/g, (character) => {
    const plain = character.normalize('NFKC').toLowerCase()
    return plain.length === 1 ? plain : character
  })
}

function readTiles(text: string, span: Span, mistakes: Diagnostic[]): TableTile[] | undefined {
  if (folded(text) === '?') return [UNKNOWN]
  const { tiles, diagnostics } = parseTiles(folded(text))
  const faces = tiles.map(({ face }) => face)
  const found = diagnostics.find(isError)
  if (!found && faces.every((face) => face === UNKNOWN || isTile(face))) return faces
  const advice =
    found && /\d/.test(text)
      ? found.message
      : 'Write a wind, its draw and its discard, as in E 5m 9p, or riichi, chi, pon, kan, kita, indicator, tsumo, ron or ryuukyoku.'
  mistakes.push(error('bad-move', span, `${quote(text)} is no tile and no word of a move. ${advice}`))
  return undefined
}

export function tokensOf(text: string, spellings: MoveSpellings | undefined, mistakes: Diagnostic[]): Token[] {
  const { words, pattern } = vocabularyOf(spellings)
  return Array.from(folded(text).matchAll(pattern), ({ 0: whole, 1: tile, 2: word, index: start }): Token => {
    const end = start + whole.length
    if (word) return { word: words.get(word) ?? words.get(word.replace(/[\s-]+/g, ' ')), tiles: undefined, start, end }
    return {
      word: undefined,
      tiles: isTile(tile) ? [tile] : readTiles(text.slice(start, end), { start, end }, mistakes),
      start,
      end,
    }
  })
}
