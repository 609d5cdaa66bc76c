// A seat's tiles on a table, as tile strings.
import { HandError } from '../diagnostics.ts'
import { UNKNOWN } from '../game/tiles.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { badValue, isList, isObject } from '../rules/check.ts'
import { compareTiles, isRed, kindOf } from '../tiles/tiles.ts'
import type { TableMeld, TablePlayer, TableTile } from '../types/game.ts'
import type { PosedTile } from '../types/hand.ts'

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

/**
 * A player's melds as a tile string, as they lie on the table.
 * @throws {HandError}
 */
export function writeMelds(melds: readonly TableMeld[]): string {
  if (isList(melds) && Array.from(melds).every((meld) => isObject(meld) && isList(meld.own))) return meldsString(melds)
  throw new HandError([badValue('melds', melds, "the melds of a table's player")])
}

export function handString(concealed: readonly TableTile[], melds: readonly TableMeld[] = []): string {
  return `${writeTiles(sorted(concealed))} ${meldsString(melds)}`.trimEnd()
}

/** Each kind once, in order. */
export function kindsString(tiles: readonly TableTile[]): string {
  return handString([...new Set(tiles.map(kindOf))])
}

export function isKnown({ hand }: TablePlayer): boolean {
  return !hand.includes(UNKNOWN)
}
