// The search of every hand that the model can come to.
//
// A hand's *reach* is the tiles that it lacks plus the detours that it has left. Every kept draw lowers that by one,
// whether it is free or a detour, and no discard changes it. So a move is allowed just when some goal stays within
// reach: while the hand lacks fewer tiles than its reach any move is, and after that only those that serve a goal.
import { digitAt, lowestRank } from '../tiles/counts.ts'
import { MAX_HANDS, MAX_REACH, Paused, TooLarge } from './bounds.ts'
import {
  type Draws,
  HOPELESS,
  addMove,
  clearMoves,
  curveOfDiscards,
  curveOfDraws,
  nextMove,
  resetCurves,
} from './curves.ts'
import { MAX_GOALS, distanceToGoal, helpfulTo, listGoals, spareIn } from './goals.ts'
import { type Memo, UNKNOWN, emptied, recall, remember } from './memo.ts'
import { paid, pay } from './payments.ts'
import { EACH_TILE, plainRank, presentTiles } from './red-rank.ts'
import type { Start } from './start.ts'
import { afterDiscard, afterDraw, hand, holdFirstHand, keyOf, leftOf, tilesOf } from './suits.ts'

const USUAL_HANDS = 1 << 15

/** A stack of the goals in reach of each hand on the search's path. A hand's are those `from` one place `to` another. */
const goals = /* @__PURE__ */ new Int32Array(MAX_GOALS * 2 * (MAX_REACH + 2))
/** The tiles that the hand lacks, as `narrow` last found. */
let distance = 0
/** The most draws that a hand can have left, less its reach. Both fall by one with each kept draw. */
let drawsBeyondReach = 0
/** The curves of the hands searched, by hand and reach. */
let known: Memo
/** How many of them end this step. */
let pauseAt = 0

/** Pushes those of some goals that are within the hand's reach, and returns where they end. */
function narrow(reach: number, from: number, to: number): number {
  let end = to
  let least = reach
  for (let at = from; at < to; at++) {
    const lacking = distanceToGoal(goals[at]!)
    goals[end] = goals[at]!
    if (lacking <= reach) end++
    if (lacking < least) least = lacking
  }
  distance = least
  return end
}

function curveOfHand(mustDiscard: boolean, reach: number, from: number, to: number): number {
  const curve = recall(known, keyOf(hand[0]!, hand[1]!), keyOf(hand[2]!, hand[3]!), reach)
  return curve === UNKNOWN ? searchHand(mustDiscard, reach, from, to) : curve
}

function searchHand(mustDiscard: boolean, reach: number, from: number, to: number): number {
  if (known.size >= pauseAt) throw new Paused()
  const end = narrow(reach, from, to)
  const shanten = distance - 1
  if (shanten > reach + drawsBeyondReach) return HOPELESS
  const curve = mustDiscard ? searchDiscards(reach, to, end) : searchDraws(reach, to, end)
  if (known.size === MAX_HANDS) throw new TooLarge()
  return remember(known, keyOf(hand[0]!, hand[1]!), keyOf(hand[2]!, hand[3]!), reach, curve)
}

function searchDraws(reach: number, from: number, to: number): number {
  const lacking = distance
  const drawsLeft = reach + drawsBeyondReach
  const firstMove = nextMove()
  const draws: Draws = { improving: 0, winning: 0, plain: 0, inRiichi: 0 }
  for (let index = 0; index < 4 && drawsLeft > 0; index++) {
    const suit = hand[index]!
    const left = leftOf(suit)
    let helpful = 0
    for (let at = from; at < to; at++) {
      if (lacking === reach || distanceToGoal(goals[at]!) === lacking) helpful |= helpfulTo(goals[at]!, index)
    }
    for (let rest = (lacking < reach ? EACH_TILE : helpful) & presentTiles(left); rest; rest &= rest - 1) {
      const rank = lowestRank(rest)
      const copies = digitAt(left, rank)
      const helps = digitAt(helpful, rank) === 1
      if (helps) draws.improving += copies
      hand[index] = afterDraw(suit, rank)
      if (helps && lacking === 1 && pay(index, plainRank(rank))) {
        draws.winning += copies
        draws.plain += copies * paid.plain
        draws.inRiichi += copies * paid.inRiichi
      } else if (reach > 1) addMove(curveOfHand(true, reach - 1, from, to), copies)
    }
    hand[index] = suit
  }
  return curveOfDraws(firstMove, drawsLeft, lacking === 1, draws)
}

/** The ranks of one suit that the hand may discard, when it lacks so many tiles. */
function allowedDiscards(index: number, lacking: number, reach: number, from: number, to: number): number {
  let spare = lacking < reach ? EACH_TILE : 0
  for (let at = from; at < to && lacking === reach; at++) spare |= spareIn(goals[at]!, index)
  return spare & presentTiles(tilesOf(hand[index]!))
}

function searchDiscards(reach: number, from: number, to: number): number {
  const lacking = distance
  const firstMove = nextMove()
  for (let index = 0; index < 4; index++) {
    const suit = hand[index]!
    for (let rest = allowedDiscards(index, lacking, reach, from, to); rest; rest &= rest - 1) {
      hand[index] = afterDiscard(suit, lowestRank(rest))
      addMove(curveOfHand(false, reach, from, to), 1)
    }
    hand[index] = suit
  }
  return curveOfDiscards(firstMove, reach + drawsBeyondReach)
}

/** A first discard: its suit and rank, and the hand that it leaves. */
export interface Searched {
  readonly index: number
  readonly rank: number
  readonly shanten: number
  readonly curve: number
}

export function resetSearch(start: Start): void {
  known = emptied(known, USUAL_HANDS)
  resetCurves(start)
}

/**
 * Searches each discard that the first hand can afford. The curves last until the next reset.
 * @throws {TooLarge}
 * @throws {Paused} after `step` more hands. Called again, it passes over those that it knows, and so goes on.
 */
export function search(start: Start, detours: number, step: number): { discards: Searched[]; hands: number } {
  pauseAt = Math.min(known.size + step, MAX_HANDS + 1)
  clearMoves()
  holdFirstHand()
  const from = listGoals(4 - start.position.hand.melds.length, goals)
  narrow(MAX_REACH, 0, from)
  const lacking = distance
  const reach = lacking + detours
  const to = narrow(reach, 0, from)
  drawsBeyondReach = start.draws - reach

  const discards: Searched[] = []
  for (let index = 0; index < 4; index++) {
    const suit = hand[index]!
    for (let rest = allowedDiscards(index, lacking, reach, from, to); rest; rest &= rest - 1) {
      const rank = lowestRank(rest)
      hand[index] = afterDiscard(suit, rank)
      narrow(reach, from, to)
      discards.push({ index, rank, shanten: distance - 1, curve: curveOfHand(false, reach, from, to) })
    }
    hand[index] = suit
  }
  return { discards, hands: known.size }
}
