import { compareTiles, parseHand, shanten, writeTiles, type Face, type Tile } from '@tilemark/core'
import { optionOf, tryHand, valueOf, without, withTiles, type Draft, type DraftTiles } from './draft.ts'

export type WinBy = 'ron' | 'tsumo'

export const FULL_HAND = 13
const ARRIVALS = ['ron', 'tsumo', 'draw'] as const

/** The winning or drawn tile, which has a slot of its own. */
interface LastTile {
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
  return last ? { ...rest, options: [optionOf(last.by, last.tile), ...rest.options] } : rest
}

/** The same hand, with its last tile won on or drawn as `by` says. */
export function withArrival(draft: Draft, by: LastTile['by']): Draft {
  const held = heldOf(draft)
  return held?.last && held.last.by !== by ? withHeld(draft, { ...held, last: { ...held.last, by } }) : draft
}

/** Whether two drafts have the same tiles in the hand and in its slot, in whatever order they are written. */
export function isSameHand(one: Draft, other: Draft): boolean {
  const spell = (draft: Draft): string => {
    const held = heldOf(draft)
    return held ? [held.concealed.toSorted(compareTiles), held.melds, held.last?.tile].join('|') : draft.subject
  }
  return spell(one) === spell(other)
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

/** A complete hand has no score until its winning tile is chosen. */
export const lacksWinner = (held: Held): boolean => !held.last && isComplete(held)
