import type { Situation } from '@tilemark/core'
import { camelCase } from '@tilemark/shared'
import { plainValue, type Options } from '../body/option.ts'
import type { Settings } from '../types.ts'
import { depositsIn } from './deposits.ts'
import { IN_RIICHI } from './game-options.ts'
import type { Position } from './position.ts'
import { ROUND } from './round.ts'
import { RULE_OPTIONS, ruleOverrides, RULES, UMA } from './rule-options.ts'
import { DISCARDS, SITUATION_OPTIONS, STICKS } from './situation-options.ts'
import { SCORES, SEAT_FIELDS } from './table-options.ts'
import { calledFields } from './table.ts'

const FIELDS = new Map(
  [...SITUATION_OPTIONS, ...SEAT_FIELDS, ...RULE_OPTIONS].map((option) => [option, camelCase(option.name)]),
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

function statedSituation(options: Options): Situation {
  const fields = options.all.flatMap((given) => {
    const field = FIELDS.get(given.option)
    return field ? [[field, plainValue(given)] as const] : []
  })
  const [round, scores, uma] = [options.get(ROUND), options.get(SCORES), options.get(UMA)]
  const stated: Situation = {
    ...Object.fromEntries(fields),
    ...(round && { round: round.wind, roundNumber: round.number }),
    ...(scores && { scores }),
    ...(options.has(IN_RIICHI) && !options.has(SCORES, STICKS) && { sticks: depositsIn(options).length }),
    ...(uma && { uma }),
    ...calledFields(options),
  }
  // `@name | riichi=no` takes the riichi back, and its sideways discard with it.
  const takesBack = stated.riichi === false && options.given(DISCARDS)?.inherited
  return takesBack ? { ...stated, discards: stated.discards?.replace("'", '') } : stated
}

/** The situation under each of the example's rulesets. A tag that names its rules gets none of the site's overrides. */
export function situationsOf(options: Options, settings: Settings): Position['situation'][] {
  const named = options.get(RULES)
  const stated = { ...(!named && ruleOverrides(settings)), ...statedSituation(options) }
  return (named ?? [settings.rules ?? 'tenhou']).map((rules) => ({ ...stated, rules }))
}
