import type { Tile } from '@tilemark/core'
import type { Meld } from './model.ts'
import { kindOf } from './tiles.ts'

const OWN_TILES = { chi: 2, pon: 2, 'open-kan': 3, 'closed-kan': 4 } as const

export function isMeld(meld: Meld): boolean {
  const { type, own } = meld
  if (own.length !== OWN_TILES[type]) return false
  const first = type === 'closed-kan' ? own[0]! : meld.tile
  if (type !== 'chi') return own.every((tile) => kindOf(tile) === kindOf(first))
  const [called, one, other] = [kindOf(first), kindOf(own[0]!), kindOf(own[1]!)]
  const lowest = Math.min(called, one, other)
  const inOneSuit = first[1] !== 'z' && own.every((tile) => tile[1] === first[1])
  return inOneSuit && Math.max(called, one, other) === lowest + 2 && called + one + other === 3 * lowest + 3
}

/** Who fed the meld that put the last of some honours on show, if all of them are. */
function feeder(melds: readonly Meld[], honours: readonly Tile[]): number | undefined {
  const last = melds.filter(({ own }) => honours.includes(own[0]!))[honours.length - 1]
  return last?.type === 'closed-kan' ? undefined : last?.from
}

/** The seat that is liable for daisangen, for daisuushii or, under some rules, for suukantsu. */
export function liableSeat(melds: readonly Meld[], forKans: boolean): number | undefined {
  if (melds.length < 3) return undefined
  const last = melds[3]
  const fourKans = forKans && melds.every((meld) => meld.own.length > 2 || 'added' in meld)
  return (
    feeder(melds, ['5z', '6z', '7z']) ??
    feeder(melds, ['1z', '2z', '3z', '4z']) ??
    (fourKans && last?.type === 'open-kan' ? last.from : undefined)
  )
}
