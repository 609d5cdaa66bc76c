import type { Situation, Wind } from '@tilemark/core'
import type { OptionValue, Reader } from '../body/option.ts'
import { refuse } from '../body/values.ts'
import { readWind, TABLE_WORDS } from '../body/words.ts'
import { error, quote } from '../diagnostics.ts'
import { whyUnclear } from '../languages/spellings/unclear.ts'

const HONBA = String.raw` [-.] (\d{1,2})|(?: [-,/(+])? (?:(\d{1,2})(?: th)? honba|honba (\d{1,2}))(?: \))?`
const NUMBERED = new RegExp(String.raw`^([ESWN])(?: wind)?(?: round)?(?: -)? ([1-4])(?: th)?(?: hand)?(?:${HONBA})?$`)

/** `East` as `E`, `East 1` as `E1`, and `東1局2本場` as `E1-2`. */
export const readRound: Reader = (value, option, problems) => {
  const [, wind, number, ...honba] = NUMBERED.exec(TABLE_WORDS.read(value.text) ?? '') ?? []
  if (wind) return [wind + number, ...honba.filter(Boolean)].join('-')
  const windAlone = readWind(value.text)
  if (windAlone) return windAlone
  const why = whyUnclear(value.text, ['all-last'])
  if (!why) return refuse(value, option, 'a wind, alone or with a number from 1 to 4', problems)
  problems.push(error('bad-value', `round= can't be ${quote(value.text)}. ${why}`, value.span))
  return undefined
}

export function splitRound(value: OptionValue): Record<string, OptionValue> | undefined {
  const [round, honba] = String(value).split('-')
  return honba === undefined ? undefined : { round: round!, honba: Number(honba) }
}

/** The core's fields for the value of `round=`. */
export function roundFields([wind, number]: string): Pick<Situation, 'round' | 'roundNumber'> {
  return { round: wind as Wind, ...(number && { roundNumber: Number(number) }) }
}
