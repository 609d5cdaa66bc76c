import { parseTiles, WINDS, type Wind } from '@tilemark/core'
import { defineOptions, type OptionDefinition, type Reader } from '../body/option.ts'
import { itemsOf, READERS, refuse } from '../body/values.ts'
import { fold, readWind } from '../body/words.ts'
import { isError, placeIn } from '../diagnostics.ts'
import { readPicks } from './marks.ts'

export const SEAT_NAMES = { E: 'east', S: 'south', W: 'west', N: 'north' } as const

const NOTHING = /^(?:none|nobody|nothing|なし|全員ノーテン|无|無)$/

/** Tiles, or `none`, which the core takes as an empty string. */
export const readPassed: Reader = (value, option, problems) =>
  NOTHING.test(fold(value.text)) ? '' : READERS.tiles(value, option, problems)

/** Any tile string, which the core then reads as melds or as a hand. */
const readTileString: Reader = ({ text, span }, _option, problems) => {
  const spaced = text.replace(/[,，、]/g, ' ')
  const { diagnostics } = parseTiles(spaced)
  problems.push(...diagnostics.map((found) => placeIn(found, span)))
  return diagnostics.some(isError) ? undefined : spaced
}

/** `31000, 24000`, `31,000 / 24,000` or `31,000, 24,000`. A comma before three digits and no more groups thousands. */
export const readScores: Reader<string[]> = (value, option, problems) => {
  const text = fold(value.text).replace(/[−–▲△]/g, '-')
  const score = /[-+]?(?:\d{1,3}(?:,\d{3})(?!\d)|\d{1,6}(?!\d))/g
  const scores = Array.from(text.matchAll(score), ([digits]) => String(Number(digits.replace(',', ''))))
  const isList = scores.length > 0 && /^[\s,、/・点]*$/.test(text.replace(score, '')) && !/\d[-+]/.test(text)
  if (!isList) return refuse(value, option, 'a score for each seat from East', problems)
  return scores.every((one) => Number(one) % 100 === 0)
    ? scores
    : refuse(value, option, 'whole scores, which are multiples of 100', problems)
}

const readSeats: Reader<string[]> = (value, option, problems) => {
  const words = itemsOf(value).flatMap(({ text }) => text.split(/[\s/・]+/).filter((word) => word !== 'and'))
  const seats = words.flatMap((word) => readWind(word) ?? Array.from(word, (letter) => readWind(letter)))
  if (seats.length === 0 || seats.includes(undefined)) return refuse(value, option, 'seats: E, S, W or N', problems)
  return [...new Set(seats as Wind[])]
}

function forEachSeat(definitions: (seat: string) => readonly OptionDefinition[]): OptionDefinition[] {
  return Object.values(SEAT_NAMES).flatMap((name) =>
    definitions(name[0]!.toUpperCase() + name.slice(1)).map((row) => ({ ...row, example: `${name}-${row.example}` })),
  )
}

/** Each of these is a field of the core's `Situation`, in kebab case. */
// prettier-ignore
export const SEAT_OPTIONS = defineOptions('situation', forEachSeat((seat) => [
  { example: "discards=19m4'z", kind: 'tiles', summary: `${seat}'s river; a sideways tile declares its riichi` },
  { example: 'passed=7m', kind: 'tiles', read: readPassed, summary: `Tiles that ${seat} let go since its riichi or its last turn, or none, where the rivers don't tell` },
  { example: "melds=7'77z", kind: 'tiles', read: readTileString, summary: `${seat}'s melds` },
  { example: 'hand=3455m', kind: 'tiles', read: readTileString, summary: `${seat}'s concealed tiles, shown face up` },
  { example: 'kita=1', kind: 'count', summary: `Norths that ${seat} set aside, with three players` },
]))

// prettier-ignore
export const TABLE_OPTIONS = defineOptions('situation', [
  ...forEachSeat((seat) => [
    { example: 'tsumogiri=1,3', kind: 'tiles', read: readPicks, summary: `In ${seat}'s river, the tiles that were discarded as drawn` },
    { example: 'called=4z', kind: 'tiles', read: readPicks, summary: `In ${seat}'s river, the tiles that a call took` },
  ]),
  { example: 'scores=31000, 24000, 27000, 18000', kind: 'text', read: readScores, summary: 'The scores by seat from East, after any riichi deposits' },
  { example: 'against=E', kind: 'text', values: WINDS, read: readSeats, summary: 'The seats that tiles are judged safe against; by default those in riichi' },
  {
    example: 'ryuukyoku=E,S', kind: 'text', values: [...WINDS, 'none'], ends: ['ron', 'tsumo', 'from', 'value'],
    read: (value, option, problems) => (NOTHING.test(fold(value.text)) ? [] : readSeats(value, option, problems)),
    summary: 'An exhaustive draw, with these seats in tenpai, or none',
  },
])
