// The dora and the ura dora, which may be named, or given by their indicators, or both.
import { EAST, WHITE, kindOfFace } from '../tiles/kinds.ts'
import type { Ruleset } from '../types/situation.ts'
import { NO_FACES } from './setting.ts'

export function indicatedBy(kind: number, rules: Ruleset): number {
  if (kind >= WHITE) return WHITE + ((kind - WHITE + 1) % 3)
  if (kind >= EAST) return EAST + ((kind - EAST + 1) % 4)
  if (kind === 0 && rules.players === 3) return 8
  return kind % 9 === 8 ? kind - 8 : kind + 1
}

/** The named faces that no indicator points to. `dora: '5s'` beside `doraIndicator: '4s'` is one dora, said twice. */
export function beyondIndicators(
  named: readonly number[],
  indicators: readonly number[],
  rules: Ruleset,
): readonly number[] {
  const indicated = indicators.map((face) => indicatedBy(kindOfFace(face), rules))
  const rest = named.filter((face) => {
    const place = indicated.indexOf(kindOfFace(face))
    if (place >= 0) indicated.splice(place, 1)
    return place < 0
  })
  return rest.length > 0 ? rest : NO_FACES
}
