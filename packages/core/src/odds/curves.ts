// A curve is a hand's figures for each number of draws left, from 0 up. All curves lie in one array, and a curve is known
// by where it starts.
import type { Room } from './room.ts'

/** The first curve: that of a hand too far from tenpai for the draws left. */
export const HOPELESS = 0

export class Curves {
  figures: Float32Array
  private readonly perDraw: number
  private readonly longest: number
  private used: number

  // The moves of the hands on the search's path, as a stack: the curve that each leads to, its tile and its copies.
  readonly moveCurves: Int32Array
  readonly moveTiles: Int32Array
  readonly moveCopies: Float64Array
  /** Where the next move will lie. Setting it back takes moves off the stack. */
  moves = 0

  /** `perDraw` is the number of figures. */
  constructor(perDraw: number, draws: number, room: Room) {
    this.perDraw = perDraw
    this.moveCurves = room.moveCurves
    this.moveTiles = room.moveTiles
    this.moveCopies = room.moveCopies
    this.used = this.longest = perDraw * (draws + 1)
    this.figures = room.figures.fill(0, 0, this.longest)
  }

  /** Drops all curves but `HOPELESS`. */
  clear(): void {
    this.used = this.longest
  }

  /** One figure of a curve, from the most draws left down to none. */
  countdown(curve: number, figure: number, drawsLeft: number): number[] {
    const figures: number[] = []
    for (let left = drawsLeft; left >= 0; left--) figures.push(this.figures[curve + this.perDraw * left + figure]!)
    return figures
  }

  addMove(curve: number, tile: number, copies: number): void {
    this.moveCurves[this.moves] = curve
    this.moveTiles[this.moves] = tile
    this.moveCopies[this.moves++] = copies
  }

  /** It may replace `figures` with a larger array. */
  newCurve(drawsLeft: number): number {
    if (this.used + this.longest > this.figures.length) {
      const full = this.figures
      this.figures = new Float32Array(8 * full.length)
      this.figures.set(full)
    }
    const curve = this.used
    this.used += this.perDraw * (drawsLeft + 1)
    return curve
  }
}
