// A player at a real table, who plays for points: the model of docs/odds.md.
import { STICK } from '../situation/scores.ts'
import { digitAt } from '../tiles/counts.ts'
import type { Plan } from '../types/odds.ts'
import { Curves, HOPELESS } from './curves.ts'
import { type Folding, foldingAfter } from './folding.ts'
import { type Course, type Model, NO_TILE, type Waiting, newWaiting } from './model.ts'
import type { Outlook } from './outlook.ts'
import type { Payments } from './payments.ts'
import { RANKS, TILE_PLACES, plainRank } from './red-rank.ts'
import type { Room } from './room.ts'
import type { Start } from './start.ts'
import type { Suits } from './suits.ts'
import { Waits } from './waits.ts'

const POINTS = 0
const WIN = 1
const DEAL_IN = 2
const TENPAI = 3
const FIGURES = 4

/** A move must gain this many points. Otherwise rounding would choose among equal hands, whose chances may differ. */
const WORTH_A_MOVE = 1

export class RealTable implements Model {
  readonly curves: Curves
  readonly caresForSafety: boolean
  private readonly start: Start
  private readonly outlook: Outlook
  private readonly suits: Suits
  private readonly waits: Waits
  /** The figures of declaring riichi, for each number of draws left. */
  private readonly declared: Float64Array
  /** The chance of each move of the hand at hand. */
  private readonly chances = new Float64Array(3 * TILE_PLACES)

  constructor(start: Start, outlook: Outlook, suits: Suits, payments: Payments, room: Room) {
    this.curves = new Curves(FIGURES, start.draws, room)
    this.caresForSafety = outlook.folding !== undefined
    this.start = start
    this.outlook = outlook
    this.suits = suits
    this.waits = new Waits(outlook.flow, suits, payments)
    this.declared = new Float64Array(FIGURES * (start.draws + 1))
    const stuck = newWaiting()
    stuck.drawsLeft = start.draws
    this.fill(HOPELESS, stuck, false, undefined)
  }

  /** Weighs a hand's waits if it is ready. Returns whether it may declare riichi. */
  private weighWaits({ shanten, helpful, hasCalled }: Waiting, riichiHan: number): boolean {
    if (shanten > 0) return false
    this.waits.weigh(helpful, riichiHan)
    return this.outlook.mayDeclare && !hasCalled
  }

  /** Fills `declared`. `oneShot` is the share of ippatsu that counts, and `stick` what riichi costs. */
  private declare(drawsLeft: number, oneShot: number, stick: number): void {
    const { declared } = this
    const { tsumo, tsumoPay, tsumoBonus, ron, ronPay, ronBonus } = this.waits.locked
    const { shares, riichi } = this.outlook
    const { lasts, losses, dealIns, risk, riskLoss } = riichi
    const pot = this.outlook.pot + STICK
    const safe = (1 - tsumo) * (1 - risk)
    let points = riichi.atDraw
    let win = 0
    let dealIn = 0
    for (let left = 0, at = 0; left <= drawsLeft; left++, at += FIGURES) {
      if (left > 0) {
        points = tsumoPay + tsumo * pot + safe * points - (1 - tsumo) * riskLoss
        win = tsumo + safe * win
        dealIn = (1 - tsumo) * risk + safe * dealIn
      }
      const share = shares[left]!
      const missed = 1 - share * ron
      const goesOn = missed * lasts[left]!
      points = share * (ronPay + ron * pot) + goesOn * points - missed * losses[left]!
      win = share * ron + goesOn * win
      dealIn = missed * dealIns[left]! + goesOn * dealIn
      declared[at + POINTS] = points + oneShot * (share * ronBonus + (left > 0 ? goesOn * tsumoBonus : 0)) - stick
      declared[at + WIN] = win
      declared[at + DEAL_IN] = dealIn
    }
  }

  /**
   * Writes a waiting hand's curve: the best of its plans for each number of draws, or `only` one. A quiet hand stays
   * quiet until it changes, so it keeps a draw only if that beats its best plan, riichi included.
   */
  private fill(curve: number, hand: Waiting, mayDeclare: boolean, only: Plan | undefined): void {
    const { firstMove, firstCall, drawsLeft, shanten } = hand
    const { outlook, declared, chances } = this
    const { figures: all, moveCurves, moveTiles, moveCopies, moves: end } = this.curves
    const { shares, folding, pot, flow } = outlook
    const { lasts, losses, dealIns, risk, riskLoss, atDraw } = shanten === 0 ? outlook.quiet : outlook.building
    if (shanten > 0) this.waits.quiet.clear()
    const { tsumo, tsumoPay, ron, ronPay } = this.waits.quiet
    for (let move = firstMove; move < end; move++) {
      chances[move - firstMove] = moveCopies[move]! * (move < firstCall ? flow.draw : flow.ronQuiet)[moveTiles[move]!]!
    }

    let points = atDraw
    let win = 0
    let dealIn = 0
    let tenpai = 0
    let best = 0
    for (let left = 0, at = 0; left <= drawsLeft; left++, at += FIGURES) {
      const share = shares[left]!
      if (left > 0) {
        points = (1 - risk) * points - riskLoss
        win *= 1 - risk
        dealIn += risk * (1 - dealIn)
        tenpai *= 1 - risk
        let bar = (1 - risk) * best - riskLoss + WORTH_A_MOVE
        // First the draws, and then the calls, which come earlier in the round and so take a share of all of those.
        for (let calls = 0, move = firstMove; calls < 2 && left >= shanten && (calls === 0 || move < end); calls++) {
          let taken = calls ? 0 : tsumo
          let takenPoints = calls ? 0 : tsumoPay + tsumo * pot
          let takenWin = taken
          let takenDealIn = 0
          let takenTenpai = 0
          for (const last = calls ? end : firstCall; move < last; move++) {
            const kept = moveCurves[move]! + at - FIGURES
            const worth = all[kept + POINTS]!
            if (worth <= bar) continue
            const chance = chances[move - firstMove]!
            taken += chance
            takenPoints += chance * worth
            takenWin += chance * all[kept + WIN]!
            takenDealIn += chance * all[kept + DEAL_IN]!
            takenTenpai += chance * all[kept + TENPAI]!
          }
          const scale = (calls ? share : 1) / (taken > 1 ? taken : 1)
          points += scale * (takenPoints - taken * points)
          win += scale * (takenWin - taken * win)
          dealIn += scale * (takenDealIn - taken * dealIn)
          tenpai += scale * (takenTenpai - taken * tenpai)
          bar = points + WORTH_A_MOVE
        }
      }
      const missed = 1 - share * ron
      const goesOn = missed * lasts[left]!
      points = share * (ronPay + ron * pot) + goesOn * points - missed * losses[left]!
      win = share * ron + goesOn * win
      dealIn = missed * dealIns[left]! + goesOn * dealIn
      tenpai = shanten === 0 ? 1 : goesOn * tenpai

      const folds = folding !== undefined && folding[left]!.points >= points
      if (folds && only === undefined) this.write(curve + at, folding[left]!.points, 0, folding[left]!.dealIn, 0)
      else this.write(curve + at, points, win, dealIn, tenpai)
      if (folds) {
        points = folding[left]!.points
        dealIn = folding[left]!.dealIn
        win = tenpai = 0
      }
      best = points
      const declares = mayDeclare && left > 0 && declared[at + POINTS]! > best
      if (declares) best = declared[at + POINTS]!
      if (only ? only === 'riichi' : declares) {
        this.write(curve + at, declared[at + POINTS]!, declared[at + WIN]!, declared[at + DEAL_IN]!, 1)
      }
    }
  }

  private write(at: number, points: number, win: number, dealIn: number, tenpai: number): void {
    const all = this.curves.figures
    all[at + POINTS] = points
    all[at + WIN] = win
    all[at + DEAL_IN] = dealIn
    all[at + TENPAI] = tenpai
  }

  curveOfDraws(hand: Waiting): number {
    const mayDeclare = this.weighWaits(hand, 1)
    if (mayDeclare) this.declare(hand.drawsLeft, this.outlook.oneShot, STICK)
    const curve = this.curves.newCurve(hand.drawsLeft)
    this.fill(curve, hand, mayDeclare, undefined)
    if (hand.shanten === 0) this.delay(curve, hand.drawsLeft)
    return curve
  }

  /** A tenpai that the search reaches may have to chase a riichi. */
  private delay(curve: number, drawsLeft: number): void {
    const { risks, cost } = this.outlook.delay
    const all = this.curves.figures
    for (let left = 0, at = curve; left <= drawsLeft; left++, at += FIGURES) {
      const risk = risks[left]!
      all[at + POINTS]! -= risk * (all[at + POINTS]! + cost)
      all[at + WIN]! *= 1 - risk
      all[at + DEAL_IN]! += risk * (1 - all[at + DEAL_IN]!)
    }
  }

  /** A kind that the player has cut on the way here has passed, and so is safe. */
  private isAtRisk(tile: number): boolean {
    if (!this.caresForSafety || tile === NO_TILE) return false
    const suit = this.suits.hand[(tile / RANKS) | 0]!
    return digitAt(this.suits.givenUpIn(suit), plainRank(tile % RANKS)) === 0
  }

  curveOfDiscards(firstMove: number, drawsLeft: number): number {
    const { moveCurves, moveTiles, moves: end } = this.curves
    if (end === firstMove) return HOPELESS
    if (end - firstMove === 1 && !this.isAtRisk(moveTiles[firstMove]!)) return moveCurves[firstMove]!
    const curve = this.curves.newCurve(drawsLeft)
    const all = this.curves.figures
    const length = FIGURES * (drawsLeft + 1)
    for (let move = firstMove; move < end; move++) {
      const [other, tile] = [moveCurves[move]!, moveTiles[move]!]
      const atRisk = this.isAtRisk(tile)
      const risk = atRisk ? this.outlook.danger.risks[tile]! : 0
      const loss = atRisk ? this.outlook.danger.losses[tile]! : 0
      const passes = 1 - risk
      for (let at = 0; at < length; at += FIGURES) {
        const points = passes * all[other + at + POINTS]! - loss
        if (move > firstMove && points <= all[curve + at + POINTS]!) continue
        all[curve + at + POINTS] = points
        all[curve + at + WIN] = passes * all[other + at + WIN]!
        all[curve + at + DEAL_IN] = risk + passes * all[other + at + DEAL_IN]!
        all[curve + at + TENPAI] = passes * all[other + at + TENPAI]!
      }
    }
    return curve
  }

  private courseOf(plan: Plan, hand: Waiting, mayDeclare: boolean): Course {
    const curve = this.curves.newCurve(hand.drawsLeft)
    this.fill(curve, hand, mayDeclare, plan)
    const wins = this.curves.countdown(curve, WIN, hand.drawsLeft)
    const [all, at] = [this.curves.figures, curve + FIGURES * hand.drawsLeft]
    return {
      plan,
      tenpai: all[at + TENPAI]!,
      win: all[at + WIN]!,
      dealIn: all[at + DEAL_IN]!,
      points: all[at + POINTS]!,
      wins,
    }
  }

  private coursesOfPlay(hand: Waiting): Course[] {
    const { riichi: stated, han, oneShot, isLocked } = this.outlook.first
    const mayDeclare = this.weighWaits(hand, han)
    const declares = hand.shanten === 0 && (stated || (mayDeclare && hand.drawsLeft > 0))
    if (declares) this.declare(hand.drawsLeft, oneShot, isLocked ? 0 : STICK)
    const plans: Plan[] = !declares ? ['quiet'] : stated ? ['riichi'] : ['riichi', 'quiet']
    return plans.map((plan) => this.courseOf(plan, hand, mayDeclare && declares))
  }

  coursesOf(hand: Waiting | undefined, discard: number): Course[] {
    const { outlook, start } = this
    const folded = (after: Folding): Course => ({ plan: 'fold', tenpai: 0, win: 0, ...after, wins: [] })
    const folds = outlook.folding && !outlook.first.riichi ? [folded(foldingAfter(discard, start, outlook))] : []
    const courses = [...folds, ...(hand ? this.coursesOfPlay(hand) : [])]
    if (discard === NO_TILE || !outlook.folding) return courses
    const [risk, loss] = [outlook.danger.risks[discard]!, outlook.danger.firstLosses[discard]!]
    return courses.map(({ plan, tenpai, win, dealIn, points, wins }) => ({
      plan,
      tenpai: (1 - risk) * tenpai,
      win: (1 - risk) * win,
      dealIn: risk + (1 - risk) * dealIn,
      points: (1 - risk) * points - loss,
      wins: wins.map((chance) => (1 - risk) * chance),
    }))
  }
}
