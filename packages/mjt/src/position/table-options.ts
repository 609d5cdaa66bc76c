import { parseTiles, WINDS, type PosedTile, type Wind } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { defineOption, type Option, type Reader, type ValueType } from '../body/option.ts'
import { readSeats, SEAT_LIST } from '../body/seats.ts'
import { count, LAID_TILES, refuse } from '../body/values.ts'
import { isError, placeIn } from '../diagnostics.ts'
import { capitalize } from '../languages/capitalize.ts'
import { anyOf, Lexicon } from '../languages/spellings/lexicon.ts'
import { IN_RIICHI } from './game-options.ts'
import { markOption, type MarkOption } from './marks.ts'

export const SEAT_NAMES = { E: 'east', S: 'south', W: 'west', N: 'north' } as const

const NOTHING = new RegExp(`^${anyOf('nobody')}$`)
const ABORTS = ['abortive', 'nine terminals', 'four winds', 'four riichi', 'four kans'] as const
const ABORT_WORDS = /* @__PURE__ */ new Lexicon(({ moves, keywords }) => {
  const words: Partial<Record<string, string>> = { ...moves, ...keywords }
  return [Object.fromEntries(ABORTS.map((abort) => [abort, [abort, words[abort] ?? abort].join(', ')]))]
})
const BETWEEN_SCORES = new RegExp(String.raw`^(?:[\s,、/・]|${anyOf('points')})*$`)

/** Tiles, or `none`. */
export const PASSED_TILES: typeof LAID_TILES = {
  ...LAID_TILES,
  read: (value, option, problems) => (NOTHING.test(fold(value.text)) ? [] : LAID_TILES.read(value, option, problems)),
}

/** Any tile string, which the core then reads as melds or as a hand. */
const TILE_STRING: ValueType<string> = {
  kind: 'tiles',
  read: ({ text, span }, _option, problems) => {
    const spaced = text.replace(/[,，、]/g, ' ')
    const { diagnostics } = parseTiles(spaced)
    problems.push(...diagnostics.map((found) => placeIn(found, span)))
    return diagnostics.some(isError) ? undefined : spaced
  },
}

/** `31000, 24000`, `31,000 / 24,000` or `31,000, 24,000`. A comma before three digits and no more groups thousands. */
export const readScores: Reader<readonly number[]> = (value, option, problems) => {
  const text = fold(value.text).replace(/[−–▲△]/g, '-')
  const score = /[-+]?(?:\d{1,3}(?:,\d{3})(?!\d)|\d{1,6}(?!\d))/g
  const scores = Array.from(text.matchAll(score), ([digits]) => Number(digits.replace(',', '')) || 0)
  const isList = scores.length > 0 && BETWEEN_SCORES.test(text.replace(score, '')) && !/\d[-+]/.test(text)
  if (!isList) return refuse(value, option, 'a score for each seat from East', problems)
  return scores.every((one) => one % 100 === 0)
    ? scores
    : refuse(value, option, 'whole scores, which are multiples of 100', problems)
}

/** The options for what another seat shows. */
export interface SeatOptions {
  readonly discards: Option<readonly PosedTile[]>
  /** Each is a field of the core's `Situation`, in kebab case. `discards` is the first. */
  readonly fields: readonly Option[]
  readonly marks: readonly MarkOption[]
}

// prettier-ignore
function seatOptions(name: string): SeatOptions {
  const seat = capitalize(name)
  const discards = defineOption({ example: `${name}-discards=19m4'z`, ...LAID_TILES, summary: `${seat}'s river; a sideways tile declares its riichi` })
  const fields = [
    discards,
    defineOption({ example: `${name}-passed=7m`, ...PASSED_TILES, summary: `Tiles that ${seat} let go since its riichi or its last turn, or none, where the rivers don't tell` }),
    defineOption({ example: `${name}-melds=7'77z`, ...TILE_STRING, summary: `${seat}'s melds` }),
    defineOption({ example: `${name}-hand=3455m`, ...TILE_STRING, summary: `${seat}'s concealed tiles, shown face up` }),
    defineOption({ example: `${name}-kita=1`, ...count(), summary: `Norths that ${seat} set aside, with three players` }),
  ]
  const marks = [
    markOption('tsumogiri', `${name}-tsumogiri=1,3`, `In ${seat}'s river, the tiles that were discarded as drawn`, 'situation'),
    markOption('called', `${name}-called=4z`, `In ${seat}'s river, the tiles that a call took`, 'situation'),
  ]
  return { discards, fields, marks }
}

export const SEATS: Readonly<Record<Wind, SeatOptions>> = {
  E: seatOptions('east'),
  S: seatOptions('south'),
  W: seatOptions('west'),
  N: seatOptions('north'),
}
export const SEAT_FIELDS = WINDS.flatMap((seat) => SEATS[seat].fields)
export const OTHER_RIVERS = WINDS.map((seat) => SEATS[seat].discards)

export const SCORES = defineOption({
  example: 'scores=31000, 24000, 27000, 18000',
  summary: 'The scores by seat from East, after any riichi deposits',
  read: readScores,
  plain: (scores) => scores.map(String),
})

export const AGAINST = defineOption({
  example: 'against=E',
  ...SEAT_LIST,
  summary: 'The seats that threaten; by default those in riichi, and for estimates also those with calls on show',
})

export const RYUUKYOKU = defineOption<readonly Wind[] | 'abortive'>({
  example: 'ryuukyoku=E,S',
  values: [...WINDS, 'none', 'abortive'],
  takesNames: true,
  summary: 'An exhaustive draw, with these seats in tenpai or none; or an abortive draw',
  read: (value, option, problems, names) => {
    if (ABORT_WORDS.find(value.text)) return 'abortive'
    return NOTHING.test(fold(value.text)) ? [] : readSeats(value, option, problems, names)
  },
  expand: (given) => {
    const isOfRiichi = ABORT_WORDS.find(given.text.replace(/^.*?[=:＝：]/, '')) === 'four riichi'
    return isOfRiichi ? [given, { ...given, option: IN_RIICHI, value: WINDS, text: 'in-riichi=E,S,W,N' }] : [given]
  },
  ends: ['ron', 'tsumo', 'from', 'value', 'chombo'],
})

export const TABLE_OPTIONS: readonly Option[] = [
  ...SEAT_FIELDS,
  ...WINDS.flatMap((seat) => SEATS[seat].marks),
  SCORES,
  AGAINST,
  RYUUKYOKU,
]
