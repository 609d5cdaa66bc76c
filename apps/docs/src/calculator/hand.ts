import { shanten, type Tile } from '@tilemark/core'
import { joinTiles, tryHand, valueOf, withOption, without, withTiles, type Draft, type DraftTiles } from './draft.ts'

export type WinBy = 'ron' | 'tsumo'

export const FULL_HAND = 13
const LAST_TILE = ['ron', 'tsumo', 'draw'] as const

/** A hand as the table shows it. Its 14th tile lies apart, if the body says which that is. */
export interface Held extends DraftTiles {
  readonly last?: { readonly tile: Tile; readonly by: (typeof LAST_TILE)[number] }
  /** With the last tile, and three for each meld. */
  readonly size: number
}

export function heldOf(draft: Draft): Held | undefined {
  if (!draft.tiles) return undefined
  const { concealed, melds } = draft.tiles
  const size = concealed.length + 3 * melds.length
  const by = LAST_TILE.find((name) => valueOf(draft, name))
  const named = by && valueOf(draft, by)
  if (typeof named === 'string') {
    // `draw=` may name a tile that is already written in the hand.
    const written = by === 'draw' && size % 3 === 2 ? concealed.lastIndexOf(named) : -1
    const rest = concealed.filter((_, index) => index !== written)
    return { concealed: rest, melds, last: { tile: named, by: by! }, size: written < 0 ? size + 1 : size }
  }
  if (!by || size % 3 !== 2) return { concealed, melds, size }
  return { concealed: concealed.slice(0, -1), melds, last: { tile: concealed.at(-1)!, by }, size }
}

/** The concealed tiles and the last one. */
export function looseTiles({ concealed, last }: Held): Tile[] {
  return last ? [...concealed, last.tile] : [...concealed]
}

export function isComplete(held: Held): boolean {
  const hand = tryHand([joinTiles(looseTiles(held)), ...held.melds].join(' '))
  return held.size === FULL_HAND + 1 && hand?.hidden === 0 && shanten(hand) < 0
}

/** Puts these tiles in the hand, with none set apart. The view then follows from the tiles again. */
export function rebuild(draft: Draft, tiles: DraftTiles): Draft {
  return withTiles(without(draft, [...LAST_TILE, 'show']), tiles)
}

/** Sets one of the loose tiles apart: as the winning tile if the hand is complete, and as the draw if not. */
export function chooseLast(draft: Draft, tile: Tile, winBy: WinBy): Draft {
  const held = heldOf(draft)!
  const loose = looseTiles(held)
  const rest = rebuild(draft, { concealed: loose.toSpliced(loose.lastIndexOf(tile), 1), melds: held.melds })
  const by = isComplete(held) ? winBy : 'draw'
  // First among the options, where an author would write it.
  const [option] = withOption({ ...rest, options: [] }, by, tile).options
  return { ...rest, options: [option!, ...rest.options] }
}

/** Takes out a loose tile, by its place among them. */
export function removeTile(draft: Draft, index: number): Draft {
  const held = heldOf(draft)!
  return rebuild(draft, { concealed: looseTiles(held).toSpliced(index, 1), melds: held.melds })
}

export function removeMeld(draft: Draft, index: number): Draft {
  const held = heldOf(draft)!
  return rebuild(draft, { concealed: looseTiles(held), melds: held.melds.toSpliced(index, 1) })
}
