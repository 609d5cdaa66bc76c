import { needs, type Need, type Needs, type NeedsByWay, type Wind } from '@tilemark/core'
import { defineOption } from '../body/option.ts'
import { refuse } from '../body/values.ts'
import { RESULT_WORDS } from '../body/expectations.ts'
import type { Position } from './position.ts'

/** A tsumo, or a ron from a seat. */
export type Way = 'tsumo' | Wind

export interface Goal extends Needs {
  readonly place: number
}

export const PLACE = defineOption({
  example: 'place=1',
  kind: 'count',
  values: ['1', '2', '3'],
  summary: 'The place to reach or better; first by default',
  read: (value, option, problems) => {
    const [, place] = /^([1-4])(?: th)?(?: place)?$/.exec(RESULT_WORDS.read(value.text) ?? '') ?? []
    return place ? Number(place) : refuse(value, option, 'a place from 1 to 4', problems)
  },
})

export function goalOf({ situation, options }: Position): Goal {
  const place = options.get(PLACE) ?? 1
  return { place, ...needs(situation, place) }
}

export function waysOf({ ron }: NeedsByWay): Way[] {
  return ['tsumo', ...(Object.keys(ron) as Wind[])]
}

export function needBy(way: Way, { ron, tsumo }: NeedsByWay): Need | null {
  return way === 'tsumo' ? tsumo : ron[way]!
}
