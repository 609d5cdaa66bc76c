// What a group of tiles can fairly be called. Any tiles will do, as in a picture.
import { completions } from '../analysis/waits.ts'
import { HandError, isError } from '../diagnostics.ts'
import { SHAPE_NAMES, namesOf, placingsOf } from '../efficiency/shape-names.ts'
import { kindOfTile } from '../game/tiles.ts'
import { parseTiles } from '../notation/parse-tiles.ts'
import { readingsOf } from '../scoring/readings.ts'
import { type Counts, countOf, kindsIn, plus, sizeOf } from '../tiles/counts.ts'
import { EAST, isOrphan, suitOf } from '../tiles/kinds.ts'
import { isTile, kindOf } from '../tiles/tiles.ts'
import type { ShapeName } from '../types/analysis.ts'
import { type Kinds, countsOf, takeOut } from './parts.ts'

const FULL_HAND = 14
/** A shape of this size is several blocks, and so may lie across groups. */
const SPREAD_SIZE = 4

function readKinds(text: string): { kinds: Kinds; unknown: number } {
  const { tiles, diagnostics } = parseTiles(text)
  if (diagnostics.some(isError)) throw new HandError(diagnostics)
  const faces = tiles.flatMap(({ face, pose }) => (pose === 'stacked' ? [face, face] : [face]))
  const [first, second, third, fourth] = faces
  const isClosedKan = faces.length === 4 && first === '0z' && fourth === '0z' && isTile(second) && isTile(third)
  if (isClosedKan && kindOf(second) === kindOf(third))
    return { kinds: Array<number>(4).fill(kindOfTile(second)), unknown: 0 }
  const unknown = faces.filter((face) => !isTile(face) && face[1] === 'z').length
  return { kinds: faces.filter(isTile).map(kindOfTile), unknown }
}

function hasLoneTile(tiles: Counts): boolean {
  const kinds = kindsIn(tiles)
  const areNear = (one: number, other: number): boolean =>
    one !== other && one < EAST && suitOf(one) === suitOf(other) && Math.abs(one - other) <= 2
  return kinds.some((kind) => countOf(tiles, kind) === 1 && !kinds.some((other) => areNear(kind, other)))
}

/** Whether the tiles wait on three kinds, or did before one of them came. */
function waitsThreeWays(tiles: Counts): boolean {
  const before = kindsIn(tiles).map((kind) => plus(tiles, kind, -1))
  return sizeOf(tiles) <= FULL_HAND && [tiles, ...before].some((waiting) => completions(waiting).length >= 3)
}

function hasTileOver(tiles: Counts): boolean {
  if (sizeOf(tiles) === 2) return namesOf(tiles, 'part').length === 0
  return sizeOf(tiles) > FULL_HAND || readingsOf(tiles).length === 0
}

const isOrphans = (tiles: Counts): boolean => kindsIn(tiles).every(isOrphan)
const isMostlyOrphans = (tiles: Counts): boolean => isOrphans(tiles) || kindsIn(tiles).filter(isOrphan).length >= 7

/** The names that say what a tile does in its group, which no list of tiles settles. */
const ROLES: Readonly<Partial<Record<ShapeName, (tiles: Counts) => boolean>>> = {
  floater: hasTileOver,
  // A pair may be the one that a tanki made.
  tanki: (tiles) => sizeOf(tiles) % 3 === 1 || hasLoneTile(tiles) || kindsIn(tiles).length < sizeOf(tiles),
  kokushi: isMostlyOrphans,
  'kokushi-13': isMostlyOrphans,
}

/**
 * The names of the shapes that a group of tiles holds, the most specific first: `233m` holds a `ryanmen` and a `toitsu`.
 * A shape of four tiles or more may go on in the tiles `beside` the group. A back, a blank or a question mark stands
 * for any tile.
 * @throws {HandError}
 */
export function heldShapes(tiles: string, beside: string = ''): ShapeName[] {
  const { kinds, unknown } = readKinds(tiles)
  const own = countsOf(kinds)
  const all = countsOf([...kinds, ...(beside === '' ? [] : readKinds(beside).kinds)])
  const holds = (part: Kinds): boolean => {
    if (unknown === 0 && own[suitOf(part[0]!)] === 0) return false
    const { lacking } = takeOut(own, part)
    if (lacking <= unknown) return true
    const hasShare = part.length - lacking >= Math.min(2, Math.max(1, kinds.length))
    return part.length >= SPREAD_SIZE && hasShare && takeOut(all, part).lacking === 0
  }
  return SHAPE_NAMES.filter((name) => {
    const role = ROLES[name]
    if (role) return unknown > 0 || role(own)
    return placingsOf(name).some(holds) || (name === 'sanmenchan' && waitsThreeWays(own))
  })
}
