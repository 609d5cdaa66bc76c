// The goals in reach of each hand on a search's path. A hand's are those `from` one place of the stack `to` another.
// These loops are the search's busiest, so they read the suits' rows for themselves.
import { type Counts, digitAt, lowestRank } from '../tiles/counts.ts'
import { distanceToPairsOrOrphans, helpfulToPairsOrOrphans, listGoals, partOf, spareInPairsOrOrphans } from './goals.ts'
import { NO_TILE } from './model.ts'
import { EACH_TILE, presentTiles, tileAt } from './red-rank.ts'
import type { Room } from './room.ts'
import { DISTANCES, HELPFUL, KNOWN, ROW, SPARE, type Suits } from './suits.ts'

export class GoalStack {
  /** The tiles that the hand lacks, as `narrow` last found. */
  distance = 0
  private readonly suits: Suits
  private readonly goals: Int32Array
  /** Beside each goal, the tiles that its hand lacks for it. */
  private readonly distances: Int32Array

  constructor(suits: Suits, room: Room) {
    this.goals = room.goals
    this.distances = room.distances
    this.suits = suits
  }

  /** Begins with every goal of so many sets, and returns where they end. */
  listAll(sets: number): number {
    return listGoals(sets, this.goals)
  }

  /** Pushes those of some goals that are within the hand's reach, and returns where they end. */
  narrow(reach: number, from: number, to: number): number {
    const { suits, goals, distances } = this
    const { rows, hand } = suits
    const m = ROW * hand[0]! + DISTANCES
    const p = ROW * hand[1]! + DISTANCES
    const s = ROW * hand[2]! + DISTANCES
    const z = ROW * hand[3]! + DISTANCES
    let end = to
    let least = reach
    for (let at = from; at < to; at++) {
      const goal = goals[at]!
      const lacking =
        goal < 0
          ? distanceToPairsOrOrphans(suits, goal)
          : rows[m + partOf(goal, 0)]! +
            rows[p + partOf(goal, 1)]! +
            rows[s + partOf(goal, 2)]! +
            rows[z + partOf(goal, 3)]!
      if (lacking > reach) continue
      goals[end] = goal
      distances[end++] = lacking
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
  helpful(index: number, lacking: number, from: number, to: number): number {
    const { suits, goals, distances } = this
    const suit = suits.hand[index]!
    let helpful = 0
    for (let at = from; at < to; at++) {
      if (distances[at] !== lacking) continue
      const goal = goals[at]!
      helpful |=
        goal < 0
          ? helpfulToPairsOrOrphans(suits, goal, index)
          : suits.rows[ROW * suit + HELPFUL + partOf(goal, index)] || suits.learnHelpful(suit, partOf(goal, index))
    }
    return helpful & ~KNOWN
  }

  /** The ranks of one suit that the hand may discard. */
  spare(index: number, lacking: number, reach: number, from: number, to: number): number {
    const { suits, goals } = this
    const suit = suits.hand[index]!
    if (lacking < reach) return presentTiles(suits.tilesOf(suit))
    let spare = 0
    for (let at = from; at < to; at++) {
      const goal = goals[at]!
      spare |=
        goal < 0
          ? spareInPairsOrOrphans(suits, goal, index) & presentTiles(suits.tilesOf(suit))
          : suits.rows[ROW * suit + SPARE + partOf(goal, index)] || suits.learnSpare(suit, partOf(goal, index))
    }
    return spare & ~KNOWN
  }

  /** Whether the rules bar every discard that keeps the first hand's distance. Going back is then no detour. */
  mustGoBack(cuts: Counts, from: number): boolean {
    const lacking = this.distance
    const to = this.narrow(lacking, 0, from)
    return cuts.every((ranks, index) => !(ranks & this.spare(index, lacking, lacking, from, to)))
  }

  /** The ranks of one suit whose every copy the hand may keep to the end, on a shortest way to a goal. */
  private used(goal: number, index: number): number {
    return goal < 0 ? EACH_TILE : this.suits.usedInPart(this.suits.hand[index]!, partOf(goal, index))
  }

  /** Whether the tile just drawn is in no finished hand within reach. The hand was then as good without it. */
  isIdle(index: number, rank: number, reach: number, from: number, to: number): boolean {
    const end = this.narrow(reach, from, to)
    if (this.distance < reach) return false
    for (let at = to; at < end; at++) if (digitAt(this.used(this.goals[at]!, index), rank)) return false
    return true
  }

  /** A tile that none of some goals can use, all of them just within reach. No other discard is better. */
  idleTile(from: number, to: number): number {
    const { suits, goals } = this
    for (let index = 3; index >= 0; index--) {
      let idle = presentTiles(suits.tilesOf(suits.hand[index]!))
      for (let at = from; at < to && idle; at++) idle &= ~this.used(goals[at]!, index)
      if (idle) return tileAt(index, lowestRank(idle))
    }
    return NO_TILE
  }
}
