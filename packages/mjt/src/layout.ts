import {
  HandError,
  parseHand,
  writeTiles,
  type Face,
  type Hand,
  type Meld,
  type Tile,
  type WrittenTile,
} from '@tilemark/core'
import type { DrawnTile } from './draw/index.ts'

/** A hand as it lies on the table. */
export interface Layout {
  readonly concealed: readonly DrawnTile[]
  readonly melds: readonly { readonly meld: Meld; readonly tiles: readonly DrawnTile[] }[]
}

const BACK = '0z'
const MARKS = { upright: '', sideways: "'", stacked: '"' }

export function asDrawn(tiles: readonly WrittenTile[]): DrawnTile[] {
  return tiles.map(({ face, pose, before }, index) => ({ face, pose, gap: before === 'gap' && index > 0 }))
}

export function upright(tiles: readonly Face[]): DrawnTile[] {
  return tiles.map((face) => ({ face, pose: 'upright' }))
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

export function layOut({ laid, melds }: Hand): Layout {
  return { concealed: laid, melds: melds.map((meld) => ({ meld, tiles: meld.laid })) }
}

/** Takes out the last face-up concealed tile, which bare `ron` and `tsumo` mean. */
export function withoutLastTile(layout: Layout): { layout: Layout; tile: Tile } {
  const last = layout.concealed.findLastIndex(({ face }) => face !== BACK)
  const concealed = layout.concealed.filter((_, index) => index !== last)
  return { layout: { ...layout, concealed }, tile: layout.concealed[last]!.face as Tile }
}

export function withTile(layout: Layout, tile: Tile): Layout {
  return { ...layout, concealed: [...upright([tile]), ...layout.concealed] }
}

/** Concealed tiles, the new tile and each meld, as the groups to draw. */
export function groupsOf({ concealed, melds }: Layout, newTile?: Tile): (readonly DrawnTile[])[] {
  const groups = [concealed, upright(newTile ? [newTile] : []), ...melds.map(({ tiles }) => tiles)]
  return groups.filter((group) => group.length > 0)
}

/** One item of `mjt eval`'s `tiles`, whose mark follows the suit. */
export function writeFace({ face, pose }: DrawnTile): string {
  return face + MARKS[pose]
}

/** Upright tiles in the notation. */
export function tileString(tiles: readonly { readonly tile: Tile }[]): string {
  return writeTiles(tiles.map(({ tile }) => tile))
}

export function writeGroups(groups: readonly (readonly DrawnTile[])[]): string {
  return groups.map(writeTiles).join(' ')
}
