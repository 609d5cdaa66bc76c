// A search meets a few hundred ways to hold a suit, in tens of thousands of hands. So each gets a number and a row,
// which has all that can be known of that suit alone. A draw or a discard is a link to another row.
import { distanceTo } from '../analysis/profiles.ts'
import { HONOUR_SUIT, PROFILE, drawsOf, makeRoom, slotOf, summaryOf } from '../analysis/suit-cache.ts'
import { digitAt, lowestRank, oneAt, total } from '../tiles/counts.ts'
import { MAX_SUITS, SUIT_BITS, TooLarge } from './bounds.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { RANKS, andRed, presentTiles, withoutReds } from './red-rank.ts'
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
const USUAL_SUITS = 4096

let start: Start
let numbers: Memo
let rows: Int32Array

/** The hand that the search is at: the number of each suit. A move changes one, and then changes it back. */
export const hand = /* @__PURE__ */ new Int32Array(4)

export function resetSuits(from: Start): void {
  start = from
  if (rows?.length === ROW * USUAL_SUITS) rows.fill(0, 0, ROW * (numbers.size + 1))
  else rows = new Int32Array(ROW * USUAL_SUITS)
  numbers = emptied(numbers, USUAL_SUITS)
}

export function holdFirstHand(): void {
  for (let index = 0; index < 4; index++) hand[index] = numberOf(index, start.first[index]!)
}

/** Two suits as one part of a memo's key. */
export function keyOf(low: number, high: number): number {
  return low | (high << SUIT_BITS)
}

export function cell(suit: number, column: number): number {
  return rows[ROW * suit + column]!
}

export function setCell(suit: number, column: number, value: number): number {
  return (rows[ROW * suit + column] = value)
}

export function tilesOf(suit: number): number {
  return cell(suit, TILES)
}

/** The tiles left to draw while the suit is held: those unseen, less those that it has gained since the start. */
export function leftOf(suit: number): number {
  return cell(suit, LEFT)
}

/** As in the suit cache. */
export function summaryOfSuit(suit: number): number {
  return cell(suit, SUMMARY)
}

export function distanceOfPart(suit: number, part: number): number {
  return cell(suit, DISTANCES + part)
}

function cacheSlot(index: number, tiles: number): number {
  makeRoom()
  return slotOf(withoutReds(tiles), start.gone[index]! + (index === HONOURS ? HONOUR_SUIT : 0))
}

function leftWith(index: number, tiles: number): number {
  let left = start.unseen[index]!
  for (let rest = presentTiles(tiles); rest; rest &= rest - 1) {
    const rank = lowestRank(rest)
    left -= Math.max(0, digitAt(tiles, rank) - digitAt(start.first[index]!, rank)) * oneAt(rank)
  }
  return left
}

function addRow(index: number, tiles: number): number {
  const suit = numbers.size + 1
  if (suit === MAX_SUITS) throw new TooLarge()
  if (ROW * suit === rows.length) {
    const full = rows
    rows = new Int32Array(4 * full.length)
    rows.set(full)
  }
  const summary = summaryOf(cacheSlot(index, tiles))
  setCell(suit, INDEX, index)
  setCell(suit, TILES, tiles)
  setCell(suit, LEFT, leftWith(index, tiles))
  setCell(suit, SUMMARY, summary & ~PROFILE)
  for (let part = 0; part < PARTS; part++) setCell(suit, DISTANCES + part, distanceTo(summary & PROFILE, part))
  return remember(numbers, index, tiles, 0, suit)
}

export function numberOf(index: number, tiles: number): number {
  const suit = recall(numbers, index, tiles, 0)
  return suit === UNKNOWN ? addRow(index, tiles) : suit
}

function learnLink(suit: number, column: number, change: number): number {
  return setCell(suit, column, numberOf(cell(suit, INDEX), tilesOf(suit) + change))
}

export function afterDraw(suit: number, rank: number): number {
  return cell(suit, AFTER_DRAW + rank) || learnLink(suit, AFTER_DRAW + rank, oneAt(rank))
}

export function afterDiscard(suit: number, rank: number): number {
  return cell(suit, AFTER_DISCARD + rank) || learnLink(suit, AFTER_DISCARD + rank, -oneAt(rank))
}

function learnHelpful(suit: number, part: number): number {
  return setCell(suit, HELPFUL + part, andRed(drawsOf(cacheSlot(cell(suit, INDEX), tilesOf(suit)), part)) | KNOWN)
}

/** The ranks that bring a suit nearer to a part. */
export function helpfulToPart(suit: number, part: number): number {
  return (cell(suit, HELPFUL + part) || learnHelpful(suit, part)) & ~KNOWN
}

function learnSpare(suit: number, part: number): number {
  const distance = distanceOfPart(suit, part)
  const needed = 3 * (part % PAIR) + (part < PAIR ? 0 : 2) - distance
  let spare = KNOWN
  if (total(withoutReds(tilesOf(suit))) > needed) {
    for (let rest = presentTiles(tilesOf(suit)); rest; rest &= rest - 1) {
      if (distanceOfPart(afterDiscard(suit, lowestRank(rest)), part) === distance) spare |= rest & -rest
    }
  }
  return setCell(suit, SPARE + part, spare)
}

/** The ranks that a suit can give up, and be as near to a part. */
export function spareInPart(suit: number, part: number): number {
  return (cell(suit, SPARE + part) || learnSpare(suit, part)) & ~KNOWN
}
