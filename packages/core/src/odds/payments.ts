// What a finished hand is paid for a tsumo. Its yaku and fu are kept by hand and wait, and its bonus tiles by suit.
import { bestReading } from '../scoring/best-reading.ts'
import { countBonus } from '../scoring/dora.ts'
import { indicatedBy } from '../situation/bonus.ts'
import { NO_BONUS } from '../scoring/facts.ts'
import { basePoints, pointsOf } from '../scoring/payment.ts'
import { readingsOf, waitShape } from '../scoring/readings.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Setting, blankSetting } from '../situation/setting.ts'
import { type Counts, countOf, digitAt, lowestRank, noCounts, present, sum, total } from '../tiles/counts.ts'
import { NORTH } from '../tiles/kinds.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { RED, withoutReds } from './red-rank.ts'
import type { Room } from './room.ts'
import { HONOURS, NOTES, type Suits, keyOf } from './suits.ts'

// The notes in a finished suit's row.
/** The same suit with no red five. It is 0 until the notes are made. */
const PLAIN = NOTES
const BONUS = NOTES + 1
const UNSEEN = NOTES + 2
/** The unseen tiles that would give 1, 2, 3 and 4 han as an ura indicator, seven bits for each. */
const URA = NOTES + 3
const URA_BITS = 7

// A value is one integer: the han, then the fu, then the yakuman. It is 0 for no yaku.
const FU_AT = 8
const YAKUMAN_AT = 16
const FIELD = 255
/** No more han than this change a payment. */
const MAX_HAN = 13

// The sorts of wait that a reading can have, as bits.
const RYANMEN = 1
const SHANPON = 2
const EARNS_FU = 4
const WAIT_BITS = 3

export class Payments {
  /** What `pay` found. In riichi it is the mean over the ura dora, and 0 for an open hand. */
  plain = 0
  inRiichi = 0

  private readonly suits: Suits
  private readonly position: CountedPosition
  /** The position's seat, round and rules, for a tsumo with no other circumstance. */
  private readonly setting: Setting
  private readonly uraIndicators: number
  private readonly values: Memo
  private readonly waitKeys: Memo
  private readonly means = new Float64Array(MAX_HAN + 1)

  constructor(position: CountedPosition, suits: Suits, room: Room) {
    const { rules, seat, round } = position.setting
    this.suits = suits
    this.position = position
    this.values = emptied(room.values)
    this.waitKeys = emptied(room.waitKeys)
    this.setting = { ...blankSetting(), rules, seat, round, tsumo: true }
    this.uraIndicators = uraIndicatorsOf(position.setting)
  }

  private countsAt(index: number): number {
    return withoutReds(this.suits.tilesOf(this.suits.hand[index]!))
  }

  private makeNotes(index: number): void {
    const { suits, position } = this
    const suit = suits.hand[index]!
    const { rules } = this.setting
    const tiles = noCounts()
    tiles[index] = this.countsAt(index) + position.hand.melded[index]!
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
    suits.setCell(suit, PLAIN, suits.numberOf(index, this.countsAt(index)))
    suits.setCell(suit, BONUS, dora + digitAt(suits.tilesOf(suit), RED) + meldedReds + kita)
    suits.setCell(suit, UNSEEN, total(left))
    suits.setCell(suit, URA, ura)
  }

  private sumOfNotes(column: number): number {
    const { suits } = this
    const { hand } = suits
    return (
      suits.cell(hand[0]!, column) +
      suits.cell(hand[1]!, column) +
      suits.cell(hand[2]!, column) +
      suits.cell(hand[3]!, column)
    )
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

  private scoreHand(win: number): number {
    const { melds, melded, closed } = this.position.hand
    const concealed: Counts = [this.countsAt(0), this.countsAt(1), this.countsAt(2), this.countsAt(3)]
    const tiles = sum(concealed, melded)
    const best = bestReading(readingsOf(concealed, melds), {
      setting: this.setting,
      tiles,
      win,
      melds: melds.length,
      closed,
      bonus: NO_BONUS,
    })
    return best ? best.han | (best.fu << FU_AT) | (best.yakuman << YAKUMAN_AT) : 0
  }

  private valueOfWin(index: number, win: number): number {
    const { suits } = this
    const { hand } = suits
    const low = keyOf(suits.cell(hand[0]!, PLAIN), suits.cell(hand[1]!, PLAIN))
    const high = keyOf(suits.cell(hand[2]!, PLAIN), suits.cell(hand[3]!, PLAIN))
    const waitKey = this.waitKeyOf(index, win)
    const known = recall(this.values, low, high, waitKey)
    if (known !== UNKNOWN) return known
    const value = this.scoreHand(win)
    return value >> YAKUMAN_AT ? value : remember(this.values, low, high, waitKey, value)
  }

  private pointsFor(value: number, moreHan: number): number {
    const base = basePoints(
      (value & FIELD) + moreHan,
      (value >> FU_AT) & FIELD,
      value >> YAKUMAN_AT,
      this.setting.rules,
    )
    return pointsOf(base, this.setting.seat === 0, true, this.setting.rules)
  }

  /**
   * The mean payment over the ura indicators. `means` holds it by the han that they have given so far: first with all
   * of them turned, and then with one fewer each time.
   */
  private meanWithUra(value: number, moreHan: number): number {
    const { means, uraIndicators } = this
    const ura = this.sumOfNotes(URA)
    const mostFromOne = Math.ceil((32 - Math.clz32(ura)) / URA_BITS)
    const most = Math.min(MAX_HAN, uraIndicators * mostFromOne)
    for (let han = 0; han <= most; han++) means[han] = this.pointsFor(value, moreHan + han)
    const unseen = this.sumOfNotes(UNSEEN)
    for (let turned = uraIndicators - 1; turned >= 0 && most > 0; turned--) {
      for (let han = 0; han <= Math.min(most, turned * mostFromOne); han++) {
        let gain = 0
        for (let rest = ura, more = han + 1; rest; rest >>= URA_BITS, more++) {
          gain += (rest & ((1 << URA_BITS) - 1)) * (means[Math.min(more, most)]! - means[han]!)
        }
        means[han]! += gain / unseen
      }
    }
    return means[0]!
  }

  /**
   * Sets `plain` and `inRiichi` for the hand, which a rank of one suit has just finished. Returns false if it has no yaku.
   * Riichi and bonus tiles add the same han to every reading, so the best one stays the best.
   */
  pay(index: number, rank: number): boolean {
    for (let each = 0; each < 4; each++) if (this.suits.cell(this.suits.hand[each]!, PLAIN) === 0) this.makeNotes(each)
    const value = this.valueOfWin(index, 9 * index + rank)
    if (value === 0) return false
    const bonus = this.sumOfNotes(BONUS)
    this.plain = this.pointsFor(value, bonus)
    this.inRiichi = this.position.hand.closed
      ? this.meanWithUra(value, bonus + (this.position.setting.doubleRiichi ? 2 : 1))
      : 0
    return true
  }
}

function uraIndicatorsOf({ rules, dora, doraIndicator }: Setting): number {
  return !rules.uraDora ? 0 : rules.kanDora ? Math.max(1, dora.length + doraIndicator.length) : 1
}
