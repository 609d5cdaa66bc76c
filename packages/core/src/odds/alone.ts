// A player who draws alone. The sums are those of docs/odds.md.
import { inRiichi } from '../situation/setting.ts'
import { digitAt, lowestRank } from '../tiles/counts.ts'
import { Curves, HOPELESS } from './curves.ts'
import type { Course, Model, Waiting } from './model.ts'
import type { Payments } from './payments.ts'
import { presentTiles } from './red-rank.ts'
import type { Room } from './room.ts'
import type { Start } from './start.ts'
import type { Suits } from './suits.ts'

const TENPAI = 0
const WIN = 1
const POINTS = 2
const FIGURES = 3

/** Twice a difference if it is above 0, and otherwise 0. A comparison would be a branch that no CPU can foresee. */
const twiceGain = (difference: number): number => difference + Math.abs(difference)

export class Alone implements Model {
  readonly curves: Curves
  readonly caresForSafety: boolean = false
  private readonly start: Start
  private readonly suits: Suits
  private readonly payments: Payments
  /** Whether the last curve's points, with all its draws left, are those of riichi. */
  private declares = false

  constructor(start: Start, suits: Suits, payments: Payments, room: Room) {
    this.curves = new Curves(FIGURES, start.draws, room)
    this.start = start
    this.suits = suits
    this.payments = payments
  }

  curveOfDraws({ firstMove, drawsLeft, shanten, helpful }: Waiting): number {
    const { suits, payments, curves } = this
    const { hand } = suits
    const riichiHan = this.start.position.setting.doubleRiichi ? 2 : 1
    // The copies that lower the shanten, those of them that win, and the payments for all of those together.
    let improving = 0
    let winning = 0
    let plain = 0
    let inRiichi = 0
    for (let index = 0; index < 4 && drawsLeft > 0; index++) {
      const suit = hand[index]!
      const left = suits.leftOf(suit)
      for (let rest = helpful[index]! & presentTiles(left); rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        const copies = digitAt(left, rank)
        improving += copies
        if (shanten > 0) continue
        hand[index] = suits.afterDraw(suit, rank)
        if (!payments.finish(index, rank)) continue
        payments.price(false, riichiHan)
        winning += copies
        plain += copies * payments.plain
        inRiichi += copies * payments.inRiichi
      }
      hand[index] = suit
    }

    const curve = curves.newCurve(drawsLeft)
    const { figures: all, moveCurves, moveCopies, moves: end } = curves
    const undrawn = this.start.wall - this.start.draws
    let tenpai = shanten === 0 ? 1 : 0
    let win = 0
    let points = 0
    let locked = 0
    for (let left = 0, at = 0; ; left++, at += FIGURES) {
      all[curve + at + TENPAI] = tenpai
      all[curve + at + WIN] = win
      all[curve + at + POINTS] = points
      if (left === drawsLeft) break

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
    this.declares = locked > 0 && locked === points
    return curve
  }

  /** Each figure's best, by itself. */
  curveOfDiscards(firstMove: number, drawsLeft: number): number {
    const { moveCurves, moves: end } = this.curves
    if (end - firstMove < 2) return end === firstMove ? HOPELESS : moveCurves[firstMove]!
    const curve = this.curves.newCurve(drawsLeft)
    const all = this.curves.figures
    const length = FIGURES * (drawsLeft + 1)
    for (let move = firstMove + 1, best = moveCurves[firstMove]!; move < end; move++, best = curve) {
      const other = moveCurves[move]!
      for (let at = 0; at < length; at++) {
        all[curve + at] = all[best + at]! + twiceGain(all[other + at]! - all[best + at]!) / 2
      }
    }
    return curve
  }

  coursesOf(hand: Waiting | undefined): Course[] {
    if (!hand) return []
    const curve = this.curveOfDraws(hand)
    const wins = this.curves.countdown(curve, WIN, hand.drawsLeft)
    const plan = this.declares || inRiichi(this.start.position.setting) ? 'riichi' : 'quiet'
    const [all, at] = [this.curves.figures, curve + FIGURES * hand.drawsLeft]
    return [{ plan, tenpai: all[at + TENPAI]!, win: all[at + WIN]!, dealIn: 0, points: all[at + POINTS]!, wins }]
  }
}
