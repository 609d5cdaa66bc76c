import { isRed, kindOf, type Meld, type Ruleset, type Tile } from '@tilemark/core'
import { redCopies } from './supply.ts'

export type MeldTarget = Meld['type'] | 'red-chi'

function chiFrom(tile: Tile, red: boolean): string | undefined {
  const [low, suit] = [Number(kindOf(tile)[0]), tile[1]]
  if (suit === 'z' || low > 7) return undefined
  const digits = `${low}'${low + 1}${low + 2}`
  if (!red && !isRed(tile)) return digits + suit
  return digits.includes('5') ? digits.replace('5', '0') + suit : undefined
}

/** A meld in the notation. A kan of fives holds every red one of its suit, and a pon those that it can't do without. */
export function meldOf(target: MeldTarget, tile: Tile, rules: Ruleset): string | undefined {
  if (target === 'chi' || target === 'red-chi') return chiFrom(tile, target === 'red-chi')
  const kind = kindOf(tile)
  const reds = Math.max(redCopies(kind, rules) - (target === 'pon' ? 1 : 0), isRed(tile) ? 1 : 0)
  const [a, b, c, d] = [0, 1, 2, 3].map((place) => (place < reds ? '0' : kind[0]))
  const suit = kind[1]
  return {
    pon: `${a}'${b}${c}${suit}`,
    'open-kan': `${a}'${b}${c}${d}${suit}`,
    // The stack's lower tile is always plain.
    'added-kan': `${a}"${b}${c}${suit}`,
    'closed-kan': suit === 'z' ? `0${a}${b}0z` : `0z${a}${b}${suit}0z`,
  }[target]
}
