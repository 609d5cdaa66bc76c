// Writes a hand's moves in the shortest spelling that `parseMoves` reads back as the same.
import { HandError } from '../diagnostics.ts'
import { UNKNOWN } from '../game/tiles.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { badValue, isList, isObject } from '../rules/check.ts'
import { compareTiles, isRed } from '../tiles/tiles.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Move, TableEvent, TableTile } from '../types/game.ts'
import type { EndWord, WrittenMove } from '../types/replay.ts'

type Item = Move | TableEvent | WrittenMove<EndWord>

const sorted = (tiles: readonly TableTile[]): string => writeTiles(tiles.toSorted(compareTiles))
const tileText = (tile: TableTile): string => (tile === UNKNOWN ? '?' : tile)

/** One tile names a pon or a kan, unless a red five is in it. */
function setText(tiles: readonly TableTile[]): string {
  return tiles.some(isRed) ? sorted(tiles) : tiles[0]!
}

/** Whether a move is written in the same turn as the draw or the call before it. */
function goesOn(item: Item | undefined, before: Item | undefined): boolean {
  if (before?.type === 'chi' || before?.type === 'pon') return item?.type === 'discard'
  const types = ['discard', 'closed-kan', 'added-kan', 'kita', 'tsumo', 'nine terminals']
  return before?.type === 'draw' && types.includes(item?.type ?? '')
}

function textOf(item: Item, before: Item | undefined, next: Item | undefined): string {
  switch (item.type) {
    case 'draw':
      if (!goesOn(next, item)) return `draw ${tileText(item.tile)}`
      return tileText(next?.type === 'discard' && next.tsumogiri ? next.tile : item.tile)
    case 'discard': {
      const tile = item.tsumogiri ? '' : item.tile
      return `${item.riichi ? 'riichi' : goesOn(item, before) ? '' : 'cut'} ${tile}`.trim()
    }
    case 'chi':
      return `chi ${sorted([item.tile, ...item.own])}`
    case 'pon':
      return `pon ${setText([item.tile, ...item.own])}`
    case 'open-kan':
      return `kan ${setText([item.tile, ...item.own])}`
    case 'closed-kan':
      return `kan ${setText(item.own)}`
    case 'added-kan':
      return `kan ${item.tile}`
    case 'indicator':
      return `indicator ${item.tile}`
    default:
      return 'tiles' in item && item.tiles ? `${item.type} ${sorted(item.tiles)}` : item.type
  }
}

/**
 * The text of `moves=` for a table's events, and then the words that end the hand.
 * @throws {HandError}
 */
export function writeMoves(moves: readonly Item[]): string {
  if (!isList(moves) || !Array.from(moves).every((item) => isObject(item) && typeof item.type === 'string')) {
    throw new HandError([badValue('moves', moves, "a list, such as [{ type: 'draw', seat: 0, tile: '5m' }]")])
  }
  const items = moves.filter(({ type }) => type !== 'pass')
  const turns: string[] = []
  for (const [at, item] of items.entries()) {
    const text = textOf(item, items[at - 1], items[at + 1])
    const seat = 'seat' in item && item.seat !== undefined ? `${WINDS[item.seat]} ` : ''
    turns.push(goesOn(item, items[at - 1]) ? `${turns.pop()} ${text}`.trimEnd() : seat + text)
  }
  return turns.join(', ')
}
