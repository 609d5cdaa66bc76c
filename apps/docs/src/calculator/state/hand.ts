import { parseHand, shanten, writeTiles, type Face, type Tile } from '@tilemark/core'
import { tryHand, valueOf, withOption, without, withTiles, type Draft, type DraftTiles } from './draft.ts'

export type WinBy = 'ron' | 'tsumo'

export const FULL_HAND = 13
const ARRIVALS = ['ron', 'tsumo', 'draw'] as const

/** The winning or drawn tile. It has a slot of its own, which no edit of the other tiles touches. */
export interface LastTile {
  readonly tile: Face
  readonly by: (typeof ARRIVALS)[number]
}

/** A hand as the table shows it. */
export interface Held extends DraftTiles {
  readonly last?: LastTile
}

/** Without the last tile, and with three for each meld. */
export const rackSize = ({ concealed, melds }: DraftTiles): number => concealed.length + 3 * melds.length
export const isShort = (held: Held): boolean => rackSize(held) < FULL_HAND
export const isFull = (held: Held): boolean => rackSize(held) + (held.last ? 1 : 0) > FULL_HAND
export const isWin = ({ last }: Held): boolean => last !== undefined && last.by !== 'draw'

export function heldOf(draft: Draft): Held | undefined {
  if (!draft.tiles) return undefined
  const { concealed, melds } = draft.tiles
  const size = rackSize(draft.tiles)
  const by = ARRIVALS.find((name) => valueOf(draft, name))
  const named = by && valueOf(draft, by)
  if (typeof named === 'string') {
    // `draw=` may name a tile that is already written in a full hand.
    const written = by === 'draw' && size > FULL_HAND ? concealed.lastIndexOf(named as Tile) : -1
    return {
      concealed: concealed.filter((_, index) => index !== written),
      melds,
      last: { tile: named as Tile, by: by! },
    }
  }
  if (!by || size % 3 !== 2) return { concealed, melds }
  return { concealed: concealed.slice(0, -1), melds, last: { tile: concealed.at(-1)!, by } }
}

/** Writes a hand into a draft. The last tile comes first among the options, where an author would put it. */
export function withHeld(draft: Draft, { last, ...tiles }: Held): Draft {
  const rest = withTiles(without(draft, ARRIVALS), tiles)
  if (!last) return rest
  return { ...rest, options: [...withOption({ ...rest, options: [] }, last.by, last.tile).options, ...rest.options] }
}

/** The concealed tiles and the last one. */
export function looseTiles({ concealed, last }: Held): Face[] {
  return last ? [...concealed, last.tile] : [...concealed]
}

export function meldTiles(meld: string): readonly Tile[] {
  const spare = meld.includes('9') ? '1z' : '9m'
  return parseHand(`${spare} ${meld}`).melds[0]!.tiles
}

export function isComplete(held: Held): boolean {
  const hand = isFull(held) ? tryHand([writeTiles(looseTiles(held)), ...held.melds].join(' ')) : undefined
  return hand?.hidden === 0 && shanten(hand) < 0
}

/** Moves one of the loose tiles to the slot, and the slot's tile among the others. */
export function setApart(held: Held, tile: Face): Held {
  const loose = looseTiles(held)
  const concealed = loose.toSpliced(loose.lastIndexOf(tile), 1)
  return { ...held, concealed, last: { tile, by: held.last?.by ?? 'draw' } }
}
