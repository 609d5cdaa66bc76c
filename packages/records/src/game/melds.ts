import type { TableMeld, TableTile } from '@tilemark/core'

/** Who fed the meld that put the last of some honours on show, if all of them are. */
function feeder(melds: readonly TableMeld[], honours: readonly TableTile[]): number | undefined {
  const last = melds.filter(({ own }) => honours.includes(own[0]!))[honours.length - 1]
  return last?.type === 'closed-kan' ? undefined : last?.from
}

/** The seat that is liable for daisangen, for daisuushii or, under some rules, for suukantsu. */
export function liableSeat(melds: readonly TableMeld[], forKans: boolean): number | undefined {
  if (melds.length < 3) return undefined
  const last = melds[3]
  const fourKans = forKans && melds.every((meld) => meld.own.length > 2 || 'added' in meld)
  return (
    feeder(melds, ['5z', '6z', '7z']) ??
    feeder(melds, ['1z', '2z', '3z', '4z']) ??
    (fourKans && last?.type === 'open-kan' ? last.from : undefined)
  )
}
