// The search of every hand that the model can come to.
//
// A hand's *reach* is the tiles that it lacks plus the detours that it has left. Every kept draw lowers that by one,
// whether it is free or a detour, and no discard changes it. So a move is allowed just when some goal stays within
// reach: while the hand lacks fewer tiles than its reach any move is, and after that only those that serve a goal. A
// call must lower the shanten, and ends the detours.
import { LOWEST_RUN, digitAt, lowestRank, oneAt, present } from '../tiles/counts.ts'
import { Alone } from './alone.ts'
import { MAX_HANDS, MAX_REACH, Paused, TooLarge } from './bounds.ts'
import { RUN_STARTS, chiFrom, ponOf } from './call-code.ts'
import { type Curves, HOPELESS } from './curves.ts'
import { GoalStack } from './goal-stack.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { type Course, type Model, NO_TILE, type Waiting } from './model.ts'
import { OpenYaku } from './open-yaku.ts'
import { Payments } from './payments.ts'
import { RealTable } from './real-table.ts'
import { EACH_TILE, RANKS, ownTiles, plainRank, presentTiles, tileAt, withoutReds } from './red-rank.ts'
import type { Room } from './room.ts'
import type { Start } from './start.ts'
import { HONOURS, Suits, keyOf } from './suits.ts'

/** In place of a curve, for a hand that has called and can't win. */
const NO_YAKU = -2

/** A first discard, or `NO_TILE`, and what it leaves. */
export interface Searched {
  readonly tile: number
  readonly shanten: number
  readonly courses: readonly Course[]
}

/** How much a search allows. */
export interface Breadth {
  readonly detours: number
  readonly calls: boolean
}

/** The search from one hand. It owns its tables, so several may be under way at once. */
export class Search {
  readonly start: Start
  private readonly suits: Suits
  private readonly goals: GoalStack
  private readonly payments: Payments
  private readonly openYaku: OpenYaku
  private readonly model: Model
  private readonly curves: Curves
  /** The curves of the hands searched, by hand and reach. */
  private known: Memo
  private breadth: Breadth = { detours: 0, calls: false }
  /** How many hands end this step. */
  private pauseAt = 0
  /** The waiting hands on the path, by their reach. */
  private readonly waiting: readonly Waiting[]
  /** The most draws that a hand can have left, less its reach. Both fall by one with each kept draw. */
  private drawsBeyondReach = 0
  /** Whether the path has a call. */
  private hasCalled = false

  constructor(start: Start, room: Room) {
    const { position, outlook } = start
    this.start = start
    this.suits = new Suits(start, room)
    this.goals = new GoalStack(this.suits, room)
    this.payments = new Payments(start, this.suits, room)
    this.openYaku = new OpenYaku(position, this.suits)
    this.model = outlook
      ? new RealTable(start, outlook, this.suits, this.payments, room)
      : new Alone(start, this.suits, this.payments, room)
    this.curves = this.model.curves
    this.known = room.hands
    this.waiting = room.waiting
  }

  /** How many hands it has searched. */
  get hands(): number {
    return this.known.size
  }

  /** Begins, or begins again. What it has learned of suits and payments still holds. */
  restart(breadth: Breadth): void {
    this.breadth = breadth
    this.known = emptied(this.known)
    this.curves.clear()
  }

  /**
   * Searches the first hand, or pauses after `step` more hands. Called again, it passes over the hands that it knows,
   * and so goes on.
   */
  advance(step: number): Searched[] | 'paused' | 'too-large' {
    this.pauseAt = Math.min(this.hands + step, MAX_HANDS + 1)
    this.curves.moves = 0
    this.hasCalled = false
    this.suits.holdFirstHand()
    try {
      return this.searchFirstHand()
    } catch (thrown) {
      if (thrown instanceof Paused) return 'paused'
      if (thrown instanceof TooLarge) return 'too-large'
      throw thrown
    }
  }

  private searchFirstHand(): Searched[] {
    const { suits, start } = this
    const { hand } = suits
    const from = this.goals.listAll(4 - start.position.hand.melds.length)
    this.goals.narrow(MAX_REACH, 0, from)
    const lacking = this.goals.distance
    const { cuts } = start
    const reach = lacking + this.breadth.detours + (cuts && this.goals.mustGoBack(cuts, from) ? 1 : 0)
    const to = this.goals.narrow(reach, 0, from)
    this.drawsBeyondReach = start.draws - reach
    if (!start.discarding) return [this.searchAfter(NO_TILE, reach, from, to)]

    const discards: Searched[] = []
    for (let index = 0; index < 4; index++) {
      const suit = hand[index]!
      const affordable = this.goals.spare(index, lacking, reach, from, to)
      for (let rest = presentTiles(suits.tilesOf(suit)) & (cuts?.[index] ?? EACH_TILE); rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        const tile = tileAt(index, rank)
        hand[index] = suits.afterDiscard(suit, rank)
        discards.push(
          digitAt(affordable, rank)
            ? this.searchAfter(tile, reach, from, to)
            : { tile, shanten: lacking, courses: this.model.coursesOf(undefined, tile) },
        )
      }
      hand[index] = suit
    }
    return discards.filter(({ courses }) => courses.length > 0)
  }

  /** The hand that a first discard leaves. Unlike any other, it tells its plans apart. */
  private searchAfter(tile: number, reach: number, from: number, to: number): Searched {
    const end = this.goals.narrow(reach, from, to)
    const waiting = this.searchMoves(reach, to, end)
    const courses = this.model.coursesOf(waiting, tile)
    this.curves.moves = waiting.firstMove
    return { tile, shanten: waiting.shanten, courses }
  }

  private curveOfHand(mustDiscard: boolean, reach: number, from: number, to: number): number {
    if (this.hasCalled && !this.openYaku.isInSight(reach, mustDiscard ? reach : reach - 1)) return NO_YAKU
    const { hand } = this.suits
    const curve = recall(this.known, keyOf(hand[0]!, hand[1]!), keyOf(hand[2]!, hand[3]!), reach)
    return curve === UNKNOWN ? this.searchHand(mustDiscard, reach, from, to) : curve
  }

  /** A call ends the detours, so its reach may have fallen by more than the rounds that have passed. */
  private drawsLeftAt(reach: number): number {
    return reach + this.drawsBeyondReach + (this.hasCalled ? this.breadth.detours : 0)
  }

  private searchHand(mustDiscard: boolean, reach: number, from: number, to: number): number {
    const { known, hasCalled } = this
    const { hand } = this.suits
    if (known.size >= this.pauseAt) throw new Paused()
    const end = this.goals.narrow(reach, from, to)
    if (this.goals.distance - 1 > this.drawsLeftAt(reach)) return hasCalled ? NO_YAKU : HOPELESS
    if (end === to) return NO_YAKU
    const curve = mustDiscard ? this.searchDiscards(reach, to, end) : this.searchDraws(reach, to, end)
    if (known.size === MAX_HANDS) throw new TooLarge()
    return remember(known, keyOf(hand[0]!, hand[1]!), keyOf(hand[2]!, hand[3]!), reach, curve)
  }

  private addMove(curve: number, tile: number, copies: number): void {
    if (curve > HOPELESS || (curve === HOPELESS && this.model.caresForSafety)) this.curves.addMove(curve, tile, copies)
  }

  private searchDraws(reach: number, from: number, to: number): number {
    const waiting = this.searchMoves(reach, from, to)
    const isStuck =
      this.hasCalled && (waiting.shanten > 0 ? this.curves.moves === waiting.firstMove : !this.canWin(waiting))
    const curve = isStuck ? NO_YAKU : this.model.curveOfDraws(waiting)
    this.curves.moves = waiting.firstMove
    return curve
  }

  /** Whether a ready hand has a wait left that gives it a yaku. */
  private canWin({ helpful }: Waiting): boolean {
    const { suits } = this
    let wins = false
    for (let index = 0; index < 4; index++) {
      const suit = suits.hand[index]!
      for (let rest = helpful[index]! & presentTiles(suits.leftOf(suit)); rest && !wins; rest &= rest - 1) {
        suits.hand[index] = suits.afterDraw(suit, lowestRank(rest))
        wins = this.payments.finish(index, lowestRank(rest))
      }
      suits.hand[index] = suit
    }
    return wins
  }

  /** Puts the draws and the calls that a waiting hand may keep on the stack. Its wins are left to the model. */
  private searchMoves(reach: number, from: number, to: number): Waiting {
    const { suits, curves, payments, goals } = this
    const { hand } = suits
    const lacking = this.goals.distance
    const waiting = this.waiting[reach]!
    waiting.firstMove = curves.moves
    waiting.drawsLeft = this.drawsLeftAt(reach)
    waiting.shanten = lacking - 1
    waiting.hasCalled = this.hasCalled
    const goesOn = reach > 1 && waiting.drawsLeft > 0 && waiting.drawsLeft >= waiting.shanten
    for (let index = 0; index < 4; index++) {
      const suit = hand[index]!
      const left = suits.leftOf(suit)
      const helpful = (waiting.helpful[index] = goals.helpful(index, lacking, from, to))
      if (!goesOn) continue
      for (let rest = (lacking < reach ? EACH_TILE : helpful) & presentTiles(left); rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        hand[index] = suits.afterDraw(suit, rank)
        if (digitAt(helpful, rank)) {
          if (lacking === 1 && payments.finish(index, rank)) continue
        } else if (!this.model.caresForSafety && goals.isIdle(index, rank, reach - 1, from, to)) continue
        this.addMove(this.curveOfHand(true, reach - 1, from, to), tileAt(index, rank), digitAt(left, rank))
      }
      hand[index] = suit
    }
    waiting.firstCall = curves.moves
    if (goesOn && lacking > 1 && this.breadth.calls && this.openYaku.isInSight(lacking, lacking - 1)) {
      this.searchCalls(waiting, from, to)
    }
    return waiting
  }

  /** Any seat may feed a pon, and only the one on the left a chi, so the best call is taken for each of the two. */
  private searchCalls({ helpful, shanten }: Waiting, from: number, to: number): void {
    const { suits, curves, hasCalled } = this
    const { hand } = suits
    const { players } = this.start.position.setting.rules
    from = this.goals.firstWithSets(from, to)
    this.hasCalled = true
    for (let index = 0; index < 4; index++) {
      const suit = hand[index]!
      const [tiles, left] = [suits.tilesOf(suit), suits.leftOf(suit)]
      const counts = withoutReds(tiles)
      for (let rest = helpful[index]! & presentTiles(left); rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        const place = plainRank(rank)
        const firstWay = curves.moves
        let pon = NO_YAKU
        if (digitAt(counts, place) > 1) {
          hand[index] = suits.afterCall(suit, rank, ownTiles(tiles, 2 * oneAt(place)), ponOf(place))
          this.addMove((pon = this.curveOfHand(true, shanten, from, to)), NO_TILE, 1)
        }
        const lastStart = index === HONOURS || players === 3 ? -1 : Math.min(place, RUN_STARTS - 1)
        for (let first = Math.max(0, place - 2); first <= lastStart; first++) {
          const own = LOWEST_RUN * oneAt(first) - oneAt(place)
          if ((present(counts) & own) !== own) continue
          hand[index] = suits.afterCall(suit, rank, ownTiles(tiles, own), chiFrom(first))
          this.addMove(this.curveOfHand(true, shanten, from, to), NO_TILE, 1)
        }
        if (curves.moves === firstWay) continue
        const best = this.model.curveOfDiscards(firstWay, this.drawsLeftAt(shanten))
        curves.moves = firstWay
        const [tile, copies] = [tileAt(index, rank), digitAt(left, rank)]
        this.addMove(best, tile, best === pon ? copies : copies / 3)
        if (best !== pon) this.addMove(pon, tile, (2 * copies) / 3)
      }
      hand[index] = suit
    }
    this.hasCalled = hasCalled
  }

  private searchDiscards(reach: number, from: number, to: number): number {
    const { suits, curves } = this
    const { hand } = suits
    const lacking = this.goals.distance
    const firstMove = curves.moves
    const mayHaveIdle = reach > 1 && lacking === reach && !this.model.caresForSafety
    const idle = mayHaveIdle ? this.goals.idleTile(from, to) : NO_TILE
    if (idle !== NO_TILE) {
      const index = (idle / RANKS) | 0
      const suit = hand[index]!
      hand[index] = suits.afterDiscard(suit, idle - RANKS * index)
      const curve = this.curveOfHand(false, reach, from, to)
      hand[index] = suit
      return curve
    }
    for (let index = 0; index < 4; index++) {
      const suit = hand[index]!
      for (let rest = this.goals.spare(index, lacking, reach, from, to); rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        hand[index] = suits.afterDiscard(suit, rank)
        this.addMove(this.curveOfHand(false, reach, from, to), tileAt(index, rank), 1)
      }
      hand[index] = suit
    }
    const isStuck = this.hasCalled && curves.moves === firstMove
    const curve = isStuck ? NO_YAKU : this.model.curveOfDiscards(firstMove, this.drawsLeftAt(reach))
    curves.moves = firstMove
    return curve
  }
}
