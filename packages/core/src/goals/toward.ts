// Shanten, acceptance, discards and upgrades, counted toward a goal.
import { goneOf } from '../analysis/distance.ts'
import { lastingKinds } from '../analysis/furiten.ts'
import { HandError, error } from '../diagnostics.ts'
import type { Measure, Progress } from '../efficiency/acceptance.ts'
import { acceptanceOf, aimOf, requireNoDraw, upgradesIn } from '../efficiency/acceptance.ts'
import { discardsIn, requireDiscarding } from '../efficiency/discards.ts'
import { drawsIn } from '../efficiency/draws.ts'
import { isLocked } from '../efficiency/legal-cuts.ts'
import { type CountedPosition, requirePosition } from '../situation/position.ts'
import { type Counts, countOf, kindsIn, noCounts, plus, sizeOf } from '../tiles/counts.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Discard, Draw, HandAcceptance, Upgrade } from '../types/analysis.ts'
import type { Goal } from '../types/goal.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { familyOf, goodWaitJudge, valueJudge, yakuJudge } from './judges.ts'
import { plansOf } from './plans.ts'
import { readGoal } from './read-goal.ts'
import { GoalSearch } from './search.ts'

/** No hand lacks more of a ready hand. */
const ANY_DISTANCE = 13
/** A wait or a value narrows nothing, so every hand this near is tried. Each further tile costs twenty times more. */
const NEAR = 2
/** A discard may go one step back from there, and the hand that it leaves must still have an answer. */
const STEP_BACK = 1
/** One set and the pair can be searched to the end. */
const FEW_TILES = 5

/** A position on its way to a goal. */
class Pursuit {
  readonly measure: Measure
  /** How far it is searched. */
  readonly reach: number

  private readonly goal: Goal
  private readonly position: CountedPosition

  constructor(given: Goal, position: CountedPosition, reds: number) {
    const goal = readGoal(given, position)
    const { yaku = [], goodWait, value } = goal
    const { hand, setting } = position
    const gone = goneOf(hand, setting.rules.players)
    const plans = yaku.every((name) => familyOf(name, position).length > 0) ? plansOf(goal, position) : []
    const judges = [...(yaku.length ? [yakuJudge(yaku, position)] : []), ...(goodWait ? [goodWaitJudge(position)] : [])]
    const lasting = value === undefined ? [] : lastingKinds(position, isLocked(position))

    this.goal = goal
    this.position = position
    this.reach = (goodWait || value !== undefined) && sizeOf(hand.held) > FEW_TILES ? NEAR : ANY_DISTANCE
    this.measure = (held, most, cut) => {
      const start = { held, reds, discarded: [...lasting, cut] }
      const all = value === undefined ? judges : [...judges, valueJudge(value, position, start)]
      const search = new GoalSearch(plans, held, gone, (...ready) => all.every((judge) => judge(...ready)))
      return search.nearest(most)
    }
  }

  /** The answer where nothing was found up to `searched`: the goal is ruled out, or else it is refused. */
  beyond(searched: number): Progress {
    const { goal, position } = this
    const isRuledOut =
      this.reach === ANY_DISTANCE ||
      !new Pursuit({ yaku: goal.yaku, standard: goal.standard }, position, 0).measure(position.held, ANY_DISTANCE, NONE)
    if (isRuledOut) return { shanten: Infinity, improving: noCounts() }
    const message = `A wait or a value is counted only for a near hand, and this goal is beyond ${searched}-shanten. Choose a nearer goal, or a yaku.`
    throw new HandError([error('goal-too-far', 'goal', message)])
  }
}

export function ofWaiting(
  goal: Goal,
  position: CountedPosition,
  further = 0,
): { pursuit: Pursuit; progress: Progress } {
  const pursuit = new Pursuit(goal, position, aimOf(position).reds)
  const most = pursuit.reach + further
  return { pursuit, progress: pursuit.measure(position.held, most, NONE) ?? pursuit.beyond(most) }
}

/** A hand with a tile to discard is as near as its best discard leaves it. */
export function ofDiscarding(
  goal: Goal,
  position: CountedPosition,
): { pursuit: Pursuit; tiles: Counts; shanten: number } {
  const { hand, held, tile, reds } = position
  const pursuit = new Pursuit(goal, position, hand.heldReds + reds - hand.reds)
  const tiles = tile === NONE ? held : plus(held, tile, 1)
  let shanten = Infinity
  for (const cut of kindsIn(tiles)) {
    shanten = pursuit.measure(plus(tiles, cut, -1), Math.min(shanten - 1, pursuit.reach), cut)?.shanten ?? shanten
  }
  if (shanten === Infinity) pursuit.beyond(pursuit.reach)
  return { pursuit, tiles, shanten }
}

/**
 * The fewest tiles that a hand lacks of a ready hand that meets the goal: `Infinity` if there is none with its melds,
 * and -1 if its last tile has finished one.
 * @throws {HandError} also for a wait or a value that is too far away to search.
 */
export function shantenToward(hand: string | Hand, goal: Goal, situation?: Situation): number {
  const position = requirePosition(hand, situation)
  const hasDiscard = position.setting.draw !== NONE || (position.tile === NONE && position.hand.size % 3 === 2)
  if (!hasDiscard) return ofWaiting(goal, position, STEP_BACK).progress.shanten
  const { pursuit, tiles, shanten } = ofDiscarding(goal, position)
  const finishes = (win: number): boolean =>
    countOf(pursuit.measure(plus(tiles, win, -1), 0, NONE)?.improving ?? noCounts(), win) > 0
  return (position.tile === NONE ? kindsIn(tiles) : [position.tile]).some(finishes) ? -1 : shanten
}

/**
 * A waiting hand's shanten toward a goal, and the tiles that lower it. At 0 they are the waits that give the goal.
 * @throws {HandError}
 */
export function acceptanceToward(hand: string | Hand, goal: Goal, situation?: Situation): HandAcceptance {
  const position = requireNoDraw(hand, situation)
  const { shanten, improving } = ofWaiting(goal, position, STEP_BACK).progress
  return { shanten, ...acceptanceOf(aimOf(position), improving) }
}

/**
 * Each discard that the rules allow, with what it leaves toward a goal: nearest first, then widest.
 * @throws {HandError}
 */
export function discardsToward(hand: string | Hand, goal: Goal, situation?: Situation): Discard[] {
  const position = requireDiscarding(hand, situation)
  const { pursuit, shanten } = ofDiscarding(goal, position)
  // Toward a value, a riichi that is not yet declared is the plan for later, and bars no discard.
  const isPlanned = goal.value !== undefined && !isLocked(position)
  const setting = isPlanned ? { ...position.setting, riichi: false, doubleRiichi: false } : position.setting
  const most = shanten === Infinity ? -1 : pursuit.reach + STEP_BACK
  return discardsIn({ ...position, setting }, (kept, cut) => pursuit.measure(kept, most, cut) ?? pursuit.beyond(most))
}

/**
 * The draws that bring a waiting hand no nearer to a goal, but after which a discard leaves more tiles that do.
 * @throws {HandError}
 */
export function upgradesToward(hand: string | Hand, goal: Goal, situation?: Situation): Upgrade[] {
  const position = requireNoDraw(hand, situation)
  const { pursuit, progress } = ofWaiting(goal, position)
  return progress.shanten === Infinity ? [] : upgradesIn(position, pursuit.measure)
}

/**
 * The `draws` of a hand that is one from a goal, or meets it. Each discard leaves a hand that is as near as can be.
 * @throws {HandError}
 */
export function drawsToward(hand: string | Hand, goal: Goal, situation?: Situation): Draw[] {
  const position = requireNoDraw(hand, situation)
  return drawsIn(position, new Pursuit(goal, position, aimOf(position).reds).measure)
}
