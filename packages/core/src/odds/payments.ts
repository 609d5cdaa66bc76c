// What a finished hand is paid for a tsumo. Its yaku and fu are kept by hand and wait, and its bonus tiles by suit.
import { bestReading } from '../scoring/best-reading.ts'
import { countBonus } from '../scoring/dora.ts'
import { indicatedBy } from '../situation/bonus.ts'
import { NO_BONUS } from '../scoring/facts.ts'
import { basePoints, pointsOf } from '../scoring/payment.ts'
import { readingsOf, waitShape } from '../scoring/readings.ts'
import type { Position } from '../situation/position.ts'
import { type Setting, blankSetting } from '../situation/setting.ts'
import { type Counts, countOf, digitAt, lowestRank, noCounts, present, sum, total } from '../tiles/counts.ts'
import { NORTH } from '../tiles/kinds.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { RED, withoutReds } from './red-rank.ts'
import { HONOURS, NOTES, cell, hand, keyOf, leftOf, numberOf, setCell, tilesOf } from './suits.ts'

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

const USUAL_WINS = 2048

let position: Position
/** The position's seat, round and rules, for a tsumo with no other circumstance. */
let setting: Setting
let uraIndicators = 0
let values: Memo
let waitKeys: Memo
const means = /* @__PURE__ */ new Float64Array(MAX_HAN + 1)

/** What `pay` found. In riichi it is the mean over the ura dora, and 0 for an open hand. */
export const paid = { plain: 0, inRiichi: 0 }

export function resetPayments(from: Position): void {
  const { rules, seat, round, dora, doraIndicator } = from.setting
  position = from
  setting = { ...blankSetting(), rules, seat, round, tsumo: true }
  uraIndicators = !rules.uraDora ? 0 : rules.kanDora ? Math.max(1, dora.length + doraIndicator.length) : 1
  values = emptied(values, USUAL_WINS)
  waitKeys = emptied(waitKeys, USUAL_WINS)
}

function countsAt(index: number): number {
  return withoutReds(tilesOf(hand[index]!))
}

function makeNotes(index: number): void {
  const suit = hand[index]!
  const { rules } = setting
  const tiles = noCounts()
  tiles[index] = countsAt(index) + position.hand.melded[index]!
  const kita = index === HONOURS && rules.players === 3 ? position.setting.kita : 0
  const meldedReds = rules.redFives ? digitAt(position.hand.reds - position.hand.heldReds, index) : 0
  const dora = countBonus(position.setting, false, tiles, kita)
  const left = withoutReds(leftOf(suit))
  let ura = 0
  for (let rest = present(left); rest; rest &= rest - 1) {
    const kind = indicatedBy(9 * index + lowestRank(rest), rules)
    const han = countOf(tiles, kind) + (kind === NORTH ? kita : 0)
    if (han) ura += digitAt(left, lowestRank(rest)) << (URA_BITS * (han - 1))
  }
  setCell(suit, PLAIN, numberOf(index, countsAt(index)))
  setCell(suit, BONUS, dora + digitAt(tilesOf(suit), RED) + meldedReds + kita)
  setCell(suit, UNSEEN, total(left))
  setCell(suit, URA, ura)
}

function sumOfNotes(column: number): number {
  return cell(hand[0]!, column) + cell(hand[1]!, column) + cell(hand[2]!, column) + cell(hand[3]!, column)
}

/**
 * All that the winning tile changes, short of a yakuman: for each reading of its suit, whether it can end a two-sided
 * wait, which pinfu needs, a shanpon, or a wait that earns fu.
 */
function waitKeyOf(index: number, win: number): number {
  const suit = cell(hand[index]!, PLAIN)
  let key = recall(waitKeys, suit, win, 0)
  if (key !== UNKNOWN) return key
  const tiles = noCounts()
  tiles[index] = countsAt(index)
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
  return remember(waitKeys, suit, win, 0, readings.length > 1 ? 4 * key + index : key)
}

function scoreHand(win: number): number {
  const { melds, melded, closed } = position.hand
  const concealed: Counts = [countsAt(0), countsAt(1), countsAt(2), countsAt(3)]
  const tiles = sum(concealed, melded)
  const best = bestReading(readingsOf(concealed, melds), {
    setting,
    tiles,
    win,
    melds: melds.length,
    closed,
    bonus: NO_BONUS,
  })
  return best ? best.han | (best.fu << FU_AT) | (best.yakuman << YAKUMAN_AT) : 0
}

function valueOfWin(index: number, win: number): number {
  const low = keyOf(cell(hand[0]!, PLAIN), cell(hand[1]!, PLAIN))
  const high = keyOf(cell(hand[2]!, PLAIN), cell(hand[3]!, PLAIN))
  const waitKey = waitKeyOf(index, win)
  const known = recall(values, low, high, waitKey)
  if (known !== UNKNOWN) return known
  const value = scoreHand(win)
  return value >> YAKUMAN_AT ? value : remember(values, low, high, waitKey, value)
}

function pointsFor(value: number, moreHan: number): number {
  const base = basePoints((value & FIELD) + moreHan, (value >> FU_AT) & FIELD, value >> YAKUMAN_AT, setting.rules)
  return pointsOf(base, setting.seat === 0, true, setting.rules)
}

/**
 * The mean payment over the ura indicators. `means` holds it by the han that they have given so far: first with all
 * of them turned, and then with one fewer each time.
 */
function meanWithUra(value: number, moreHan: number): number {
  const ura = sumOfNotes(URA)
  const mostFromOne = Math.ceil((32 - Math.clz32(ura)) / URA_BITS)
  const most = Math.min(MAX_HAN, uraIndicators * mostFromOne)
  for (let han = 0; han <= most; han++) means[han] = pointsFor(value, moreHan + han)
  const unseen = sumOfNotes(UNSEEN)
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
 * Sets `paid` for the hand, which a rank of one suit has just finished. Returns false if it has no yaku.
 * Riichi and bonus tiles add the same han to every reading, so the best one stays the best.
 */
export function pay(index: number, rank: number): boolean {
  for (let each = 0; each < 4; each++) if (cell(hand[each]!, PLAIN) === 0) makeNotes(each)
  const value = valueOfWin(index, 9 * index + rank)
  if (value === 0) return false
  const bonus = sumOfNotes(BONUS)
  paid.plain = pointsFor(value, bonus)
  paid.inRiichi = position.hand.closed ? meanWithUra(value, bonus + (position.setting.doubleRiichi ? 2 : 1)) : 0
  return true
}
