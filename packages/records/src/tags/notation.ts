import { compareTiles, isRed, kindOf, writeTiles, type PosedTile, type TableMeld, type TableTile } from '@tilemark/core'
import { kebabCase } from '@tilemark/shared'

const SEPARATOR = ' | '

const sorted = (tiles: readonly TableTile[]): TableTile[] => tiles.toSorted(compareTiles)

/** The called tile lies on the side that it came from. With three players, the North side is empty. */
function meldString(meld: TableMeld): string {
  const own: (TableTile | PosedTile)[] = sorted(meld.own)
  // The two tiles that are face up must show the red fives, since only those written count.
  if (meld.type === 'closed-kan') return `0z${writeTiles(own.slice(0, 2))}0z`
  const seatsOn = (meld.from - meld.seat + 4) % 4
  const place = seatsOn === 3 ? 0 : seatsOn === 2 ? 1 : own.length
  if (!meld.added) return writeTiles(own.toSpliced(place, 0, { face: meld.tile, pose: 'sideways' }))
  // A stack holds one red five at most.
  const [top, under] = sorted([meld.tile, meld.added]) as [TableTile, TableTile]
  const beside = isRed(under) ? [under, own[0]!] : own
  return writeTiles(beside.toSpliced(place, 0, { face: top, pose: 'stacked' }))
}

export function meldsString(melds: readonly TableMeld[]): string {
  return melds.map(meldString).join(' ')
}

export function handString(concealed: readonly TableTile[], melds: readonly TableMeld[]): string {
  return `${writeTiles(sorted(concealed))} ${meldsString(melds)}`.trimEnd()
}

/** Each kind once, in order. */
export function kindsString(tiles: readonly TableTile[]): string {
  return writeTiles(sorted([...new Set(tiles.map(kindOf))]))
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
  const word = (value: unknown): string => (value === true ? 'yes' : value === false ? 'no' : String(value))
  return Object.entries(rules).map(([name, value]) => `${kebabCase(name)}=${word(value)}`)
}

export function bodyOf(parts: readonly string[]): string {
  return parts.join(SEPARATOR)
}

/** A body from this package as a Markdown fence, with an option on each line. */
export function toFence(body: string): string {
  return `\`\`\`mjt\n${body.replaceAll(SEPARATOR, '\n')}\n\`\`\``
}
