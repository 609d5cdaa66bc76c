// What a finished hand is paid. Its yaku and fu are kept by hand and wait, and its bonus tiles by suit.
import { type Valued, bestReading } from '../scoring/best-reading.ts'
import { countBonus } from '../scoring/dora.ts'
import { indicatedBy } from '../situation/bonus.ts'
import { NO_BONUS } from '../scoring/facts.ts'
import { countFu } from '../scoring/fu.ts'
import { basePoints, pointsOf } from '../scoring/payment.ts'
import { readingsOf, waitShape } from '../scoring/readings.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Setting, blankSetting } from '../situation/setting.ts'
import { type Counts, countOf, digitAt, lowestRank, noCounts, present, sum, total } from '../tiles/counts.ts'
import { NORTH } from '../tiles/kinds.ts'
import { withCalls } from './call-code.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { RED, plainRank, withoutReds } from './red-rank.ts'
import type { Room } from './room.ts'
import type { Start } from './start.ts'
import { HONOURS, NOTES, type Suits, keyOf } from './suits.ts'

// The notes in a finished suit's row.
/** The same suit with no red five. It is 0 until the notes are made. */
const PLAIN = NOTES
const BONUS = NOTES + 1
const UNSEEN = NOTES + 2
/** The unseen tiles that would give 1, 2, 3 and 4 han as an ura indicator, seven bits for each. */
const URA = NOTES + 3
const URA_BITS = 7

// A value is 15 bits: the han, then a fifth of the fu, then the yakuman. It is 0 for no yaku. A hand has two in one
// integer: by tsumo, and then by ron.
const FU_AT = 6
const YAKUMAN_AT = 12
const RON_AT = 15
const FIELD = 63
const VALUE = (1 << RON_AT) - 1
const YAKUMAN = VALUE - ((1 << YAKUMAN_AT) - 1)
/** No more han than this change a payment. */
const MAX_HAN = 13
export const PAYMENT_PLACES = 2 * (FIELD + 1) * (MAX_HAN + 1)

// The sorts of wait that a reading can have, as bits.
const RYANMEN = 1
const SHANPON = 2
const EARNS_FU = 4
const WAIT_BITS = 3

function valueOf(han: number, fu: number, yakuman: number): number {
  return han | ((fu / 5) << FU_AT) | (yakuman << YAKUMAN_AT)
}

export class Payments {
  /** What `price` found: without riichi, the mean in riichi over the ura dora, and what ippatsu adds to that. */
  plain = 0
  inRiichi = 0
  ippatsu = 0

  private readonly suits: Suits
  private readonly position: CountedPosition
  /** The position's seat, round and rules, with no other circumstance: by tsumo and by ron, open and in riichi. */
  private readonly settings: readonly Setting[]
  private readonly uraIndicators: number
  private readonly paysRon: boolean
  private readonly values: Memo
  private readonly waitKeys: Memo
  /** The payments met so far, by tsumo and by ron, for each fu and han. */
  private readonly payments: Int32Array

  // The hand that `finish` last took.
  private isClosed = false
  private handValues = 0
  private bonus = 0
  /** The chance of each number of han from ura dora, up to `mostUra`. */
  private readonly uraChances = new Float64Array(MAX_HAN + 1)
  private mostUra = 0

  constructor({ position, outlook }: Start, suits: Suits, room: Room) {
    const { rules, seat, round } = position.setting
    this.suits = suits
    this.position = position
    this.paysRon = outlook !== undefined
    this.payments = room.payments.fill(0)
    this.values = emptied(room.values)
    this.waitKeys = emptied(room.waitKeys)
    this.settings = [0, 1, 2, 3].map((way) => {
      const setting = blankSetting()
      return Object.assign(setting, { rules, seat, round, tsumo: way % 2 === 0, ron: way % 2 === 1, riichi: way > 1 })
    })
    this.uraIndicators = uraIndicatorsOf(position.setting)
  }

  private countsAt(index: number): number {
    return withoutReds(this.suits.tilesOf(this.suits.hand[index]!))
  }

  private makeNotes(index: number): void {
    const { suits, position } = this
    const suit = suits.hand[index]!
    const { rules } = position.setting
    const called = suits.calledOf(suit)
    const tiles = noCounts()
    tiles[index] = this.countsAt(index) + withoutReds(called) + position.hand.melded[index]!
    const kita = index === HONOURS && rules.players === 3 ? position.setting.kita : 0
    const meldedReds = rules.redFives ? digitAt(position.hand.reds - position.hand.heldReds, index) : 0
    const dora = countBonus(position.setting, false, tiles, kita)
    const left = withoutReds(suits.leftOf(suit))
    let ura = 0
    for (let rest = present(left); rest; rest &= rest - 1) {
      const kind = indicatedBy(9 * index + lowestRank(rest), rules)
      const han = countOf(tiles, kind) + (kind === NORTH ? kita : 0)
      if (han) ura += digitAt(left, lowestRank(rest)) << (URA_BITS * (han - 1))
    }
    suits.setCell(suit, PLAIN, suits.numberOf(index, this.countsAt(index), suits.callsOf(suit), withoutReds(called)))
    suits.setCell(suit, BONUS, dora + digitAt(suits.tilesOf(suit) + called, RED) + meldedReds + kita)
    suits.setCell(suit, UNSEEN, total(left))
    suits.setCell(suit, URA, ura)
  }

  /**
   * All that the winning tile changes, short of a yakuman: for each reading of its suit, whether it can end a two-sided
   * wait, which pinfu needs, a shanpon, or a wait that earns fu.
   */
  private waitKeyOf(index: number, win: number): number {
    const suit = this.suits.cell(this.suits.hand[index]!, PLAIN)
    let key = recall(this.waitKeys, suit, win, 0)
    if (key !== UNKNOWN) return key
    const tiles = noCounts()
    tiles[index] = this.countsAt(index)
    const readings = readingsOf(tiles)
    key = 0
    for (const reading of readings) {
      key <<= WAIT_BITS
      for (const group of reading) {
        const wait = waitShape(reading, group, win)
        if (wait) key |= wait === 'ryanmen' ? RYANMEN : wait === 'shanpon' ? SHANPON : EARNS_FU
      }
    }
    // Readings are told apart only within one suit.
    return remember(this.waitKeys, suit, win, 0, readings.length > 1 ? 4 * key + index : key)
  }

  /** A closed hand is scored in riichi, so that it has a value even with no other yaku. */
  private scoreHand(win: number, waitKey: number): number {
    const { suits, isClosed: closed } = this
    const concealed: Counts = [this.countsAt(0), this.countsAt(1), this.countsAt(2), this.countsAt(3)]
    const tiles = sum(concealed, this.position.hand.melded)
    let { melds } = this.position.hand
    for (let index = 0; index < 4 && !closed; index++) {
      const suit = suits.hand[index]!
      if (suits.callsOf(suit) === 0) continue
      tiles[index]! += withoutReds(suits.calledOf(suit))
      melds = withCalls(melds, index, suits.callsOf(suit))
    }
    const readings = readingsOf(concealed, melds)
    const bestFor = (setting: Setting): Valued | undefined =>
      bestReading(readings, { setting, tiles, win, melds: melds.length, closed, bonus: NO_BONUS })
    const tsumo = bestFor(this.settings[closed ? 2 : 0]!)
    if (!tsumo) return 0
    const value = valueOf(tsumo.han, tsumo.fu, tsumo.yakuman)
    if (!this.paysRon) return value

    // With one way to read it, a ron has the same yaku but for the tsumo.
    const byRon = this.settings[closed ? 3 : 1]!
    if (readings.length === 1 && (waitKey === RYANMEN || waitKey === EARNS_FU) && !tsumo.yakuman) {
      const fu = countFu(tsumo.groups, tsumo.wait, closed, byRon, [])
      return value | (valueOf(tsumo.han - Number(closed), fu, 0) << RON_AT)
    }
    const ron = bestFor(byRon)
    return ron ? value | (valueOf(ron.han, ron.fu, ron.yakuman) << RON_AT) : value
  }

  private valuesOfWin(index: number, rank: number): number {
    const { suits } = this
    const { hand } = suits
    const win = 9 * index + rank
    const low = keyOf(suits.cell(hand[0]!, PLAIN), suits.cell(hand[1]!, PLAIN))
    const high = keyOf(suits.cell(hand[2]!, PLAIN), suits.cell(hand[3]!, PLAIN))
    // A ron opens the triplet that it ends, so there it matters which one that is.
    const key = this.paysRon && digitAt(this.countsAt(index), rank) > 2 ? ~win : this.waitKeyOf(index, win)
    const known = recall(this.values, low, high, key)
    if (known !== UNKNOWN) return known
    const values = this.scoreHand(win, key)
    return values & YAKUMAN ? values : remember(this.values, low, high, key, values)
  }

  private pointsFor(han: number, fu: number, yakuman: number, byRon: boolean): number {
    const { rules, seat } = this.position.setting
    return pointsOf(basePoints(han, fu, yakuman, rules), seat === 0, !byRon, rules)
  }

  private paymentFor(han: number, fifthOfFu: number, byRon: boolean): number {
    const place = (2 * fifthOfFu + Number(byRon)) * (MAX_HAN + 1) + (han < MAX_HAN ? han : MAX_HAN)
    return this.payments[place] || (this.payments[place] = this.pointsFor(han, 5 * fifthOfFu, 0, byRon))
  }

  /** Turns the ura indicators one after another. */
  private weighUra(): void {
    const { uraChances: chances } = this
    const ura = this.suits.sumOf(URA)
    const perCopy = 1 / this.suits.sumOf(UNSEEN)
    const mostFromOne = Math.ceil((32 - Math.clz32(ura)) / URA_BITS)
    chances[0] = 1
    let most = 0
    for (let turned = 0; turned < this.uraIndicators; turned++) {
      const before = most
      while (most < MAX_HAN && most < before + mostFromOne) chances[++most] = 0
      for (let han = before; han >= 0; han--) {
        const chance = chances[han]!
        for (let rest = ura, more = han + 1; rest; rest >>= URA_BITS, more++) {
          const moved = chance * perCopy * (rest & ((1 << URA_BITS) - 1))
          chances[han]! -= moved
          chances[more < most ? more : most]! += moved
        }
      }
    }
    this.mostUra = most
  }

  /** Takes the search's hand, which a rank of one suit has just finished. Returns false if its tsumo has no yaku. */
  finish(index: number, rank: number): boolean {
    const { suits } = this
    let calls = 0
    for (let each = 0; each < 4; each++) {
      const suit = suits.hand[each]!
      if (suits.cell(suit, PLAIN) === 0) this.makeNotes(each)
      calls |= suits.callsOf(suit)
    }
    this.isClosed = calls === 0 && this.position.hand.closed
    this.handValues = this.valuesOfWin(index, plainRank(rank))
    if (this.handValues === 0) return false
    this.bonus = this.suits.sumOf(BONUS)
    if (this.isClosed) this.weighUra()
    return true
  }

  /**
   * Sets the three payments of the finished hand. Each is 0 where it can't be had. Riichi and bonus tiles add the same
   * han to every reading, so the best one stays the best.
   */
  price(byRon: boolean, riichiHan: number): void {
    const value = byRon ? this.handValues >> RON_AT : this.handValues & VALUE
    this.inRiichi = this.ippatsu = 0
    if (value >> YAKUMAN_AT) {
      this.plain = this.pointsFor(0, 0, value >> YAKUMAN_AT, byRon)
      if (this.isClosed) this.inRiichi = this.plain
      return
    }
    const fu = (value >> FU_AT) & FIELD
    const yaku = (value & FIELD) - Number(this.isClosed)
    this.plain = yaku > 0 ? this.paymentFor(yaku + this.bonus, fu, byRon) : 0
    if (!this.isClosed) return
    const han = yaku + this.bonus + riichiHan
    let paid = this.paymentFor(han, fu, byRon)
    for (let ura = 0; ura <= this.mostUra; ura++) {
      const withOneMore = this.paymentFor(han + ura + 1, fu, byRon)
      this.inRiichi += this.uraChances[ura]! * paid
      this.ippatsu += this.uraChances[ura]! * (withOneMore - paid)
      paid = withOneMore
    }
  }
}

function uraIndicatorsOf({ rules, dora, doraIndicator }: Setting): number {
  return !rules.uraDora ? 0 : rules.kanDora ? Math.max(1, dora.length + doraIndicator.length) : 1
}
