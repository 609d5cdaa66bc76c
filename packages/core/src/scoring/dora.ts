import { orThrow } from '../rules/ruleset.ts'
import { ANY_RIICHI } from '../situation/fields.ts'
import { type Setting, readSituation } from '../situation/read.ts'
import { type Counts, countOf } from '../tiles/counts.ts'
import { EAST, NORTH, WHITE, nameOf } from '../tiles/kinds.ts'
import type { Tile } from '../types/hand.ts'
import type { Ruleset, Situation } from '../types/situation.ts'

function indicatedBy(kind: number, rules: Ruleset): number {
  if (kind >= WHITE) return WHITE + ((kind - WHITE + 1) % 3)
  if (kind >= EAST) return EAST + ((kind - EAST + 1) % 4)
  if (kind === 0 && rules.players === 3) return 8
  return kind % 9 === 8 ? kind - 8 : kind + 1
}

function inForce(named: readonly number[], indicators: readonly number[], rules: Ruleset): readonly number[] {
  const kinds = indicators.map((kind) => indicatedBy(kind, rules))
  if (named.length > 0) kinds.unshift(...named)
  return rules.kanDora ? kinds : kinds.slice(0, 1)
}

export function doraKinds({ dora, doraIndicator, rules }: Setting): readonly number[] {
  return inForce(dora, doraIndicator, rules)
}

export function uraKinds({ ura, uraIndicator, rules, stated }: Setting): readonly number[] {
  return rules.uraDora && stated & ANY_RIICHI ? inForce(ura, uraIndicator, rules) : []
}

/** The han that some bonus tiles give. Norths set aside count too. */
export function countBonus(kinds: readonly number[], tiles: Counts, kita: number): number {
  let han = 0
  for (const kind of kinds) han += countOf(tiles, kind) + (kind === NORTH ? kita : 0)
  return han
}

/**
 * The bonus tiles in force, named or indicated. Ura dora are in force only in riichi.
 * @throws {HandError}
 */
export function doraTiles(situation: Situation): { dora: Tile[]; ura: Tile[] } {
  const setting = orThrow((mistakes) => readSituation(situation, mistakes))
  return { dora: doraKinds(setting).map(nameOf), ura: uraKinds(setting).map(nameOf) }
}
