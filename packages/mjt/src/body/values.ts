// The types of value that several options share.
import { isTile, parseTiles, writeTiles, type PosedTile, type Tile } from '@tilemark/core'
import { fold, squash } from '@tilemark/shared'
import { error, isError, placeIn, plain, quote, unknownWord } from '../diagnostics.ts'
import { Lexicon } from '../languages/spellings/lexicon.ts'
import type { Diagnostic } from '../types.ts'
import type { OptionDescription, Reader, ValueType } from './option.ts'
import { pieceOf, type Piece } from './outline.ts'
import { readCount, readYesOrNo } from './words.ts'

export const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,63}$/u
const QUOTED = /^(?:["“”„][^]*["”“]|['‘’][^]*['’‘])$/

const TILE_WORDS = /* @__PURE__ */ new Lexicon(({ tileLists }) => [tileLists])
const CHOICES = /* @__PURE__ */ new Lexicon(({ choices }) => [choices])

export function refuse(value: Piece, option: OptionDescription, wanted: string, problems: Diagnostic[]): undefined {
  const message = `${option.name}= takes ${wanted}, not ${quote(value.text)}. For example: ${option.example}`
  problems.push(error('bad-value', message, value.span))
  return undefined
}

/** A reader for a value that `read` either accepts or doesn't. */
function simple<Value>(
  wanted: string,
  read: (text: string, option: OptionDescription) => Value | undefined,
): Reader<Value> {
  return (value, option, problems) => read(value.text, option) ?? refuse(value, option, wanted, problems)
}

/** Writes a list's separators and words as a tile string would. Each keeps its place, for the spans. */
function asTileString(list: string): string {
  return list
    .replace(/^["“「](.*)["”」]$/, ' $1 ')
    .replace(/[,，、・･/／&＆+＋()（）\p{Pd}]|[.。]$|(?<=[\d０-９])ー/gu, ' ')
    .replace(
      /[a-z]{2,}(?: (?:wind|dragon))?|[ぁ-ん]+|\p{sc=Han}ち?/giu,
      (word) => TILE_WORDS.find(word)?.padEnd(word.length) ?? word,
    )
    .replace(/(\d)( +)([mps])(?= |$)/g, '$1$3$2')
}

/** The tiles of a list such as `25s` or `2s, 5's`, upright or sideways. */
const readLaidTiles: Reader<readonly PosedTile<Tile>[]> = (value, option, problems) => {
  const { tiles, diagnostics } = parseTiles(asTileString(value.text))
  // The list's dashes are gone by now, so a range shows only in the text as written.
  const ranges = value.text.includes('-')
    ? parseTiles(value.text).diagnostics.filter(({ code }) => code === 'range')
    : []
  problems.push(...[...diagnostics, ...ranges].map((found) => placeIn(found, value.span)))
  if (diagnostics.some(isError)) return undefined
  const laid = tiles.flatMap(({ face, pose }) => (pose !== 'stacked' && isTile(face) ? [{ face, pose }] : []))
  return laid.length === tiles.length ? laid : refuse(value, option, 'face-up playing tiles', problems)
}

export const readTiles: Reader<readonly Tile[]> = (value, option, problems) =>
  readLaidTiles(value, option, problems)?.map(({ face }) => face)

const readTile: Reader<Tile> = (value, option, problems) => {
  const tiles = readTiles(value, option, problems)
  return tiles && (tiles.length === 1 ? tiles[0] : refuse(value, option, 'one tile', problems))
}

export function oneOf<Choice extends string | number | boolean>(choices: readonly Choice[]): ValueType<Choice> {
  const values = choices.map(String)
  const named = (text: string): Choice | undefined => choices.find((known) => squash(String(known)) === squash(text))
  const read: Reader<Choice> = (value, option, problems) => {
    const choice = named(value.text) ?? named(CHOICES.find(value.text) ?? '')
    if (choice !== undefined) return choice
    const [code, problem] =
      option.kind === 'rules'
        ? ['unknown-ruleset', `There is no ruleset ${quote(value.text)}.`]
        : ['bad-value', `${option.name}= can't be ${quote(value.text)}.`]
    problems.push(unknownWord(code, problem, value, values, `Write one of: ${values.join(', ')}.`))
    return undefined
  }
  return { kind: 'choice', values, read }
}

/** The items of a list with commas. */
export function itemsOf({ text, span }: Piece, pattern: RegExp = /[^,，、+]+/g): Piece[] {
  const items = Array.from(text.matchAll(pattern), (item) => pieceOf(item[0], span.start + item.index))
  return items.filter((item) => item.text !== '')
}

export function readText({ text }: Piece): string {
  // Corner brackets are part of a Japanese sentence, unless they were needed to hold a separator.
  const quoted = (QUOTED.test(text) && !text.slice(1, -1).includes(text.at(-1)!)) || /[|;｜；]/.test(text)
  return plain((quoted ? text.slice(1, -1) : text).replaceAll('\\|', '|'))
}

/** A whole number, which its `unit` may follow. By default that is the option's name, as in `honba=2 honba`. */
export function count(unit?: string): ValueType<number> {
  return { kind: 'count', read: simple('a whole number, 0 or more', (text, { name }) => readCount(text, unit ?? name)) }
}

export const readName = simple('a short name of letters, digits and hyphens', (text) =>
  NAME.test(text) ? fold(text) : undefined,
)

export const FLAG: ValueType<boolean> = { kind: 'flag', alone: true, read: simple('yes or no', readYesOrNo) }
export const TILE: ValueType<Tile> = { kind: 'tile', read: readTile }
export const WINNING_TILE: ValueType<Tile | true> = { kind: 'winning-tile', alone: true, read: readTile }
/** Tiles as they lie on the table, where a sideways one may declare riichi. */
export const LAID_TILES = {
  kind: 'tiles',
  read: readLaidTiles,
  plain: (tiles: readonly PosedTile<Tile>[]): string => tiles.map((tile) => writeTiles([tile])).join(''),
} as const
