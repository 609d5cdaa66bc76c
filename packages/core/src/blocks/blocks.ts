import { HandError, error, isError } from '../diagnostics.ts'
import { namesOf } from '../efficiency/shape-names.ts'
import { requirePart } from '../efficiency/shape.ts'
import { kindOfTile } from '../game/tiles.ts'
import { describeHand } from '../hand/parse-hand.ts'
import { tileName } from '../notation/faces.ts'
import { parseTiles } from '../notation/parse-tiles.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { badValue } from '../rules/check.ts'
import { type CountedPosition, requirePosition } from '../situation/position.ts'
import { isWin } from '../situation/setting.ts'
import { countOf, kindsIn } from '../tiles/counts.ts'
import { EAST, NONE, isOrphan, suitOf } from '../tiles/kinds.ts'
import { compareTiles, isRed, isTile, kindOf } from '../tiles/tiles.ts'
import type { BlockGroup, Blocks } from '../types/blocks.ts'
import type { Hand, Tile } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { ownSplit } from './own-split.ts'
import { type Kinds, countsOf } from './parts.ts'

const FIELD = 'blocks'
/** No hand has this many tiles, so they are a part of one. */
const PART_SIZES = [3, 6, 9, 12]
/** With fewer kinds, terminals and honours are no nearer to thirteen orphans than to seven pairs. */
const FEWEST_ORPHANS = 7

function requireTiles(hand: string | Hand, situation: Situation | undefined): CountedPosition {
  const { tiles } = parseTiles(typeof hand === 'string' ? hand : '')
  if (!PART_SIZES.includes(tiles.length) || !tiles.every(({ face, pose }) => isTile(face) && pose === 'upright')) {
    return requirePosition(hand, situation)
  }
  const part = requirePart(hand as string, situation)
  return { ...part, hand: { ...part.hand, goal: 5 + tiles.length / 3 } }
}

/** In order, with the draw and without the winning tile. */
function concealedTiles({ hand, setting }: CountedPosition): Tile[] {
  const tiles = [...describeHand(hand).concealed]
  const isFull = hand.size % 3 === 2
  if (isFull && isWin(setting)) tiles.pop()
  else if (!isFull && setting.draw !== NONE) tiles.push(tileName(setting.draw))
  return tiles.sort(compareTiles)
}

function without(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  const rest = [...taken]
  return tiles.filter((tile) => !rest.includes(tile) || !rest.splice(rest.indexOf(tile), 1)).sort(compareTiles)
}

function readGroups(split: string): Tile[][] {
  if (typeof split !== 'string') throw new HandError([badValue(FIELD, split, "a tile string, such as '24m-677m-88s'")])
  const { tiles, diagnostics } = parseTiles(split)
  const mistake = diagnostics.find(isError)
  if (mistake) throw new HandError([error(mistake.code, FIELD, mistake.message)])
  const groups: Tile[][] = []
  for (const { face, pose, before } of tiles) {
    if (!isTile(face) || pose !== 'upright') {
      const message = 'Blocks hold only the concealed tiles that are face up. Leave melds out: each counts by itself.'
      throw new HandError([error('wrong-blocks', FIELD, message)])
    }
    if (before !== 'nothing' || groups.length === 0) groups.push([])
    groups.at(-1)!.push(face)
  }
  return groups
}

function requireSameTiles(written: readonly Tile[], held: readonly Tile[]): void {
  const [missing, extra] = [without(held, written), without(written, held)]
  if (missing.length + extra.length === 0) return
  const fault = (tiles: readonly Tile[], word: string): string[] =>
    tiles.length > 0 ? [`${writeTiles(tiles)} ${tiles.length > 1 ? 'are' : 'is'} ${word}`] : []
  const faults = [...fault(missing, 'missing'), ...fault(extra, 'extra')].join(', and ')
  const red = missing.find((tile) => isRed(tile) && extra.includes(kindOf(tile)))
  const advice = `Write each of its concealed tiles once, with any draw: ${writeTiles(held)}.`
  const message = `These blocks are not the hand: ${faults}. ${red ? `Its red five is written ${red}.` : advice}`
  throw new HandError([error('wrong-blocks', FIELD, message)])
}

/** Any two tiles that are alike, or within two of each other in a suit, are a block. Pairing from the left finds most. */
function capacityOf(ascending: Kinds): number {
  let capacity = 0
  for (let index = 1; index < ascending.length; index++) {
    const [low, high] = [ascending[index - 1]!, ascending[index]!]
    if (low !== high && (high >= EAST || suitOf(low) !== suitOf(high) || high - low > 2)) continue
    capacity++
    index++
  }
  return capacity
}

function describeGroup(tiles: readonly Tile[]): BlockGroup {
  const kinds = tiles.map(kindOfTile).sort((one, other) => one - other)
  const isOrphans = kinds.every(isOrphan) && new Set(kinds).size >= FEWEST_ORPHANS
  const name = isOrphans ? 'kokushi' : namesOf(countsOf(kinds), 'part')[0]
  return { tiles, ...(name && { name }), capacity: capacityOf(kinds) }
}

/**
 * A hand's concealed tiles in groups, named and counted. `split` is the author's, as a tile string with gaps between
 * the groups. Without it, the split is one that is as near to complete as any. The situation's `draw` is part of the
 * hand, and its winning tile is not.
 * @throws {HandError}
 */
export function blocks(hand: string | Hand, situation?: Situation, split?: string): Blocks {
  const position = requireTiles(hand, situation)
  const { melded, melds, hidden, goal } = position.hand
  const tiles = concealedTiles(position)
  const held = countsOf(tiles.map(kindOfTile))
  const unused = [...tiles]
  const take = (kind: number): Tile => unused.splice(unused.map(kindOfTile).indexOf(kind), 1)[0]!
  const written = split === undefined ? ownSplit(held, melded, goal).map((kinds) => kinds.map(take)) : readGroups(split)
  requireSameTiles(written.flat(), tiles)
  const groups = written.map(describeGroup)
  return {
    groups,
    blocks: melds.length + Math.ceil(hidden / 3) + groups.filter(({ capacity }) => capacity > 0).length,
    pairs: kindsIn(held).filter((kind) => countOf(held, kind) > 1).length,
  }
}
