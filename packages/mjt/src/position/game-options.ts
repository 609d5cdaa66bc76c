// The options that make a tag one hand of a game.
import { WINDS } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { defineOption, type Option, type Options } from '../body/option.ts'
import { nameKey, readNames, SEAT_LIST } from '../body/seats.ts'
import { FLAG, NAME, refuse } from '../body/values.ts'

const OF_A_WIN = ['ron', 'tsumo', 'from', 'value']

export const NAMES = defineOption({
  example: 'names=Crane, Fox, Owl, Tiger',
  summary: 'The players, from East; a name may then stand for a seat',
  read: readNames,
})

export const FOLLOWS = defineOption<string>({
  example: 'follows=@e1',
  kind: 'name',
  summary: 'The next hand of that game, with its round, honba, sticks, scores, names and rules',
  read: (value, option, problems) => {
    const name = value.text.replace(/^[@＠]/, '')
    return NAME.test(name) ? fold(name) : refuse(value, option, '@ and the id of the hand before', problems)
  },
  staysBehind: true,
})

export const DOUBLE_RON = defineOption({
  example: 'double-ron',
  ...FLAG,
  summary: 'With follows=, another win on the discard that ended that hand',
  staysBehind: true,
})

export const IN_RIICHI = defineOption({
  example: 'in-riichi=E,W',
  ...SEAT_LIST,
  summary: 'The seats that put down a riichi stick in this hand',
  plain: (seats) => WINDS.filter((seat) => seats.includes(seat)),
})

export const NAGASHI = defineOption({
  example: 'nagashi=W',
  ...SEAT_LIST,
  summary: 'With ryuukyoku=, the seats that are paid a nagashi mangan',
  ends: [...OF_A_WIN, 'chombo'],
})

export const CHOMBO = defineOption({
  example: 'chombo=W',
  ...SEAT_LIST,
  summary: 'The hand ends in a chombo by this seat, and is played again',
  ends: [...OF_A_WIN, 'ryuukyoku', 'nagashi'],
})

export const GAME_OPTIONS: readonly Option[] = [NAMES, FOLLOWS, IN_RIICHI, DOUBLE_RON, NAGASHI, CHOMBO]

/** Whether a player's name stands for a seat in any option. */
export function callsByName(options: Options): boolean {
  const isNamed = (name: string): boolean =>
    options.all.some(({ option, text }) => option.takesNames && nameKey(text).includes(nameKey(name)))
  return options.get(NAMES)?.some(isNamed) ?? false
}
