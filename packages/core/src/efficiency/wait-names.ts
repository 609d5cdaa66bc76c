import { goneOf } from '../analysis/distance.ts'
import { completions, waits } from '../analysis/waits.ts'
import { requireWaiting } from '../situation/position.ts'
import { type Counts, countOf, kindsIn, plus, sizeOf, sum } from '../tiles/counts.ts'
import { EAST } from '../tiles/kinds.ts'
import type { ShapeName } from '../types/analysis.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { SHAPE_NAMES, namesOf } from './shape-names.ts'

/** What is left after taking away any one set, or the pair if the tiles still have it. */
function withoutOneGroup(tiles: Counts): Counts[] {
  const hasPair = sizeOf(tiles) % 3 === 1
  return kindsIn(tiles).flatMap((kind) => {
    const startsRun = kind < EAST && kind % 9 < 7 && countOf(tiles, kind + 1) && countOf(tiles, kind + 2)
    return [
      ...(hasPair && countOf(tiles, kind) >= 2 ? [plus(tiles, kind, -2)] : []),
      ...(countOf(tiles, kind) >= 3 ? [plus(tiles, kind, -3)] : []),
      ...(startsRun ? [plus(plus(plus(tiles, kind, -1), kind + 1, -1), kind + 2, -1)] : []),
    ]
  })
}

/**
 * The names of a tenpai hand's wait, the most specific first: those of each part that has all of its waits. Any wait
 * on three kinds is a `sanmenchan` too. Empty for a hand that is not tenpai, or whose wait has no name.
 * @throws {HandError}
 */
export function waitNames(given: string | Hand, situation?: Situation): ShapeName[] {
  const found = waits(given, situation)
  if (found.length === 0) return []
  const { hand, held, setting } = requireWaiting(given, situation)
  const owned = sum(held, goneOf(hand, setting.rules.players))
  const waitsOf = (tiles: Counts): string => String(completions(tiles).filter((kind) => countOf(owned, kind) < 4))
  const all = waitsOf(held)

  // Seven pairs and thirteen orphans have no sets to take away.
  const names = new Set<ShapeName>(found.length === 1 || found.length === 13 ? found[0]!.shapes : [])
  if (found.length === 3) names.add('sanmenchan')
  const parts = new Map([[String(held), held]])
  for (const part of parts.values()) {
    for (const name of namesOf(part, 'wait')) names.add(name)
    for (const rest of withoutOneGroup(part)) if (waitsOf(rest) === all) parts.set(String(rest), rest)
  }
  return SHAPE_NAMES.filter((name) => names.has(name))
}
