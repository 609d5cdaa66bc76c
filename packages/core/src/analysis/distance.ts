// Exact shanten for the three shapes of a hand. A distance is the number of tiles that it lacks: its shanten plus one.
import type { CountedHand } from '../hand/count-hand.ts'
import { type Counts, EACH_HONOUR, EACH_RANK, SIMPLES, TERMINALS, paired, present } from '../tiles/counts.ts'
import { distanceTo, sumOf } from './profiles.ts'
import * as Suit from './suit-cache.ts'

/** The goal of a hand that may also become seven pairs or thirteen orphans: four sets and a pair, all concealed. */
export const WHOLE_HAND = 9
const FAR = 99

/** The copies that can't be drawn: those in the hand's melds, and with three players 2m to 8m. */
export function goneOf({ melded }: CountedHand, players: number): Counts {
  return players === 3 ? [melded[0] + 4 * SIMPLES, melded[1], melded[2], melded[3]] : melded
}

export function sevenPairsDistance(summary: number): number {
  return 7 - Suit.tally(summary, Suit.PAIRS_AT) + Math.max(0, 7 - Suit.tally(summary, Suit.KINDS_AT))
}

export function orphansDistance(summary: number): number {
  return 14 - Suit.tally(summary, Suit.ORPHANS_AT) - Math.min(1, summary >> Suit.ORPHAN_PAIRS_AT)
}

/** The ranks of one suit that bring a hand nearer to seven pairs. */
export function sevenPairsDraws(tiles: number, summary: number): number {
  return ~paired(tiles) & (Suit.tally(summary, Suit.KINDS_AT) < 7 ? EACH_RANK : present(tiles))
}

export function orphansDraws(tiles: number, suit: number, summary: number): number {
  return (suit === 3 ? EACH_HONOUR : TERMINALS) & (summary >> Suit.ORPHAN_PAIRS_AT ? ~present(tiles) : EACH_RANK)
}

export function distanceOf(held: Counts, gone: Counts, goal: number): number {
  Suit.makeRoom()
  const m = Suit.summaryOf(Suit.slotOf(held[0], gone[0]))
  const p = Suit.summaryOf(Suit.slotOf(held[1], gone[1]))
  const s = Suit.summaryOf(Suit.slotOf(held[2], gone[2]))
  const z = Suit.summaryOf(Suit.slotOf(held[3], gone[3] + Suit.HONOUR_SUIT))
  const all = sumOf(sumOf(m & Suit.PROFILE, p & Suit.PROFILE), sumOf(s & Suit.PROFILE, z & Suit.PROFILE))
  const sets = distanceTo(all, goal)
  const summary = m + p + s + z
  return goal === WHOLE_HAND ? Math.min(sets, sevenPairsDistance(summary), orphansDistance(summary)) : sets
}

const slots = [0, 0, 0, 0]
const profiles = [0, 0, 0, 0]

/**
 * One of each kind that brings a waiting hand nearer. No tile is tried: a draw helps if it helps its suit towards a
 * part of the goal that the suit has in one of the best divisions.
 */
export function improvingOf(held: Counts, gone: Counts, goal: number): Counts {
  Suit.makeRoom()
  let summary = 0
  for (let suit = 0; suit < 4; suit++) {
    slots[suit] = Suit.slotOf(held[suit]!, gone[suit]! + (suit === 3 ? Suit.HONOUR_SUIT : 0))
    summary += Suit.summaryOf(slots[suit]!)
    profiles[suit] = Suit.summaryOf(slots[suit]!) & Suit.PROFILE
  }
  const low = sumOf(profiles[0]!, profiles[1]!)
  const high = sumOf(profiles[2]!, profiles[3]!)
  const pairs = goal === WHOLE_HAND ? sevenPairsDistance(summary) : FAR
  const orphans = goal === WHOLE_HAND ? orphansDistance(summary) : FAR
  const distance = Math.min(distanceTo(sumOf(low, high), goal), pairs, orphans)

  const improving: Counts = [0, 0, 0, 0]
  for (let suit = 0; suit < 4; suit++) {
    const tiles = held[suit]!
    let ranks = 0
    if (pairs === distance) ranks |= sevenPairsDraws(tiles, summary)
    if (orphans === distance) ranks |= orphansDraws(tiles, suit, summary)
    const others = sumOf(profiles[suit ^ 1]!, suit < 2 ? high : low)
    for (let part = 0; part <= goal; part++) {
      const best =
        part % 5 <= goal % 5 && distanceTo(profiles[suit]!, part) + distanceTo(others, goal - part) === distance
      if (best) ranks |= Suit.drawsOf(slots[suit]!, part)
    }
    improving[suit] = ranks & Suit.drawable(tiles, gone[suit]! + (suit === 3 ? Suit.HONOUR_SUIT : 0))
  }
  return improving
}
