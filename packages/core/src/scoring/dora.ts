import { orThrow } from '../rules/ruleset.ts'
import { indicatedBy } from '../situation/bonus.ts'
import { readSituation } from '../situation/read.ts'
import { type Setting, inRiichi } from '../situation/setting.ts'
import { type Counts, countOf } from '../tiles/counts.ts'
import { NONE, NORTH, kindOfFace, nameOf } from '../tiles/kinds.ts'
import type { Tile } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'

/** The bonus tile at a place among those named and then those indicated, or NONE if it is not in force. */
function bonusAt(place: number, setting: Setting, ura: boolean): number {
  const { rules } = setting
  if ((place > 0 && !rules.kanDora) || (ura && !(rules.uraDora && inRiichi(setting)))) return NONE
  const named = ura ? setting.ura : setting.dora
  if (place < named.length) return kindOfFace(named[place]!)
  const indicators = ura ? setting.uraIndicator : setting.doraIndicator
  const index = place - named.length
  return index < indicators.length ? indicatedBy(kindOfFace(indicators[index]!), rules) : NONE
}

/** The han from dora, or from ura dora. Norths set aside count too. */
export function countBonus(setting: Setting, ura: boolean, tiles: Counts, kita: number): number {
  let han = 0
  for (let place = 0, kind; (kind = bonusAt(place, setting, ura)) !== NONE; place++) {
    han += countOf(tiles, kind) + (kind === NORTH ? kita : 0)
  }
  return han
}

/** The kinds of the dora in force, or of the ura dora. */
export function bonusKinds(setting: Setting, ura: boolean): number[] {
  const kinds: number[] = []
  for (let kind; (kind = bonusAt(kinds.length, setting, ura)) !== NONE;) kinds.push(kind)
  return kinds
}

/**
 * The bonus tiles in force, named or indicated. Ura dora are in force only in riichi.
 * @throws {HandError}
 */
export function doraTiles(situation: Situation): { dora: Tile[]; ura: Tile[] } {
  const setting = orThrow((mistakes) => readSituation(situation, mistakes))
  return { dora: bonusKinds(setting, false).map(nameOf), ura: bonusKinds(setting, true).map(nameOf) }
}
