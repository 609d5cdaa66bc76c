import type { Tile } from '@tilemark/core'
import { kebabCase } from '@tilemark/shared'
import type { Meld } from '../game/model.ts'
import { isRed, KINDS, kindOf, sorted } from '../game/tiles.ts'

const SEPARATOR = ' | '

/** A tile, and after its digit a mark if it has one: `5m`, `5'm`. */
type Written = string

export function marked(tile: Tile, mark: string): Written {
  return `${tile[0]}${mark}${tile[1]}`
}

/** `1m 2m 3'm 4p` as `123'm4p`. */
export function tileString(tiles: readonly Written[]): string {
  let text = ''
  let suit = ''
  for (const tile of tiles) {
    const next = tile[tile.length - 1]!
    text += (next === suit ? '' : suit) + tile.slice(0, -1)
    suit = next
  }
  return text + suit
}

/** The called tile lies on the side that it came from. With three players, the North side is empty. */
function meldString(meld: Meld): string {
  const own: Written[] = sorted(meld.own)
  // The two tiles that are face up must show the red fives, since only those written count.
  if (meld.type === 'closed-kan') return `0z${tileString(own.slice(0, 2))}0z`
  const seatsOn = (meld.from - meld.seat + 4) % 4
  const place = seatsOn === 3 ? 0 : seatsOn === 2 ? 1 : own.length
  if (!meld.added) return tileString(own.toSpliced(place, 0, marked(meld.tile, "'")))
  // A stack holds one red five at most.
  const [top, under] = sorted([meld.tile, meld.added]) as [Tile, Tile]
  const beside: Written[] = isRed(under) ? [under, own[0]!] : own
  return tileString(beside.toSpliced(place, 0, marked(top, '"')))
}

export function meldsString(melds: readonly Meld[]): string {
  return melds.map(meldString).join(' ')
}

export function handString(concealed: readonly Tile[], melds: readonly Meld[]): string {
  return `${tileString(sorted(concealed))} ${meldsString(melds)}`.trimEnd()
}

/** Each kind once, in order. */
export function kindsString(tiles: readonly Tile[]): string {
  return tileString(sorted([...new Set(tiles.map((tile) => KINDS[kindOf(tile)]!))]))
}

export type Options = Readonly<Record<string, string | number | boolean | undefined>>

/** Names are in the core's camel case. A flag stands bare, and what is absent or empty is left out. */
export function optionsOf(options: Options): string[] {
  const written: string[] = []
  for (const name in options) {
    const value = options[name]
    if (value) written.push(value === true ? kebabCase(name) : `${kebabCase(name)}=${value}`)
  }
  return written
}

/** A rule that is off must be said too. */
export function ruleOptions(rules: object): string[] {
  const word = (value: unknown): unknown => (value === true ? 'yes' : value === false ? 'no' : value)
  return Object.entries(rules).map(([name, value]) => `${kebabCase(name)}=${word(value)}`)
}

export function bodyOf(parts: readonly string[]): string {
  return parts.join(SEPARATOR)
}

/** A body from this package as a Markdown fence, with an option on each line. */
export function toFence(body: string): string {
  return `\`\`\`mjt\n${body.replaceAll(SEPARATOR, '\n')}\n\`\`\``
}
