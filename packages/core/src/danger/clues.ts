// What the table shows of one opponent.
import { goneOf } from '../analysis/distance.ts'
import { discardedBy } from '../game/passed.ts'
import { NO_HAND } from '../hand/count-hand.ts'
import { DISCARD_SHARES } from '../odds/figures.ts'
import { bonusKinds } from '../scoring/dora.ts'
import { meldsOf } from '../situation/others.ts'
import type { CountedPosition } from '../situation/position.ts'
import type { LetGo, Setting } from '../situation/setting.ts'
import { countOf, digitAt } from '../tiles/counts.ts'
import { EAST, NONE, WHITE, suitOf } from '../tiles/kinds.ts'
import { fromEnd } from './waits.ts'

export interface Clues {
  /** The copies of a kind that it could hold, and the red ones among them. */
  readonly left: (kind: number) => number
  readonly redsLeft: (kind: number) => number
  /** The chance that such a copy is not in a river that the situation leaves out. */
  readonly inPlay: (kind: number) => number
  readonly genbutsu: ReadonlySet<number>
  /** The further kinds that it may have let go, where the order of discards isn't known. */
  readonly unsure: readonly number[]
  /** The faces that it chose to discard: its river, up to the riichi tile if it has one. */
  readonly chosen: readonly number[]
  readonly inRiichi: boolean
  /** Its discards so far, whether or not they are shown. */
  readonly turns: number
  readonly melds: number
  /** Its melds without the closed kans. */
  readonly calls: number
  readonly dora: readonly number[]
  readonly isValueHonour: (kind: number) => boolean
}

/** The discards that each seat has made, to within one. */
function turnsAt({ turn, discards, others }: Setting): number {
  return turn > 0 ? turn - 1 : Math.max(discards.length, ...others.map((other) => other.discards.length))
}

/** The discards that must have been made, and that neither a river nor `seen` shows. */
function hiddenDiscards(setting: Setting): number {
  const { rules, discards, others, seen } = setting
  const shown = others.reduce((tiles, other) => tiles + other.discards.length, discards.length + seen.length)
  return Math.max(0, rules.players * (turnsAt(setting) - 1) - shown)
}

/** The share of all discards that one copy of a kind has. */
function discardShare(kind: number): number {
  const { honour, terminal, second, middle } = DISCARD_SHARES
  const [share, kinds] =
    kind >= EAST ? [honour, 7] : fromEnd(kind) > 1 ? [middle, 15] : [[terminal, second][fromEnd(kind)]!, 6]
  return share / (4 * kinds)
}

export function cluesOf(position: CountedPosition, seat: number, { sure, unsure }: LetGo): Clues {
  const { setting, seen, seenReds } = position
  const { players, redFives, redFivesPerSuit } = setting.rules
  const other = setting.others.find((stated) => stated.seat === seat)
  const river = other?.discards ?? []
  const riichiAt = other?.turnedAt[0] ?? NONE
  const melds = other ? meldsOf(other) : []
  const absent = goneOf(NO_HAND, players)
  const genbutsu = new Set([...discardedBy(position, seat), ...sure])
  const hidden = hiddenDiscards(setting)
  const left = (kind: number): number => 4 - countOf(absent, kind) - countOf(seen, kind)
  return {
    left,
    redsLeft: (kind) =>
      redFives && kind < EAST && kind % 9 === 4
        ? Math.min(left(kind), Math.max(0, redFivesPerSuit - digitAt(seenReds, suitOf(kind))))
        : 0,
    inPlay: (kind) => (1 - discardShare(kind)) ** hidden,
    genbutsu,
    unsure: unsure.filter((kind) => !genbutsu.has(kind)),
    chosen: riichiAt === NONE ? river : river.slice(0, riichiAt + 1),
    inRiichi: riichiAt !== NONE,
    turns: Math.max(river.length, turnsAt(setting)),
    melds: melds.length,
    calls: melds.filter(({ type }) => type !== 'closed-kan').length,
    dora: bonusKinds(setting, false),
    isValueHonour: (kind) => kind >= WHITE || kind === EAST + seat || kind === EAST + setting.round,
  }
}
