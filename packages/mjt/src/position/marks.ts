import { parseTiles, writeTiles, type Situation } from '@tilemark/core'
import { defineOptions, itemSpan, type Items, type Option, type Options, type Reader } from '../body/option.ts'
import { pieceOf } from '../body/outline.ts'
import { readTileList } from '../body/values.ts'
import { fold } from '../body/words.ts'
import { error, plain } from '../diagnostics.ts'
import type { DrawnTile, Mark } from '../draw/index.ts'
import { asDrawn } from '../layout.ts'
import type { Diagnostic } from '../types.ts'

/** Tiles, or places counted from 1. */
export const readPicks: Reader<Items> = (value, option, problems) => {
  const offset = value.span.start
  if (/^\d+(?:[ ,、]+\d+)*$/.test(fold(value.text))) {
    const places = Array.from(value.text.matchAll(/\p{Nd}+/gu), (place) => pieceOf(place[0], offset + place.index))
    return { items: places.map(({ text }) => fold(text)), spans: places.map(({ span }) => span) }
  }
  const items = readTileList(value, option, problems)?.map((tile) => tile.replace("'", ''))
  return items && { items, spans: items.map(() => value.span) }
}

const readLabels: Reader<Items> = ({ text, span }) => {
  // A label in quotes may hold a comma.
  const labels = Array.from(text.matchAll(/(?<=^|[,，、])\s*(?:"([^"]*)"\s*(?=$|[,，、])|([^,，、]*))/g))
  return {
    items: labels.map(([, quoted, bare]) => plain(quoted ?? bare!)),
    spans: labels.map((label) => pieceOf(label[0], span.start + label.index).span),
  }
}

// prettier-ignore
export const MARK_OPTIONS = defineOptions('display', [
  { example: 'mark=7m', kind: 'tiles', read: readPicks, summary: 'Raises and outlines these tiles, or these places from 1' },
  { example: 'dim=1,2', kind: 'tiles', read: readPicks, summary: 'Fades these tiles, or these places from 1' },
  { example: 'tsumogiri=1,3', kind: 'tiles', read: readPicks, summary: 'In a river, the tiles that were discarded as drawn' },
  { example: 'called=4z', kind: 'tiles', read: readPicks, summary: 'In a river, the tiles that a call took' },
  { example: 'labels=run, , pair', kind: 'text', read: readLabels, summary: 'A label under each group between gaps; an empty one skips a group' },
])

/** The indexes of the tiles that an option picks. A tile picks its last copy that the list has not picked yet. */
export function picked(tiles: readonly DrawnTile[], option: Option, problems: Diagnostic[]): Set<number> {
  const indexes = new Set<number>()
  for (const [item, pick] of (option.value as readonly string[]).entries()) {
    const isPlace = /^\d+$/.test(pick)
    const index = isPlace ? Number(pick) - 1 : tiles.findLastIndex(({ face }, at) => face === pick && !indexes.has(at))
    if (tiles[index]) indexes.add(index)
    else {
      const other = tiles.some(({ face }) => face === pick) ? 'further ' : ''
      const message = isPlace
        ? `There is no place ${pick} among these ${tiles.length} tiles. Write places from 1 with commas, or tiles with their suit.`
        : `There is no ${other}${pick} in ${writeTiles(tiles)}. Write a tile that is there, or its place from 1.`
      problems.push(error('no-such-tile', message, itemSpan(option, item)))
    }
  }
  return indexes
}

/** The tiles with the marks that the options give them. Another seat's options have a `prefix`, as in `east-`. */
export function withMarks(
  tiles: readonly DrawnTile[],
  marks: readonly Mark[],
  options: Options,
  problems: Diagnostic[] = [],
  prefix: string = '',
): readonly DrawnTile[] {
  return marks.reduce((before, mark) => {
    const option = options.get(prefix + mark)
    if (!option) return before
    const indexes = picked(before, option, problems)
    return before.map((tile, index) => (indexes.has(index) ? { ...tile, marks: [...(tile.marks ?? []), mark] } : tile))
  }, tiles)
}

export const RIVER_MARKS: readonly Mark[] = ['tsumogiri', 'called']

/** The player's own discards, with their marks. */
export function riverOf(
  { discards = '' }: Situation,
  options: Options,
  problems: Diagnostic[] = [],
): readonly DrawnTile[] {
  if (discards) return withMarks(asDrawn(parseTiles(discards).tiles), RIVER_MARKS, options, problems)
  for (const mark of RIVER_MARKS.filter((name) => options.has(name))) {
    const message = `${mark}= picks among the player's discards, and there are none. List them with discards=.`
    problems.push(error('no-such-tile', message, options.get(mark)!.span))
  }
  return []
}
