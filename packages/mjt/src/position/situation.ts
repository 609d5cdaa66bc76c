import type { RuleOptions, RulesetName, Situation } from '@tilemark/core'
import type { Options } from '../body/option.ts'
import { camelCase } from '../body/words.ts'
import type { Settings } from '../types.ts'
import type { Position } from './position.ts'
import { roundFields } from './round.ts'
import { RULE_OPTIONS, ruleOverrides } from './rule-options.ts'
import { SITUATION_OPTIONS } from './situation-options.ts'
import { SEAT_OPTIONS } from './table-options.ts'
import { tableFields } from './table.ts'

const FIELDS = new Map(
  [...SITUATION_OPTIONS, ...SEAT_OPTIONS, ...RULE_OPTIONS].map(({ name }) => [name, camelCase(name)]),
)

const RON_ONLY = ['from', 'houtei', 'chankan', 'renhou']
const TSUMO_ONLY = ['haitei', 'rinshan', 'tenhou', 'chiihou']
const OF_RIICHI = ['riichi', 'doubleRiichi', 'ippatsu', 'ura', 'uraIndicator']
const NEW_TILE = ['ron', 'tsumo', 'kan', 'draw', 'afterCall']

export function without(situation: Situation, fields: readonly string[]): Situation {
  return Object.fromEntries(Object.entries(situation).filter(([field]) => !fields.includes(field)))
}

/** The situation between turns: no winning or drawn tile, and nothing that needs one. */
export function betweenTurns(situation: Situation): Situation {
  return without(situation, [...NEW_TILE, ...RON_ONLY, ...TSUMO_ONLY, 'pao', 'ippatsu'])
}

/** The situation in which the hand picks a discard. Riichi keeps it to its draw, and a call bars some tiles. */
export function beforeDiscard({ situation, newTile }: Position): Situation {
  const draw = situation.draw ?? (situation.tsumo ? newTile : undefined)
  return { ...betweenTurns(situation), draw, afterCall: situation.afterCall }
}

/** The same for odds, where `riichi` is declared with this discard unless an earlier one lies sideways. */
export function beforeOdds(situation: Situation): Situation {
  const { draw, afterCall, discards } = situation
  return { ...betweenTurns(situation), afterCall, draw: discards?.includes("'") ? draw : undefined }
}

/** The same table with no riichi declared. */
export function withoutRiichi(situation: Situation): Situation {
  return { ...without(situation, OF_RIICHI), discards: situation.discards?.replace("'", '') }
}

/** The situation in which the hand wins on a tile, whatever its own new tile was. */
export function winningBy(method: 'ron' | 'tsumo', tile: string, situation: Situation): Situation {
  return { ...without(situation, [...NEW_TILE, ...(method === 'ron' ? TSUMO_ONLY : RON_ONLY)]), [method]: tile }
}

/** The situation under each of the example's rulesets. A tag that names its rules gets none of the site's overrides. */
export function situationsOf(options: Options, settings: Settings): Position['situation'][] {
  const named = options.get('rules')?.value as readonly RulesetName[] | undefined
  const stated: Record<string, unknown> = {}
  for (const [name, { value }] of options) if (FIELDS.has(name)) stated[FIELDS.get(name)!] = value
  if (stated.round) Object.assign(stated, roundFields(stated.round as string))
  Object.assign(stated, tableFields(options))
  // `@name | riichi=no` takes the riichi back, and its sideways discard with it.
  const discards = options.get('discards')
  if (stated.riichi === false && discards?.inherited) stated.discards = String(discards.value).replace("'", '')
  const site: RuleOptions = named ? {} : ruleOverrides(settings)
  return (named ?? [settings.rules ?? 'tenhou']).map((rules) => ({ ...site, ...stated, rules }))
}
