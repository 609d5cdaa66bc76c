import { parseHand, type Meld, type Tile } from '@tilemark/core'
import { joinTiles, kindOf, tilesOf, withOption, type Draft } from './draft.ts'
import { chooseLast, FULL_HAND, heldOf, looseTiles, rebuild, type Held, type WinBy } from './hand.ts'
import { rulesOf } from './situation.ts'

export const TRAYS = {
  'dora-indicator': 'Dora indicators',
  dora: 'Dora',
  'ura-indicator': 'Ura indicators',
  ura: 'Ura dora',
  discards: 'Your discards',
  passed: 'Tiles passed',
} as const

export const HAND_IS_FULL = 'The hand is full. Tap one of its tiles to take it out.'

export type Tray = keyof typeof TRAYS
type MeldTarget = Meld['type'] | 'red-chi'

/** Where a tapped tile goes. */
export type Target = 'hand' | MeldTarget | Tray

/** The new draft, or why the tap is refused. */
export type Tapped = { readonly draft: Draft; readonly refusal?: undefined } | { readonly refusal: string }

const isTray = (target: Target): target is Tray => target in TRAYS

function chiFrom(tile: Tile, red: boolean): string | undefined {
  const [low, suit] = [Number(kindOf(tile)[0]), tile[1]]
  if (suit === 'z' || low > 7) return undefined
  const digits = `${low}'${low + 1}${low + 2}`
  if (!red && tile[0] !== '0') return digits + suit
  return digits.includes('5') ? digits.replace('5', '0') + suit : undefined
}

/** A meld in the notation. One made from a red five has one red five. */
function meldOf(target: MeldTarget, tile: Tile): string | undefined {
  if (target === 'chi' || target === 'red-chi') return chiFrom(tile, target === 'red-chi')
  const [own, plain, suit] = [tile[0], kindOf(tile)[0], tile[1]]
  return {
    pon: `${own}'${plain}${plain}${suit}`,
    'open-kan': `${own}'${plain}${plain}${plain}${suit}`,
    'added-kan': `${own}"${plain}${plain}${suit}`,
    'closed-kan': joinTiles(['0z', tile, kindOf(tile), '0z']),
  }[target]
}

function meldTiles(meld: string): readonly Tile[] {
  const spare = meld.includes('9') ? '1z' : '9m'
  return parseHand(`${spare} ${meld}`).melds[0]!.tiles
}

function place(draft: Draft, held: Held, target: Target, tile: Tile, winBy: WinBy): Tapped {
  if (isTray(target)) return { draft: withOption(draft, target, joinTiles([...tilesOf(draft, target), tile])) }
  const [concealed, melds] = [looseTiles(held), held.melds]
  if (target === 'hand') {
    if (held.size > FULL_HAND) return { refusal: HAND_IS_FULL }
    const grown = rebuild(draft, { concealed: [...concealed, tile], melds })
    return { draft: held.size === FULL_HAND ? chooseLast(grown, tile, winBy) : grown }
  }
  if (melds.length === 4 || held.size + 3 > FULL_HAND + 1) {
    return { refusal: 'There is no room for a meld. Take some tiles out of the hand first.' }
  }
  if (target.endsWith('chi') && rulesOf(draft).players === 3) return { refusal: 'Three players have no chi.' }
  const meld = meldOf(target, tile)
  if (!meld) return { refusal: `No ${target === 'chi' ? 'run' : 'run with a five'} starts with that tile.` }
  return { draft: rebuild(draft, { concealed, melds: [...melds, meld] }) }
}

function hasFifthCopy(draft: Draft, held: Held): boolean {
  const seen = ['dora-indicator', 'ura-indicator', 'discards', 'passed'].flatMap((tray) => tilesOf(draft, tray))
  const kinds = [...looseTiles(held), ...held.melds.flatMap(meldTiles), ...seen].map(kindOf).sort()
  return kinds.some((kind, index) => kind !== '0z' && kind === kinds[index + 4])
}

export function tap(draft: Draft, target: Target, tile: Tile, winBy: WinBy): Tapped {
  const held = heldOf(draft)
  if (!held) return { refusal: 'Mend the notation first, or clear it.' }
  if (rulesOf(draft).players === 3 && /[02-8]m/.test(tile)) {
    return { refusal: 'Three players leave out the 2 to 8 of characters.' }
  }
  const placed = place(draft, held, target, tile, winBy)
  if (placed.refusal !== undefined) return placed
  return hasFifthCopy(placed.draft, heldOf(placed.draft)!) ? { refusal: 'There are only four of each tile.' } : placed
}

export function removeFromTray(draft: Draft, tray: Tray, index: number): Draft {
  return withOption(draft, tray, joinTiles(tilesOf(draft, tray).toSpliced(index, 1)))
}
