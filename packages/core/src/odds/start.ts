import { goneOf } from '../analysis/distance.ts'
import { legalCuts } from '../efficiency/legal-cuts.ts'
import type { CountedPosition } from '../situation/position.ts'
import {
  type Counts,
  EACH_HONOUR,
  EACH_RANK,
  TERMINALS,
  digitAt,
  noCounts,
  oneAt,
  plus,
  total,
} from '../tiles/counts.ts'
import { NONE, isRedFace } from '../tiles/kinds.ts'
import { type Outlook, outlookOf } from './outlook.ts'
import { FIVE, RED, andRed, withReds } from './red-rank.ts'
import { roundsOf } from './rounds.ts'

export const LAST_TURN = 18

/** What a search starts from. Its suits have a rank for the red five. */
export interface Start {
  readonly position: CountedPosition
  /** The concealed tiles, with the draw. */
  readonly first: Counts
  /** The tiles that the situation doesn't show, and how many they are. */
  readonly unseen: Counts
  readonly wall: number
  /** The copies that the concealed tiles can never have. */
  readonly gone: Counts
  readonly draws: number
  /** The ranks that the first discard may have, where a call or an earlier riichi bars some. */
  readonly cuts: Counts | undefined
  /** Whether it has 14 tiles. */
  readonly discarding: boolean
  /** Absent for a player who draws alone. */
  readonly outlook: Outlook | undefined
}

/** The seats that a real table is told of: those that threaten, and the one that has just discarded. */
export interface Seats {
  readonly against: readonly number[] | undefined
  readonly after: number
}

/** Here `riichi` is declared with the first discard, unless an earlier one lies sideways. */
function cutsOf(position: CountedPosition): Counts | undefined {
  const { afterCall, turnedAt, draw, rules } = position.setting
  const isLocked = turnedAt.length > 0 && draw !== NONE
  if (!isLocked && (!afterCall || rules.kuikae)) return undefined
  const kinds = legalCuts(position, isLocked).reduce((counts, kind) => plus(counts, kind, 1), noCounts())
  if (isLocked) return kinds.map((ranks) => (ranks && rules.redFives && isRedFace(draw) ? oneAt(RED) : ranks)) as Counts
  return kinds.map(andRed) as Counts
}

/** With no `seats`, the player draws alone. */
export function startOf(position: CountedPosition, seats: Seats | undefined): Start {
  const { hand, setting, tile, held, reds, seen, seenReds } = position
  const { players, redFives, redFivesPerSuit } = setting.rules
  const concealed = tile === NONE ? held : plus(held, tile, 1)
  const concealedReds = redFives ? hand.heldReds + reds - hand.reds : 0
  const inGame = [players === 3 ? TERMINALS : EACH_RANK, EACH_RANK, EACH_RANK, EACH_HONOUR]
  const left = inGame.map((ranks, suit) => 4 * ranks - seen[suit]!)
  const redsLeft = (counts: number, suit: number): number =>
    redFives && suit < 3 ? Math.min(digitAt(counts, FIVE), Math.max(0, redFivesPerSuit - digitAt(seenReds, suit))) : 0
  const wall = left.reduce((tiles, counts) => tiles + total(counts), 0)
  const discarding = hand.size % 3 === 2 || tile !== NONE
  const rounds = seats && roundsOf(position, discarding, seats.after)
  const start = {
    position,
    first: concealed.map((counts, suit) => withReds(counts, digitAt(concealedReds, suit))) as Counts,
    unseen: left.map((counts, suit) => withReds(counts, redsLeft(counts, suit))) as Counts,
    wall,
    gone: goneOf(hand, players),
    draws: rounds?.draws ?? Math.max(0, Math.min(LAST_TURN - setting.turn + Number(!discarding), wall)),
    cuts: discarding ? cutsOf(position) : undefined,
    discarding,
  }
  return { ...start, outlook: rounds && outlookOf(start, rounds, seats.against) }
}
