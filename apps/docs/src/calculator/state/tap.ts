import { writeTiles, type Tile } from '@tilemark/core'
import { tilesOf, withOption, type Draft } from './draft.ts'
import {
  FULL_HAND,
  heldOf,
  isFull,
  isShort,
  lacksWinner,
  looseTiles,
  rackSize,
  withHeld,
  type Held,
  type WinBy,
} from './hand.ts'
import { chooseWinner, withLastTile } from './last-tile.ts'
import { meldOf, type MeldTarget } from './melds.ts'
import { rulesOf } from './rules.ts'
import { shortage } from './supply.ts'

export const TRAYS = {
  'dora-indicator': 'Dora indicators',
  dora: 'Dora',
  'ura-indicator': 'Ura indicators',
  ura: 'Ura dora',
  discards: 'Your discards',
  passed: 'Tiles passed',
  seen: 'Other tiles on show',
} as const

export const HAND_IS_FULL = 'The hand is full. Tap one of its tiles to take it out.'
export const WHICH_WON = 'The hand is complete. Which tile won? Tap it.'
const MOST_INDICATORS = 5

export type Tray = keyof typeof TRAYS

/** Where a tapped tile goes. `last` is the slot of the winning tile. */
export type Target = 'hand' | 'last' | MeldTarget | Tray

/** The new draft, or why the tap is refused. */
type Tapped = { readonly draft: Draft; readonly refusal?: undefined } | { readonly refusal: string }

/** What decides where a tapped tile goes, beside the draft. */
export interface Aim {
  readonly target: Target
  readonly winBy: WinBy
  /** What was taken out of the hand since it had 14 tiles and no winning tile. */
  readonly takenOut: readonly string[]
}

export const isTray = (target: Target): target is Tray => target in TRAYS

function addToTray(draft: Draft, tray: Tray, tile: Tile): Tapped {
  const bonus = /^(?:dora|ura)/.exec(tray)?.[0]
  if (bonus && tilesOf(draft, bonus).length + tilesOf(draft, `${bonus}-indicator`).length >= MOST_INDICATORS) {
    return { refusal: 'There are five indicators at most: one, and one for each kan.' }
  }
  return { draft: withOption(draft, tray, writeTiles([...tilesOf(draft, tray), tile])) }
}

/** The hand with a tile or a meld more, or why it can't have it. */
function addToHand(draft: Draft, target: Exclude<Target, Tray>, tile: Tile, { winBy, takenOut }: Aim): Held | string {
  const held = heldOf(draft)!
  if (target === 'hand' && isShort(held)) return { ...held, concealed: [...held.concealed, tile] }
  if (target === 'hand' || target === 'last') {
    if (lacksWinner(held)) return looseTiles(held).includes(tile) ? chooseWinner(held, tile, winBy) : WHICH_WON
    return isFull(held) ? HAND_IS_FULL : withLastTile(held, tile, winBy, takenOut)
  }
  if (held.melds.length === 4 || rackSize(held) + 3 > FULL_HAND + (held.last ? 0 : 1)) {
    return 'There is no room for a meld. Take some tiles out of the hand first.'
  }
  const rules = rulesOf(draft)
  if (target.endsWith('chi') && rules.players === 3) return 'Three players have no chi.'
  const meld = meldOf(target, tile, rules)
  if (!meld) return `No ${target === 'chi' ? 'run' : 'run with a five'} starts with that tile.`
  return { ...held, melds: [...held.melds, meld] }
}

function place(draft: Draft, tile: Tile, aim: Aim): Tapped {
  if (isTray(aim.target)) return addToTray(draft, aim.target, tile)
  const grown = addToHand(draft, aim.target, tile, aim)
  return typeof grown === 'string' ? { refusal: grown } : { draft: withHeld(draft, grown) }
}

export function tap(draft: Draft, tile: Tile, aim: Aim): Tapped {
  if (!draft.tiles) return { refusal: 'Mend the notation first, or clear it.' }
  const placed = place(draft, tile, aim)
  const refusal = placed.refusal ?? shortage(draft, placed.draft)
  return refusal === undefined ? placed : { refusal }
}

export function removeFromTray(draft: Draft, tray: Tray, index: number): Draft {
  return withOption(draft, tray, writeTiles(tilesOf(draft, tray).toSpliced(index, 1)))
}
