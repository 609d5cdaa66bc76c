// The dora and the ura dora, which may be named, or given by their indicators, or both.
import { EAST, kindOfFace, WHITE, withoutKinds } from '../tiles/kinds.ts'
import type { Ruleset } from '../types/situation.ts'

export function indicatedBy(kind: number, rules: Ruleset): number {
  if (kind >= WHITE) return WHITE + ((kind - WHITE + 1) % 3)
  if (kind >= EAST) return EAST + ((kind - EAST + 1) % 4)
  if (kind === 0 && rules.players === 3) return 8
  return kind % 9 === 8 ? kind - 8 : kind + 1
}

/** The named faces that no indicator points to. `dora: '5s'` beside `doraIndicator: '4s'` is one dora, said twice. */
export function beyondIndicators(named: readonly number[], indicators: readonly number[], rules: Ruleset): number[] {
  const indicated = indicators.map((face) => indicatedBy(kindOfFace(face), rules))
  return withoutKinds(named, indicated)
}
