// What a ready hand's waits bring in one round at a real table.
import { DIGIT_BITS, EACH_RANK, digitAt, lowestRank } from '../tiles/counts.ts'
import { WIDE_WAIT_DISCOUNT } from './figures.ts'
import type { Flow } from './flow.ts'
import type { Payments } from './payments.ts'
import { plainRank, presentTiles, tileAt } from './red-rank.ts'
import { HONOURS, type Suits } from './suits.ts'

const THREE_RANKS = 3 * DIGIT_BITS
const LOWEST_THREE = 0o000000111
const HIGHEST_THREE = 0o111000000

/** A hand's winning tiles together: the chance that one comes in a round, and that chance times its payment. */
class Wins {
  tsumo = 0
  tsumoPay = 0
  ron = 0
  ronPay = 0
  /** What ippatsu adds to the two payments. */
  tsumoBonus = 0
  ronBonus = 0

  clear(): void {
    this.tsumo = this.tsumoPay = this.ron = this.ronPay = this.tsumoBonus = this.ronBonus = 0
  }

  /** The chances of a wide wait's tiles don't simply add up. */
  discount(): void {
    const share = 1 / (1 + WIDE_WAIT_DISCOUNT * this.ron)
    this.ron *= share
    this.ronPay *= share
    this.ronBonus *= share
  }
}

export class Waits {
  /** What `weigh` found: without riichi, and with it. */
  readonly quiet: Wins = new Wins()
  readonly locked: Wins = new Wins()
  private readonly flow: Flow
  private readonly suits: Suits
  private readonly payments: Payments

  constructor(flow: Flow, suits: Suits, payments: Payments) {
    this.flow = flow
    this.suits = suits
    this.payments = payments
  }

  /** Sums up the search's hand, which is ready and has these waits. */
  weigh(helpful: Int32Array, riichiHan: number): void {
    const { suits, payments, quiet, locked } = this
    const { hand } = suits
    const { draw, ronQuiet, ronTwoSided, ronSingle, ronSuji, discarded } = this.flow
    let furiten = 0
    for (let index = 0; index < 4; index++) {
      furiten |= helpful[index]! & (discarded[index]! | suits.givenUpIn(hand[index]!))
    }
    quiet.clear()
    locked.clear()
    for (let index = 0; index < 4; index++) {
      const suit = hand[index]!
      const left = suits.leftOf(suit)
      const waits = helpful[index]!
      const cut = index === HONOURS ? 0 : discarded[index]! | suits.givenUpIn(suit)
      const suji = ((cut << THREE_RANKS) | LOWEST_THREE) & ((cut >> THREE_RANKS) | HIGHEST_THREE)
      const twoSided = ((waits & EACH_RANK) << THREE_RANKS) | ((waits & EACH_RANK) >> THREE_RANKS)
      for (let rest = waits & presentTiles(left); rest; rest &= rest - 1) {
        const rank = lowestRank(rest)
        hand[index] = suits.afterDraw(suit, rank)
        if (!payments.finish(index, rank)) continue
        const tile = tileAt(index, rank)
        const copies = digitAt(left, rank)
        const drawn = copies * draw[tile]!
        payments.price(false, riichiHan)
        quiet.tsumo += drawn
        quiet.tsumoPay += drawn * payments.plain
        locked.tsumoPay += drawn * payments.inRiichi
        locked.tsumoBonus += drawn * payments.ippatsu
        if (furiten) continue

        payments.price(true, riichiHan)
        const dealt = payments.plain ? copies * ronQuiet[tile]! : 0
        quiet.ron += dealt
        quiet.ronPay += dealt * payments.plain
        const place = plainRank(rank)
        const rates = digitAt(suji, place) ? ronSuji : digitAt(twoSided, place) ? ronTwoSided : ronSingle
        const pushed = copies * rates[tile]!
        locked.ron += pushed
        locked.ronPay += pushed * payments.inRiichi
        locked.ronBonus += pushed * payments.ippatsu
      }
      hand[index] = suit
    }
    locked.tsumo = quiet.tsumo
    quiet.discount()
    locked.discount()
  }
}
