import { WINDS, type Wind } from '@tilemark/core'
import { defineOption, type Reader } from '../body/option.ts'
import { count, refuse } from '../body/values.ts'
import { readWind, TABLE_WORDS } from '../body/words.ts'
import { error, quote } from '../diagnostics.ts'
import { whyUnclear } from '../languages/spellings/unclear.ts'

interface Round {
  readonly wind: Wind
  readonly number?: number
  readonly honba?: number
}

/** Over the lexicon's meanings, as in `E 1 - 2` or `E 1 hand 2 honba`. */
const WITH_HONBA = String.raw` [-.] (\d{1,2})|(?: [-,/(+])? (?:(\d{1,2})(?: th)? honba|honba (\d{1,2}))(?: \))?`
const NUMBERED = new RegExp(
  String.raw`^([ESWN])(?: wind)?(?: round)?(?: -)? ([1-4])(?: th)?(?: hand)?(?:${WITH_HONBA})?$`,
)

/** `East`, `East 1` or `東1局2本場`. */
const readRound: Reader<Round> = (value, option, problems) => {
  const [, letter, number, ...counters] = NUMBERED.exec(TABLE_WORDS.read(value.text) ?? '') ?? []
  const wind = readWind(letter ?? value.text)
  const honba = counters.find(Boolean)
  if (wind) return { wind, ...(number && { number: Number(number) }), ...(honba && { honba: Number(honba) }) }
  const why = whyUnclear(value.text, ['all-last'])
  if (!why) return refuse(value, option, 'a wind, alone or with a number from 1 to 4', problems)
  problems.push(error('bad-value', `round= can't be ${quote(value.text)}. ${why}`, value.span))
  return undefined
}

const roundText = ({ wind, number }: Round): string => `${wind}${number ?? ''}`

export const HONBA = defineOption({ example: 'honba=1', ...count(), summary: 'Counters on the table' })

export const ROUND = defineOption<Round>({
  example: 'round=S',
  kind: 'wind',
  values: WINDS,
  summary: "The round's wind, or with its number as S4; East by default",
  read: readRound,
  plain: roundText,
  expand: (given) => {
    const { honba, ...round } = given.value
    if (honba === undefined) return [given]
    return [
      { ...given, value: round, text: `round=${roundText(round)}` },
      { ...given, option: HONBA, value: honba, text: `honba=${honba}` },
    ]
  },
})
