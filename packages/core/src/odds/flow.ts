// How often each tile comes to the player in one round, for one copy that is left: as a draw, or as a discard.
import { lastingKinds } from '../analysis/furiten.ts'
import type { Threat } from '../danger/threats.ts'
import { bonusKinds } from '../scoring/dora.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Counts, noCounts, plus, present } from '../tiles/counts.ts'
import { EAST, KINDS, kindOfFace } from '../tiles/kinds.ts'
import { DISCARDS_PER_DRAW, DORA_KEPT, EARLY_HONOURS, HONOURS_PER_DRAW, IN_WALL } from './figures.ts'
import { RANKS, RED, TILE_PLACES, tilesOfKind } from './red-rank.ts'

/** Each list has a place for each tile. */
export interface Flow {
  readonly draw: readonly number[]
  /** Discards while the player is not in riichi, which serve for calls too. */
  readonly ronQuiet: readonly number[]
  /** Discards into the player's riichi, by how the tile looks to the others. */
  readonly ronTwoSided: readonly number[]
  readonly ronSingle: readonly number[]
  readonly ronSuji: readonly number[]
  /** The ranks that the player can't win on by ron, whatever it cuts from now on. */
  readonly discarded: Counts
}

/** The place of a kind in the tables: a terminal first, a five fifth, and an honour last. */
function classOf(kind: number): number {
  return kind >= EAST ? 5 : Math.min(kind % 9, 8 - (kind % 9))
}

interface Scene {
  readonly position: CountedPosition
  readonly threats: readonly Threat[]
  readonly turn: number
  /** How many tiles the situation doesn't show. */
  readonly unseen: number
  readonly isLocked: boolean
}

export function flowOf({ position, threats, turn, unseen, isLocked }: Scene): Flow {
  const { setting } = position
  const { players } = setting.rules
  const thrown = [...setting.others.flatMap(({ discards }) => discards), ...setting.seen].map(kindOfFace)
  const progress = (Math.min(turn, IN_WALL.lastTurn) + 1) / (IN_WALL.turn + 1)
  const dora = bonusKinds(setting, false)
  const locked = threats.filter(({ inRiichi }) => inRiichi)
  const free = (players - 1 - locked.length) / 3
  const list = (): number[] => new Array<number>(TILE_PLACES).fill(0)
  const flow = { draw: list(), ronQuiet: list(), ronTwoSided: list(), ronSingle: list(), ronSuji: list() }

  for (let kind = 0; kind < KINDS; kind++) {
    const column = classOf(kind)
    const out = Math.min(3, thrown.filter((other) => other === kind).length)
    const draw = (1 + (IN_WALL.byClass[column]![out]! - 1) * progress) / Math.max(1, unseen + thrown.length)
    const early = out === 0 ? 1 + EARLY_HONOURS.perTurn * Math.max(0, EARLY_HONOURS.untilTurn - turn) : 1
    const perDraw = (rates: readonly number[]): number =>
      kind >= EAST ? HONOURS_PER_DRAW[Math.min(out, 2)]! * early : rates[column]!
    // Against a riichi, the others part with a tile as readily as before only if it is safe.
    const quiet = locked.every(({ dealIn }) => dealIn[kind] === 0) ? DISCARDS_PER_DRAW.quiet : DISCARDS_PER_DRAW.single
    for (const tile of tilesOfKind(kind)) {
      const kept = dora.includes(kind) || tile % RANKS === RED ? DORA_KEPT : 1
      // A seat in riichi discards whatever it draws.
      const rate = (rates: readonly number[]): number => draw * (locked.length + free * kept * perDraw(rates))
      flow.draw[tile] = draw
      flow.ronQuiet[tile] = rate(quiet)
      flow.ronTwoSided[tile] = rate(DISCARDS_PER_DRAW.twoSided)
      flow.ronSingle[tile] = rate(DISCARDS_PER_DRAW.single)
      flow.ronSuji[tile] = rate(DISCARDS_PER_DRAW.suji)
    }
  }
  const lasting = [...new Set(lastingKinds(position, isLocked))].reduce((all, kind) => plus(all, kind, 1), noCounts())
  return { ...flow, discarded: lasting.map(present) as Counts }
}
