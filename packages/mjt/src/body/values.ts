import { parseTiles } from '@tilemark/core'
import { error, isError, placeIn, plain, quote, unknownWord } from '../diagnostics.ts'
import { Lexicon } from '../languages/spellings/lexicon.ts'
import type { Diagnostic } from '../types.ts'
import type { OptionKind, OptionRow, OptionValue, Reader } from './option.ts'
import { pieceOf, type Piece } from './outline.ts'
import { fold, readCount, readLength, readWind, readYesOrNo, squash } from './words.ts'

export const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,63}$/u
const PLAYING_TILE = /^(?:\d[mps]|[1-7]z)$/
const QUOTED = /^(?:["“”„][^]*["”“]|['‘’][^]*['’‘])$/
/** What a count counts, where that isn't its option's name. */
const UNITS: Readonly<Record<string, string>> = { kita: 'tiles', wall: 'tiles' }

const TILE_WORDS = /* @__PURE__ */ new Lexicon(({ tileLists }) => [tileLists])
const CHOICES = /* @__PURE__ */ new Lexicon(({ choices }) => [choices])

export function refuse(value: Piece, option: OptionRow, wanted: string, problems: Diagnostic[]): undefined {
  const message = `${option.name}= takes ${wanted}, not ${quote(value.text)}. For example: ${option.example}`
  problems.push(error('bad-value', message, value.span))
  return undefined
}

/** A reader for a value that `read` either accepts or doesn't. */
function simple(wanted: string, read: (text: string, option: OptionRow) => OptionValue | undefined): Reader {
  return (value, option, problems) => read(value.text, option) ?? refuse(value, option, wanted, problems)
}

/** Writes a list's separators and words as a tile string would. Each keeps its place, for the spans. */
function asTileString(list: string): string {
  return list
    .replace(/^["“「](.*)["”」]$/, ' $1 ')
    .replace(/[,，、・･/／&＆+＋()（）\p{Pd}]|[.。]$|(?<=[\d０-９])ー/gu, ' ')
    .replace(
      /[a-z]{2,}(?: (?:wind|dragon))?|[ぁ-ん]+|待ち|[和或与與听聽]/gi,
      (word) => TILE_WORDS.find(word)?.padEnd(word.length) ?? word,
    )
    .replace(/(\d)( +)([mps])(?= |$)/g, '$1$3$2')
}

/** The tiles of a list such as `25s` or `2s, 5s`, each with its `'` if it lies sideways. */
export function readTileList(value: Piece, option: OptionRow, problems: Diagnostic[]): string[] | undefined {
  const { tiles, diagnostics } = parseTiles(asTileString(value.text))
  // The list's dashes are gone by now, so a range shows only in the text as written.
  const ranges = value.text.includes('-')
    ? parseTiles(value.text).diagnostics.filter(({ code }) => code === 'range')
    : []
  problems.push(...[...diagnostics, ...ranges].map((found) => placeIn(found, value.span)))
  if (diagnostics.some(isError)) return undefined
  if (tiles.some(({ face, pose }) => pose === 'stacked' || !PLAYING_TILE.test(face))) {
    return refuse(value, option, 'face-up playing tiles', problems)
  }
  return tiles.map(({ face, pose }) => (pose === 'sideways' ? `${face[0]}'${face[1]}` : face))
}

const readTile: Reader = (value, option, problems) => {
  const tiles = readTileList(value, option, problems)
  return tiles && (tiles.length === 1 ? tiles[0]!.replace("'", '') : refuse(value, option, 'one tile', problems))
}

function readChoice(value: Piece, option: OptionRow, problems: Diagnostic[]): string | undefined {
  const values = option.values ?? []
  const named = (text: string): string | undefined => values.find((known) => squash(known) === squash(text))
  const choice = named(value.text) ?? named(CHOICES.find(value.text) ?? '')
  if (choice !== undefined) return choice
  const [code, problem] =
    option.kind === 'rules'
      ? ['unknown-ruleset', `There is no ruleset ${quote(value.text)}.`]
      : ['bad-value', `${option.name}= can't be ${quote(value.text)}.`]
  problems.push(unknownWord(code, problem, value, values, `Write one of: ${values.join(', ')}.`))
  return undefined
}

/** The items of a list with commas. */
export function itemsOf({ text, span }: Piece, pattern: RegExp = /[^,，、+]+/g): Piece[] {
  const items = Array.from(text.matchAll(pattern), (item) => pieceOf(item[0], span.start + item.index))
  return items.filter((item) => item.text !== '')
}

const readRules: Reader = (value, option, problems) => {
  const names = itemsOf(value, /[^,，、+/／・]+/g).map((item) => readChoice(item, option, problems))
  if (names.length === 0) return refuse(value, option, 'the name of a ruleset', problems)
  return names.every((name) => name !== undefined) ? [...new Set(names)] : undefined
}

function readCaption(text: string): string {
  // Corner brackets are part of a Japanese sentence, unless they were needed to hold a separator.
  const quoted = (QUOTED.test(text) && !text.slice(1, -1).includes(text.at(-1)!)) || /[|;｜；]/.test(text)
  return plain((quoted ? text.slice(1, -1) : text).replaceAll('\\|', '|'))
}

export const READERS: Readonly<Record<Exclude<OptionKind, 'claim'>, Reader>> = {
  flag: simple('yes or no', readYesOrNo),
  wind: simple('a wind: E, S, W or N', readWind),
  count: simple('a whole number, 0 or more', (text, { name }) => readCount(text, UNITS[name] ?? name)),
  length: simple('a number with a CSS unit', readLength),
  name: simple('a short name of letters, digits and hyphens', (text) => (NAME.test(text) ? fold(text) : undefined)),
  text: (value) => readCaption(value.text),
  tile: readTile,
  'winning-tile': readTile,
  tiles: (value, option, problems) => readTileList(value, option, problems)?.join(''),
  choice: (value, option, problems) => {
    const choice = readChoice(value, option, problems)
    return choice !== undefined && /^\d+$/.test(choice) ? Number(choice) : choice
  },
  rules: readRules,
}
