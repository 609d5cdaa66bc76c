// Exact shanten for the three shapes of a hand. A distance is the number of tiles that it lacks: its shanten plus one.
import type { CountedHand } from '../hand/count-hand.ts'
import { type Counts, EACH_HONOUR, EACH_RANK, SIMPLES, TERMINALS, paired, present, total } from '../tiles/counts.ts'
import { distanceTo, suitProfile, sumOf } from './profiles.ts'

/** The goal of a hand that may also become seven pairs or thirteen orphans: four sets and a pair, all concealed. */
const WHOLE_HAND = 9

/** The sets that the face-up concealed tiles must make, plus 5 if they must make the pair too. */
export function goalOf({ size, hidden, melds }: CountedHand): number {
  const tiles = size - hidden - 3 * melds.length
  return hidden % 3 ? ((tiles + 1) / 3) | 0 : 5 + ((tiles / 3) | 0)
}

/** The copies that can't be drawn: those in the hand's melds, and with three players 2m to 8m. */
export function goneOf({ melded }: CountedHand, players: number): Counts {
  return players === 3 ? [melded[0] + 4 * SIMPLES, melded[1], melded[2], melded[3]] : melded
}

function countKinds(held: Counts): number {
  return total(present(held[0]) + present(held[1]) + present(held[2]) + present(held[3]))
}

function sevenPairsDistance(held: Counts): number {
  const pairs = total(paired(held[0]) + paired(held[1]) + paired(held[2]) + paired(held[3]))
  return 7 - pairs + Math.max(0, 7 - countKinds(held))
}

function hasOrphanPair(held: Counts): boolean {
  return ((paired(held[0] | held[1] | held[2]) & TERMINALS) | paired(held[3])) !== 0
}

function orphansDistance(held: Counts): number {
  const terminals = (present(held[0]) & TERMINALS) + (present(held[1]) & TERMINALS) + (present(held[2]) & TERMINALS)
  return 14 - total(terminals + present(held[3])) - (hasOrphanPair(held) ? 1 : 0)
}

export function distanceOf(held: Counts, gone: Counts, goal: number): number {
  const low = sumOf(suitProfile(held[0], gone[0], false), suitProfile(held[1], gone[1], false))
  const high = sumOf(suitProfile(held[2], gone[2], false), suitProfile(held[3], gone[3], true))
  const distance = distanceTo(sumOf(low, high), goal)
  return goal === WHOLE_HAND ? Math.min(distance, sevenPairsDistance(held), orphansDistance(held)) : distance
}

/** One of each kind that brings a waiting hand nearer. A draw changes one suit, so the other three are summed once. */
export function improvingOf(held: Counts, gone: Counts, goal: number): Counts {
  const m = suitProfile(held[0], gone[0], false)
  const p = suitProfile(held[1], gone[1], false)
  const s = suitProfile(held[2], gone[2], false)
  const z = suitProfile(held[3], gone[3], true)
  const low = sumOf(m, p)
  const high = sumOf(s, z)
  const sets = distanceTo(sumOf(low, high), goal)
  const pairs = goal === WHOLE_HAND ? sevenPairsDistance(held) : Infinity
  const orphans = goal === WHOLE_HAND ? orphansDistance(held) : Infinity
  const distance = Math.min(sets, pairs, orphans)

  const improving: Counts = [0, 0, 0, 0]
  for (let suit = 0; suit < 4; suit++) {
    const tiles = held[suit]!
    const honours = suit === 3
    const drawable = (honours ? EACH_HONOUR : EACH_RANK) & ~((tiles + gone[suit]!) >> 2)
    let ranks = 0
    if (pairs === distance) ranks |= countKinds(held) < 7 ? ~paired(tiles) : present(tiles) & ~paired(tiles)
    if (orphans === distance)
      ranks |= (honours ? EACH_HONOUR : TERMINALS) & (hasOrphanPair(held) ? ~present(tiles) : -1)
    if (sets === distance) {
      const others = suit < 2 ? sumOf(suit ? m : p, high) : sumOf(low, honours ? s : z)
      for (let rest = drawable; rest; rest &= rest - 1) {
        const tile = rest & -rest
        if (distanceTo(sumOf(others, suitProfile(tiles + tile, gone[suit]!, honours)), goal) < sets) ranks |= tile
      }
    }
    improving[suit] = ranks & drawable
  }
  return improving
}
