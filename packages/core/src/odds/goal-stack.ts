// The goals in reach of each hand on a search's path. A hand's are those `from` one place of the stack `to` another.
import { type Counts, digitAt, lowestRank } from '../tiles/counts.ts'
import { MAX_REACH } from './bounds.ts'
import { MAX_GOALS, distanceToGoal, helpfulTo, listGoals, spareIn, usedIn } from './goals.ts'
import { NO_TILE } from './model.ts'
import { EACH_TILE, presentTiles, tileAt } from './red-rank.ts'
import type { Suits } from './suits.ts'

export class GoalStack {
  /** The tiles that the hand lacks, as `narrow` last found. */
  distance = 0
  private readonly suits: Suits
  private readonly goals = new Int32Array(MAX_GOALS * 2 * (MAX_REACH + 2))

  constructor(suits: Suits) {
    this.suits = suits
  }

  /** Begins with every goal of so many sets, and returns where they end. */
  listAll(sets: number): number {
    return listGoals(sets, this.goals)
  }

  /** Pushes those of some goals that are within the hand's reach, and returns where they end. */
  narrow(reach: number, from: number, to: number): number {
    const { suits, goals } = this
    let end = to
    let least = reach
    for (let at = from; at < to; at++) {
      const lacking = distanceToGoal(suits, goals[at]!)
      goals[end] = goals[at]!
      if (lacking <= reach) end++
      if (lacking < least) least = lacking
    }
    this.distance = least
    return end
  }

  /** Passes over seven pairs and thirteen orphans, which come first. */
  firstWithSets(from: number, to: number): number {
    while (from < to && this.goals[from]! < 0) from++
    return from
  }

  /** The ranks of one suit that lower the shanten of the hand, which lacks so many tiles. */
  helpful(index: number, lacking: number, reach: number, from: number, to: number): number {
    const { suits, goals } = this
    let helpful = 0
    for (let at = from; at < to; at++) {
      const goal = goals[at]!
      if (lacking === reach || distanceToGoal(suits, goal) === lacking) helpful |= helpfulTo(suits, goal, index)
    }
    return helpful
  }

  /** The ranks of one suit that the hand may discard. */
  spare(index: number, lacking: number, reach: number, from: number, to: number): number {
    const { suits, goals } = this
    let spare = lacking < reach ? EACH_TILE : 0
    for (let at = from; at < to && lacking === reach; at++) spare |= spareIn(suits, goals[at]!, index)
    return spare & presentTiles(suits.tilesOf(suits.hand[index]!))
  }

  /** Whether the rules bar every discard that keeps the first hand's distance. Going back is then no detour. */
  mustGoBack(cuts: Counts, from: number): boolean {
    const lacking = this.distance
    const to = this.narrow(lacking, 0, from)
    return cuts.every((ranks, index) => !(ranks & this.spare(index, lacking, lacking, from, to)))
  }

  /** Whether the tile just drawn is in no finished hand within reach. The hand was then as good without it. */
  isIdle(index: number, rank: number, reach: number, from: number, to: number): boolean {
    const { suits, goals } = this
    for (let at = from; at < to; at++) {
      const lacking = distanceToGoal(suits, goals[at]!)
      if (lacking < reach || (lacking === reach && digitAt(usedIn(suits, goals[at]!, index), rank))) return false
    }
    return true
  }

  /** A tile that none of some goals can use, all of them just within reach. No other discard is better. */
  idleTile(from: number, to: number): number {
    const { suits, goals } = this
    for (let index = 3; index >= 0; index--) {
      let idle = presentTiles(suits.tilesOf(suits.hand[index]!))
      for (let at = from; at < to && idle; at++) idle &= ~usedIn(suits, goals[at]!, index)
      if (idle) return tileAt(index, lowestRank(idle))
    }
    return NO_TILE
  }
}
