import type { Tile } from '@tilemark/core'
import type { Meld } from './model.ts'
import { kindOf } from './tiles.ts'

export function isMeld(meld: Meld): boolean {
  const tiles = meld.type === 'closed-kan' ? meld.own : [meld.tile, ...meld.own]
  if (tiles.length !== (meld.type === 'chi' || meld.type === 'pon' ? 3 : 4)) return false
  const kinds = tiles.map(kindOf).sort((one, other) => one - other)
  if (meld.type !== 'chi') return kinds[0] === kinds.at(-1)
  const inOneSuit = tiles.every((tile) => tile[1] === meld.tile[1]) && meld.tile[1] !== 'z'
  return inOneSuit && kinds.every((kind, place) => kind === kinds[0]! + place)
}

/** Who fed the meld that put the last of some honours on show, if all of them are. */
function feeder(melds: readonly Meld[], honours: readonly Tile[]): number | undefined {
  const last = melds.filter(({ own }) => honours.includes(own[0]!))[honours.length - 1]
  return last?.type === 'closed-kan' ? undefined : last?.from
}

/** The seat that is liable for daisangen, for daisuushii or, under some rules, for suukantsu. */
export function liableSeat(melds: readonly Meld[], forKans: boolean): number | undefined {
  const last = melds[3]
  const fourKans = forKans && melds.every((meld) => meld.own.length > 2 || 'added' in meld)
  return (
    feeder(melds, ['5z', '6z', '7z']) ??
    feeder(melds, ['1z', '2z', '3z', '4z']) ??
    (fourKans && last?.type === 'open-kan' ? last.from : undefined)
  )
}
