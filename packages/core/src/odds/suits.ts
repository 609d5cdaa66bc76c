// A search meets a few hundred ways to hold a suit, in tens of thousands of hands. So each gets a number and a row,
// which has all that can be known of that suit alone. A draw or a discard is a link to another row.
import { distanceTo } from '../analysis/profiles.ts'
import { HONOUR_SUIT, PROFILE, drawsOf, makeRoom, slotOf, summaryOf } from '../analysis/suit-cache.ts'
import { digitAt, lowestRank, oneAt, total } from '../tiles/counts.ts'
import { MAX_SUITS, SUIT_BITS, TooLarge } from './bounds.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { RANKS, andRed, presentTiles, withoutReds } from './red-rank.ts'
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
const DISTANCES = 4
const HELPFUL = DISTANCES + PARTS
const SPARE = HELPFUL + PARTS
const AFTER_DRAW = SPARE + PARTS
const AFTER_DISCARD = AFTER_DRAW + RANKS
/** The last four are for `payments.ts`. */
export const NOTES = AFTER_DISCARD + RANKS
const ROW = NOTES + 4

/** Marks a mask of ranks as known, in a bit that is no rank's. */
const KNOWN = 2

/** Two suits as one part of a memo's key. */
export function keyOf(low: number, high: number): number {
  return low | (high << SUIT_BITS)
}

/** The suits that a search has met, and the hand that it is at. */
export class Suits {
  /** The number of each suit of the hand. A move changes one, and then changes it back. */
  readonly hand: Int32Array = new Int32Array(4)
  private readonly start: Start
  private readonly numbers: Memo
  private rows: Int32Array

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

  tilesOf(suit: number): number {
    return this.cell(suit, TILES)
  }

  /** The tiles left to draw while the suit is held: those unseen, less those that it has gained since the start. */
  leftOf(suit: number): number {
    return this.cell(suit, LEFT)
  }

  /** As in the suit cache. */
  summaryOfSuit(suit: number): number {
    return this.cell(suit, SUMMARY)
  }

  distanceOfPart(suit: number, part: number): number {
    return this.cell(suit, DISTANCES + part)
  }

  private cacheSlot(index: number, tiles: number): number {
    makeRoom()
    return slotOf(withoutReds(tiles), this.start.gone[index]! + (index === HONOURS ? HONOUR_SUIT : 0))
  }

  private leftWith(index: number, tiles: number): number {
    let left = this.start.unseen[index]!
    for (let rest = presentTiles(tiles); rest; rest &= rest - 1) {
      const rank = lowestRank(rest)
      left -= Math.max(0, digitAt(tiles, rank) - digitAt(this.start.first[index]!, rank)) * oneAt(rank)
    }
    return left
  }

  private addRow(index: number, tiles: number): number {
    const suit = this.numbers.size + 1
    if (suit === MAX_SUITS) throw new TooLarge()
    if (ROW * (suit + 1) > this.rows.length) {
      const full = this.rows
      this.rows = new Int32Array(4 * full.length)
      this.rows.set(full)
    }
    this.rows.fill(0, ROW * suit, ROW * (suit + 1))
    const summary = summaryOf(this.cacheSlot(index, tiles))
    this.setCell(suit, INDEX, index)
    this.setCell(suit, TILES, tiles)
    this.setCell(suit, LEFT, this.leftWith(index, tiles))
    this.setCell(suit, SUMMARY, summary & ~PROFILE)
    for (let part = 0; part < PARTS; part++) this.setCell(suit, DISTANCES + part, distanceTo(summary & PROFILE, part))
    return remember(this.numbers, index, tiles, 0, suit)
  }

  numberOf(index: number, tiles: number): number {
    const suit = recall(this.numbers, index, tiles, 0)
    return suit === UNKNOWN ? this.addRow(index, tiles) : suit
  }

  private learnLink(suit: number, column: number, change: number): number {
    return this.setCell(suit, column, this.numberOf(this.cell(suit, INDEX), this.tilesOf(suit) + change))
  }

  afterDraw(suit: number, rank: number): number {
    return this.cell(suit, AFTER_DRAW + rank) || this.learnLink(suit, AFTER_DRAW + rank, oneAt(rank))
  }

  afterDiscard(suit: number, rank: number): number {
    return this.cell(suit, AFTER_DISCARD + rank) || this.learnLink(suit, AFTER_DISCARD + rank, -oneAt(rank))
  }

  private learnHelpful(suit: number, part: number): number {
    return this.setCell(
      suit,
      HELPFUL + part,
      andRed(drawsOf(this.cacheSlot(this.cell(suit, INDEX), this.tilesOf(suit)), part)) | KNOWN,
    )
  }

  /** The ranks that bring a suit nearer to a part. */
  helpfulToPart(suit: number, part: number): number {
    return (this.cell(suit, HELPFUL + part) || this.learnHelpful(suit, part)) & ~KNOWN
  }

  private learnSpare(suit: number, part: number): number {
    const distance = this.distanceOfPart(suit, part)
    const needed = 3 * (part % PAIR) + (part < PAIR ? 0 : 2) - distance
    let spare = KNOWN
    if (total(withoutReds(this.tilesOf(suit))) > needed) {
      for (let rest = presentTiles(this.tilesOf(suit)); rest; rest &= rest - 1) {
        if (this.distanceOfPart(this.afterDiscard(suit, lowestRank(rest)), part) === distance) spare |= rest & -rest
      }
    }
    return this.setCell(suit, SPARE + part, spare)
  }

  /** The ranks that a suit can give up, and be as near to a part. */
  spareInPart(suit: number, part: number): number {
    return (this.cell(suit, SPARE + part) || this.learnSpare(suit, part)) & ~KNOWN
  }
}
