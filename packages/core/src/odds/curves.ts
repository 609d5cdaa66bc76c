// A curve is a hand's three figures for each number of draws left, from 0 up. All curves lie in one array, and a curve
// is known by where it starts. The sums are those of docs/odds.md.
import { MAX_REACH } from './bounds.ts'
import type { Room } from './room.ts'
import { LAST_TURN, type Start } from './start.ts'

export const TENPAI = 0
export const WIN = 1
export const POINTS = 2
const FIGURES = 3

/** The curve of a hand that has no chance. */
export const HOPELESS = 0
const LONGEST = FIGURES * LAST_TURN
const MAX_MOVES = (37 + 14) * (MAX_REACH + 1)

/** What a waiting hand can draw, besides its moves. */
export interface Draws {
  /** The copies that lower its shanten, and those of them that win. */
  improving: number
  winning: number
  /** The payments for all the winning copies together. */
  plain: number
  inRiichi: number
}

/** Twice a difference if it is above 0, and otherwise 0. A comparison would be a branch that no CPU can foresee. */
function twiceGain(difference: number): number {
  return difference + Math.abs(difference)
}

export class Curves {
  private figures: Float32Array
  private used = LONGEST
  /** The unseen tiles that the last draw leaves. */
  private readonly undrawn: number

  // The moves of the hands on the search's path, as a stack: the curve that each leads to, and a draw's copies.
  private readonly moveCurves = new Int32Array(MAX_MOVES)
  private readonly moveCopies = new Float64Array(MAX_MOVES)
  private moves = 0

  constructor({ wall, draws }: Start, room: Room) {
    this.figures = room.figures
    this.undrawn = wall - draws
  }

  clear(): void {
    this.used = LONGEST
  }

  /** Drops the moves that an interrupted search left. */
  clearMoves(): void {
    this.moves = 0
  }

  figureOf(curve: number, drawsLeft: number, figure: number): number {
    return this.figures[curve + FIGURES * drawsLeft + figure]!
  }

  /** Where the next hand's moves will start. */
  nextMove(): number {
    return this.moves
  }

  addMove(curve: number, copies: number): void {
    if (curve === HOPELESS) return
    this.moveCurves[this.moves] = curve
    this.moveCopies[this.moves++] = copies
  }

  private newCurve(drawsLeft: number): number {
    if (this.used + LONGEST > this.figures.length) {
      const full = this.figures
      this.figures = new Float32Array(4 * full.length)
      this.figures.set(full)
    }
    const curve = this.used
    this.used += FIGURES * (drawsLeft + 1)
    return curve
  }

  /** The curve of a waiting hand. It takes its moves, the draws that it may keep, off the stack. */
  curveOfDraws(firstMove: number, drawsLeft: number, ready: boolean, draws: Draws): number {
    const { improving, winning, plain, inRiichi } = draws
    const curve = this.newCurve(drawsLeft)
    const { figures: all, moveCurves, moveCopies, undrawn } = this
    const end = this.moves
    this.moves = firstMove
    let tenpai = ready ? 1 : 0
    let win = 0
    let points = 0
    let locked = 0
    for (let left = 0, at = 0; ; left++, at += FIGURES) {
      all[curve + at + TENPAI] = tenpai
      all[curve + at + WIN] = win
      all[curve + at + POINTS] = points
      if (left === drawsLeft) return curve

      let tenpaiGain = 0
      let winGain = 0
      let pointsGain = 0
      for (let move = firstMove; move < end; move++) {
        const copies = moveCopies[move]!
        const kept = moveCurves[move]! + at
        tenpaiGain += copies * twiceGain(all[kept + TENPAI]! - tenpai)
        winGain += copies * twiceGain(all[kept + WIN]! - win)
        pointsGain += copies * twiceGain(all[kept + POINTS]! - points)
      }
      // Where nearly all tiles are on show, the misses run out before the draws do.
      const perCopy = 1 / Math.max(undrawn + left + 1, improving)
      tenpai += perCopy * (tenpaiGain / 2)
      win += perCopy * (winGain / 2 + winning * (1 - win))
      points += perCopy * (pointsGain / 2 + plain - winning * points)
      locked += perCopy * (inRiichi - winning * locked)
      if (locked > points) points = locked
    }
  }

  /** The curve of a hand that must discard: each figure's best over its moves, which it takes off the stack. */
  curveOfDiscards(firstMove: number, drawsLeft: number): number {
    const end = this.moves
    this.moves = firstMove
    if (end - firstMove < 2) return end === firstMove ? HOPELESS : this.moveCurves[firstMove]!
    const curve = this.newCurve(drawsLeft)
    const { figures: all, moveCurves } = this
    const length = FIGURES * (drawsLeft + 1)
    for (let move = firstMove + 1, best = moveCurves[firstMove]!; move < end; move++, best = curve) {
      const other = moveCurves[move]!
      for (let at = 0; at < length; at++) {
        all[curve + at] = all[best + at]! + twiceGain(all[other + at]! - all[best + at]!) / 2
      }
    }
    return curve
  }
}
