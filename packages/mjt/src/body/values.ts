import { parseTiles } from '@tilemark/core'
import { error, isError, placeIn, plain, quote, unknownWord } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import type { OptionKind, OptionRow, OptionValue, Reader } from './option.ts'
import { pieceOf, type Piece } from './outline.ts'
import { fold, readCount, readLength, readWind, readYesOrNo, squash } from './words.ts'

export const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,63}$/u
const PLAYING_TILE = /^(?:\d[mps]|[1-7]z)$/
const QUOTED = /^(?:"[^]*"|'[^]*'|[“„][^]*[”“]|‘[^]*’)$/
/** What a count counts, where that isn't its option's name. */
const UNITS: Readonly<Record<string, string>> = { kita: 'tiles', wall: 'tiles' }

export function refuse(value: Piece, option: OptionRow, wanted: string, problems: Diagnostic[]): undefined {
  const message = `${option.name}= takes ${wanted}, not ${quote(value.text)}. For example: ${option.example}`
  problems.push(error('bad-value', message, value.span))
  return undefined
}

/** A reader for a value that `read` either accepts or doesn't. */
function simple(wanted: string, read: (text: string, option: OptionRow) => OptionValue | undefined): Reader {
  return (value, option, problems) => read(value.text, option) ?? refuse(value, option, wanted, problems)
}

/** The tiles of a list such as `25s` or `2s, 5s`, each with its `'` if it lies sideways. */
export function readTileList(value: Piece, option: OptionRow, problems: Diagnostic[]): string[] | undefined {
  const { tiles, diagnostics } = parseTiles(value.text.replace(/[,，、/-]/g, ' '))
  problems.push(...diagnostics.map((found) => placeIn(found, value.span)))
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
  const choice = values.find((known) => squash(known) === squash(value.text))
  if (choice !== undefined) return choice
  const [code, problem] =
    option.kind === 'rules'
      ? ['unknown-ruleset', `There is no ruleset ${quote(value.text)}.`]
      : ['bad-value', `${option.name}= can't be ${quote(value.text)}.`]
  problems.push(unknownWord(code, problem, value, values, `Write one of: ${values.join(', ')}.`))
  return undefined
}

/** The items of a list with commas. */
export function itemsOf({ text, span }: Piece): Piece[] {
  const items = Array.from(text.matchAll(/[^,，、+]+/g), (item) => pieceOf(item[0], span.start + item.index))
  return items.filter((item) => item.text !== '')
}

const readRules: Reader = (value, option, problems) => {
  const names = itemsOf(value).map((item) => readChoice(item, option, problems))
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
