// The search of every hand that the model can come to.
//
// A hand's *reach* is the tiles that it lacks plus the detours that it has left. Every kept draw lowers that by one,
// whether it is free or a detour, and no discard changes it. So a move is allowed just when some goal stays within
// reach: while the hand lacks fewer tiles than its reach any move is, and after that only those that serve a goal.
import { type Counts, digitAt, lowestRank } from '../tiles/counts.ts'
import { MAX_HANDS, MAX_REACH, Paused, TooLarge } from './bounds.ts'
import { Curves, type Draws, HOPELESS } from './curves.ts'
import { MAX_GOALS, distanceToGoal, helpfulTo, listGoals, spareIn } from './goals.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { Payments } from './payments.ts'
import { EACH_TILE, plainRank, presentTiles } from './red-rank.ts'
import type { Room } from './room.ts'
import type { Start } from './start.ts'
import { Suits, keyOf } from './suits.ts'

/** A first discard: its suit and rank, and the hand that it leaves. */
export interface Searched {
  readonly index: number
  readonly rank: number
  readonly shanten: number
  readonly curve: number
}

/** The search from one hand. It owns its tables, so several may be under way at once. */
export class Search {
  readonly curves: Curves
  readonly start: Start
  private readonly suits: Suits
  private readonly payments: Payments
  /** The curves of the hands searched, by hand and reach. */
  private known: Memo
  private detours = 0
  /** How many of them end this step. */
  private pauseAt = 0
  /** A stack of the goals in reach of each hand on the search's path. A hand's are those `from` one place `to` another. */
  private readonly goals = new Int32Array(MAX_GOALS * 2 * (MAX_REACH + 2))
  /** The tiles that the hand lacks, as `narrow` last found. */
  private distance = 0
  /** The most draws that a hand can have left, less its reach. Both fall by one with each kept draw. */
  private drawsBeyondReach = 0

  constructor(start: Start, room: Room) {
    this.start = start
    this.curves = new Curves(start, room)
    this.suits = new Suits(start, room)
    this.payments = new Payments(start.position, this.suits, room)
    this.known = room.hands
  }

  /** How many hands it has searched. */
  get hands(): number {
    return this.known.size
  }

  /** Begins, or begins again, with so many detours. What it has learned of suits and payments still holds. */
  restart(detours: number): void {
    this.detours = detours
    this.known = emptied(this.known)
    this.curves.clear()
  }

  /**
   * Searches each discard that the first hand can afford, or pauses after `step` more hands. Called
   * again, it passes over the hands that it knows, and so goes on.
   */
  advance(step: number): Searched[] | 'paused' | 'too-large' {
    this.pauseAt = Math.min(this.hands + step, MAX_HANDS + 1)
    this.curves.clearMoves()
    this.suits.holdFirstHand()
    try {
      return this.searchFirstDiscards()
    } catch (thrown) {
      if (thrown instanceof Paused) return 'paused'
      if (thrown instanceof TooLarge) return 'too-large'
      throw thrown
    }
  }

  private searchFirstDiscards(): Searched[] {
    const { suits } = this
    const { hand } = suits
    const from = listGoals(4 - this.start.position.hand.melds.length, this.goals)
    this.narrow(MAX_REACH, 0, from)
    const lacking = this.distance
    const { cuts } = this.start
    const reach = lacking + this.detours + (cuts && this.mustGoBack(cuts, from) ? 1 : 0)
    const to = this.narrow(reach, 0, from)
    this.drawsBeyondReach = this.start.draws - reach

    const discards: Searched[] = []
    for (let index = 0; index < 4; index++) {
      const suit = hand[index]!
      const allowed = this.allowedDiscards(index, lacking, reach, from, to) & (cuts?.[index] ?? EACH_TILE)
      for (let rest = allowed; rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        hand[index] = suits.afterDiscard(suit, rank)
        this.narrow(reach, from, to)
        discards.push({ index, rank, shanten: this.distance - 1, curve: this.curveOfHand(false, reach, from, to) })
      }
      hand[index] = suit
    }
    return discards
  }

  /** Whether the rules bar every discard that keeps the first hand's distance. Going back is then no detour. */
  private mustGoBack(cuts: Counts, from: number): boolean {
    const lacking = this.distance
    const to = this.narrow(lacking, 0, from)
    return cuts.every((ranks, index) => !(ranks & this.allowedDiscards(index, lacking, lacking, from, to)))
  }

  /** Pushes those of some goals that are within the hand's reach, and returns where they end. */
  private narrow(reach: number, from: number, to: number): number {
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

  private curveOfHand(mustDiscard: boolean, reach: number, from: number, to: number): number {
    const { hand } = this.suits
    const curve = recall(this.known, keyOf(hand[0]!, hand[1]!), keyOf(hand[2]!, hand[3]!), reach)
    return curve === UNKNOWN ? this.searchHand(mustDiscard, reach, from, to) : curve
  }

  private searchHand(mustDiscard: boolean, reach: number, from: number, to: number): number {
    const { known } = this
    const { hand } = this.suits
    if (known.size >= this.pauseAt) throw new Paused()
    const end = this.narrow(reach, from, to)
    const shanten = this.distance - 1
    if (shanten > reach + this.drawsBeyondReach) return HOPELESS
    const curve = mustDiscard ? this.searchDiscards(reach, to, end) : this.searchDraws(reach, to, end)
    if (known.size === MAX_HANDS) throw new TooLarge()
    return remember(known, keyOf(hand[0]!, hand[1]!), keyOf(hand[2]!, hand[3]!), reach, curve)
  }

  private searchDraws(reach: number, from: number, to: number): number {
    const { suits, curves, payments, goals } = this
    const { hand } = suits
    const lacking = this.distance
    const drawsLeft = reach + this.drawsBeyondReach
    const firstMove = curves.nextMove()
    const draws: Draws = { improving: 0, winning: 0, plain: 0, inRiichi: 0 }
    for (let index = 0; index < 4 && drawsLeft > 0; index++) {
      const suit = hand[index]!
      const left = suits.leftOf(suit)
      let helpful = 0
      for (let at = from; at < to; at++) {
        if (lacking === reach || distanceToGoal(suits, goals[at]!) === lacking)
          helpful |= helpfulTo(suits, goals[at]!, index)
      }
      for (let rest = (lacking < reach ? EACH_TILE : helpful) & presentTiles(left); rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        const copies = digitAt(left, rank)
        const helps = digitAt(helpful, rank) === 1
        if (helps) draws.improving += copies
        hand[index] = suits.afterDraw(suit, rank)
        if (helps && lacking === 1 && payments.pay(index, plainRank(rank))) {
          draws.winning += copies
          draws.plain += copies * payments.plain
          draws.inRiichi += copies * payments.inRiichi
        } else if (reach > 1) curves.addMove(this.curveOfHand(true, reach - 1, from, to), copies)
      }
      hand[index] = suit
    }
    return curves.curveOfDraws(firstMove, drawsLeft, lacking === 1, draws)
  }

  /** The ranks of one suit that the hand may discard, when it lacks so many tiles. */
  private allowedDiscards(index: number, lacking: number, reach: number, from: number, to: number): number {
    const { suits, goals } = this
    let spare = lacking < reach ? EACH_TILE : 0
    for (let at = from; at < to && lacking === reach; at++) spare |= spareIn(suits, goals[at]!, index)
    return spare & presentTiles(suits.tilesOf(suits.hand[index]!))
  }

  private searchDiscards(reach: number, from: number, to: number): number {
    const { suits, curves } = this
    const { hand } = suits
    const lacking = this.distance
    const firstMove = curves.nextMove()
    for (let index = 0; index < 4; index++) {
      const suit = hand[index]!
      for (let rest = this.allowedDiscards(index, lacking, reach, from, to); rest; rest &= rest - 1) {
        hand[index] = suits.afterDiscard(suit, lowestRank(rest))
        curves.addMove(this.curveOfHand(false, reach, from, to), 1)
      }
      hand[index] = suit
    }
    return curves.curveOfDiscards(firstMove, reach + this.drawsBeyondReach)
  }
}
