// A search meets a few hundred ways to hold a suit, in tens of thousands of hands. So each gets a number and a row,
// which has all that can be known of that suit alone, its calls included. A draw or a discard is a link to another row.
import { distanceTo } from '../analysis/profiles.ts'
import { HONOUR_SUIT, PROFILE, drawsOf, makeRoom, slotOf, summaryOf } from '../analysis/suit-cache.ts'
import { DIGIT_BITS, digitAt, lowestRank, oneAt, present, total } from '../tiles/counts.ts'
import { MAX_REACH, MAX_SUITS, SUIT_BITS, TooLarge } from './bounds.ts'
import { callCount } from './call-code.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { RANKS, RED, andRed, presentTiles, withoutReds } from './red-rank.ts'
import type { Room } from './room.ts'
import type { Start } from './start.ts'

export const HONOURS = 3
/** A suit's part of a goal is its number of sets, plus `PAIR` if it makes the pair. */
export const PAIR = 5
const PARTS = 10

// The columns of a row. Those from HELPFUL on are 0 until they are asked for.
const INDEX = 0
const TILES = 1
const LEFT = 2
const SUMMARY = 3
const CALLS = 4
const CALLED = 5
const GIVEN_UP = 6
export const DISTANCES = 7
export const HELPFUL = DISTANCES + PARTS
export const SPARE = HELPFUL + PARTS
const USED = SPARE + PARTS
const AFTER_DRAW = USED + PARTS
const AFTER_DISCARD = AFTER_DRAW + RANKS
/** Four columns for `payments.ts`, and three for `open-yaku.ts`. */
export const NOTES = AFTER_DISCARD + RANKS
export const SIEVE_NOTES = NOTES + 4
export const ROW = SIEVE_NOTES + 3

/** Marks a mask of ranks as known, in a bit that is no rank's. */
export const KNOWN = 2

/** Two suits as one part of a memo's key. */
export const keyOf = (low: number, high: number): number => low | (high << SUIT_BITS)

const EVEN_DIGITS = 0o0707070707
const ABOVE_EVEN = 0o1010101010

const beyondInHalf = (tiles: number, others: number): number => {
  const difference = (tiles | ABOVE_EVEN) - others
  const notBorrowed = difference & ABOVE_EVEN
  return difference & (notBorrowed - (notBorrowed >> DIGIT_BITS))
}

/** The copies of each rank that some tiles have more than others. */
const beyond = (tiles: number, others: number): number => {
  // Every other digit at a time, so that each has a spare bit above it to borrow from.
  const atEven = beyondInHalf(tiles & EVEN_DIGITS, others & EVEN_DIGITS)
  return (
    atEven | (beyondInHalf((tiles >> DIGIT_BITS) & EVEN_DIGITS, (others >> DIGIT_BITS) & EVEN_DIGITS) << DIGIT_BITS)
  )
}

/** The suits that a search has met, and the hand that it is at. */
export class Suits {
  /** The number of each suit of the hand. A move changes one, and then changes it back. */
  readonly hand: Int32Array = new Int32Array(4)
  readonly rows: Int32Array
  private readonly start: Start
  private readonly numbers: Memo

  constructor(start: Start, room: Room) {
    this.numbers = emptied(room.suits)
    this.rows = room.suitRows
    this.start = start
  }

  holdFirstHand(): void {
    for (let index = 0; index < 4; index++) this.hand[index] = this.numberOf(index, this.start.first[index]!)
  }

  cell(suit: number, column: number): number {
    return this.rows[ROW * suit + column]!
  }

  setCell(suit: number, column: number, value: number): number {
    return (this.rows[ROW * suit + column] = value)
  }

  /** A column's sum over the hand's suits. */
  sumOf(column: number): number {
    const { hand } = this
    return (
      this.cell(hand[0]!, column) +
      this.cell(hand[1]!, column) +
      this.cell(hand[2]!, column) +
      this.cell(hand[3]!, column)
    )
  }

  tilesOf(suit: number): number {
    return this.cell(suit, TILES)
  }

  /** The calls that the search has made in a suit, as a code of `call-code.ts`. */
  callsOf(suit: number): number {
    return this.cell(suit, CALLS)
  }

  /** The tiles of those calls. */
  calledOf(suit: number): number {
    return this.cell(suit, CALLED)
  }

  /** The ranks of which it has fewer than the first hand had, so that the player must have discarded them. */
  givenUpIn(suit: number): number {
    return this.cell(suit, GIVEN_UP)
  }

  /** The tiles left to draw while the suit is held: those unseen, less those that it has gained since the start. */
  leftOf(suit: number): number {
    return this.cell(suit, LEFT)
  }

  /** The hand's summary, as in the suit cache. */
  summary(): number {
    return this.sumOf(SUMMARY)
  }

  distanceOfPart(suit: number, part: number): number {
    return this.cell(suit, DISTANCES + part)
  }

  /** The search's own calls are not counted as gone, so the cache serves again. A fifth copy is never left to draw. */
  private cacheSlot(suit: number): number {
    const index = this.cell(suit, INDEX)
    const gone = this.start.gone[index]!
    makeRoom()
    return slotOf(withoutReds(this.tilesOf(suit)), gone + (index === HONOURS ? HONOUR_SUIT : 0))
  }

  /** The part that is left to a suit's concealed tiles, once its calls have made their sets. */
  private concealedPart(suit: number, part: number): number {
    return part - callCount(this.callsOf(suit))
  }

  private addRow(index: number, tiles: number, calls: number, called: number): number {
    const suit = this.numbers.size + 1
    if (suit === MAX_SUITS) throw new TooLarge()
    const { rows } = this
    const row = ROW * suit
    const first = this.start.first[index]!
    rows.fill(0, row + HELPFUL, row + ROW)
    rows[row + INDEX] = index
    rows[row + TILES] = tiles
    rows[row + CALLS] = calls
    rows[row + CALLED] = called
    rows[row + LEFT] = this.start.unseen[index]! - beyond(tiles + called, first)
    rows[row + GIVEN_UP] = present(beyond(withoutReds(first), withoutReds(tiles + called)))
    const summary = summaryOf(this.cacheSlot(suit))
    rows[row + SUMMARY] = summary & ~PROFILE
    const sets = calls && callCount(calls)
    for (let part = 0; part < PARTS; part++) {
      const isTooFew = (part < PAIR ? part : part - PAIR) < sets
      rows[row + DISTANCES + part] = isTooFew ? MAX_REACH + 1 : distanceTo(summary & PROFILE, part - sets)
    }
    return suit
  }

  numberOf(index: number, tiles: number, calls: number = 0, called: number = 0): number {
    // The calls fix their tiles, but for the red fives.
    const key = index + 4 * digitAt(called, RED)
    const suit = recall(this.numbers, key, tiles, calls)
    return suit === UNKNOWN ? remember(this.numbers, key, tiles, calls, this.addRow(index, tiles, calls, called)) : suit
  }

  private learnLink(suit: number, column: number, change: number): number {
    const tiles = this.tilesOf(suit) + change
    const linked = this.numberOf(this.cell(suit, INDEX), tiles, this.callsOf(suit), this.calledOf(suit))
    return this.setCell(suit, column, linked)
  }

  /** The suit once its `own` tiles and another seat's discard have made a call. */
  afterCall(suit: number, rank: number, own: number, call: number): number {
    const called = this.calledOf(suit) + own + oneAt(rank)
    return this.numberOf(this.cell(suit, INDEX), this.tilesOf(suit) - own, this.callsOf(suit) + call, called)
  }

  afterDraw(suit: number, rank: number): number {
    return this.cell(suit, AFTER_DRAW + rank) || this.learnLink(suit, AFTER_DRAW + rank, oneAt(rank))
  }

  afterDiscard(suit: number, rank: number): number {
    return this.cell(suit, AFTER_DISCARD + rank) || this.learnLink(suit, AFTER_DISCARD + rank, -oneAt(rank))
  }

  /** The ranks that bring a suit nearer to a part. */
  learnHelpful(suit: number, part: number): number {
    const ranks = drawsOf(this.cacheSlot(suit), this.concealedPart(suit, part))
    return this.setCell(suit, HELPFUL + part, andRed(ranks) | KNOWN)
  }

  /** The ranks that a suit can give up, and be as near to a part. */
  learnSpare(suit: number, part: number): number {
    const distance = this.distanceOfPart(suit, part)
    const needed = 3 * (this.concealedPart(suit, part) % PAIR) + (part < PAIR ? 0 : 2) - distance
    let spare = KNOWN
    if (total(withoutReds(this.tilesOf(suit))) > needed) {
      for (let rest = presentTiles(this.tilesOf(suit)); rest; rest &= rest - 1) {
        if (this.distanceOfPart(this.afterDiscard(suit, lowestRank(rest)), part) === distance) spare |= rest & -rest
      }
    }
    return this.setCell(suit, SPARE + part, spare)
  }

  private learnUsed(suit: number, part: number): number {
    const spare = (this.cell(suit, SPARE + part) || this.learnSpare(suit, part)) & ~KNOWN
    let used = spare ? 0 : presentTiles(this.tilesOf(suit))
    for (let rest = this.concealedPart(suit, part) > 0 ? spare : 0; rest; rest &= rest - 1) {
      used |= this.usedInPart(this.afterDiscard(suit, lowestRank(rest)), part) & ~(rest & -rest)
    }
    return this.setCell(suit, USED + part, used | KNOWN)
  }

  /** The ranks of which some nearest way to a part uses every copy that the suit holds. */
  usedInPart(suit: number, part: number): number {
    return (this.cell(suit, USED + part) || this.learnUsed(suit, part)) & ~KNOWN
  }
}
