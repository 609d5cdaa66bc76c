import { HandError, parseHand, type Hand, type Meld, type Tile, type WrittenTile } from '@tilemark/core'
import type { DrawnTile } from './draw/index.ts'

/** A hand as it lies on the table. */
export interface Layout {
  readonly concealed: readonly DrawnTile[]
  readonly melds: readonly { readonly meld: Meld; readonly tiles: readonly DrawnTile[] }[]
}

const BLANK = '8z'
const BACK = '0z'
const MARKS = { upright: '', sideways: "'", stacked: '"' }

export function asDrawn(tiles: readonly WrittenTile[]): DrawnTile[] {
  return tiles.map(({ face, pose, before }, index) => ({ face, pose, gap: before === 'gap' && index > 0 }))
}

export function upright(tiles: readonly Tile[]): DrawnTile[] {
  return tiles.map((face) => ({ face, pose: 'upright' }))
}

/** A red five is a five. */
export function kindOf(tile: Tile): Tile {
  return tile.replace('0', '5')
}

/** Characters, circles, bamboo, honours. A red five comes just before the plain ones. */
export function sortTiles(tiles: readonly Tile[]): Tile[] {
  const rank = (tile: Tile): number => 'mpsz'.indexOf(tile[1]!) * 10 + (Number(tile[0]) || 4.5)
  return tiles.toSorted((one, other) => rank(one) - rank(other))
}

/** The hand that a tile string spells, if it spells one. */
export function tryParseHand(text: string): Hand | undefined {
  try {
    return parseHand(text)
  } catch (thrown) {
    if (thrown instanceof HandError) return undefined
    throw thrown
  }
}

/** Sorts written tiles into the concealed part and the melds. Blanks only set those apart, so they go. */
export function layOut(written: readonly WrittenTile[], hand: Hand): Layout {
  const tiles = written.filter(({ face }) => face !== BLANK)
  const within = ({ span }: Meld, tile: WrittenTile): boolean =>
    tile.span.start >= span.start && tile.span.end <= span.end
  return {
    concealed: asDrawn(tiles.filter((tile) => !hand.melds.some((meld) => within(meld, tile)))),
    melds: hand.melds.map((meld) => ({ meld, tiles: asDrawn(tiles.filter((tile) => within(meld, tile))) })),
  }
}

/** Takes out the last face-up concealed tile, which bare `ron` and `tsumo` mean. */
export function withoutLastTile(layout: Layout): { layout: Layout; tile: Tile } {
  const last = layout.concealed.findLastIndex(({ face }) => face !== BACK)
  const concealed = layout.concealed.filter((_, index) => index !== last)
  return { layout: { ...layout, concealed }, tile: layout.concealed[last]!.face }
}

export function withTile(layout: Layout, tile: Tile): Layout {
  return { ...layout, concealed: [...upright([tile]), ...layout.concealed] }
}

/** Concealed tiles, the new tile and each meld, as the groups to draw. */
export function groupsOf({ concealed, melds }: Layout, newTile?: Tile): (readonly DrawnTile[])[] {
  const groups = [concealed, upright(newTile ? [newTile] : []), ...melds.map(({ tiles }) => tiles)]
  return groups.filter((group) => group.length > 0)
}

export function writeTile({ face, pose }: DrawnTile): string {
  return face[0] + MARKS[pose] + face[1]
}

/** One item of `mjt eval`'s `tiles`, whose mark follows the suit. */
export function writeFace({ face, pose }: DrawnTile): string {
  return face + MARKS[pose]
}

/** Tiles in the notation, with each suit letter once after its digits. */
export function writeTiles(tiles: readonly DrawnTile[]): string {
  const pieces = tiles.map((tile, index) => {
    const next = tiles[index + 1]
    const continues = next !== undefined && !next.gap && next.face[1] === tile.face[1]
    return (tile.gap ? '-' : '') + (continues ? writeTile(tile).slice(0, -1) : writeTile(tile))
  })
  return pieces.join('')
}

/** Upright tiles in the notation. */
export function tileString(tiles: readonly { readonly tile: Tile }[]): string {
  return writeTiles(upright(tiles.map(({ tile }) => tile)))
}

export function writeGroups(groups: readonly (readonly DrawnTile[])[]): string {
  return groups.map(writeTiles).join(' ')
}
