import { needs, type Need, type Needs, type NeedsByWay, type Wind } from '@tilemark/core'
import { defineOptions, type Reader } from '../body/option.ts'
import { refuse } from '../body/values.ts'
import { fold } from '../body/words.ts'
import type { Position } from './position.ts'

/** A tsumo, or a ron from a seat. */
export type Way = 'tsumo' | Wind

export interface Goal extends Needs {
  readonly place: number
}

const readPlace: Reader = (value, option, problems) => {
  const text = fold(value.text)
    .replace(/^(?:top|first|トップ)$/, '1')
    .replace('second', '2')
    .replace('third', '3')
  return /^[1-4](?:st|nd|rd|th|位|着)?$/.test(text)
    ? Number(text[0])
    : refuse(value, option, 'a place from 1 to 4', problems)
}

export const PLACE_OPTIONS = defineOptions('situation', [
  {
    example: 'place=1',
    kind: 'count',
    values: ['1', '2', '3'],
    read: readPlace,
    summary: 'The place to reach or better; first by default',
  },
])

export function goalOf({ situation, options }: Position): Goal {
  const place = (options.get('place')?.value as number | undefined) ?? 1
  return { place, ...needs(situation, place) }
}

export function waysOf({ ron }: NeedsByWay): Way[] {
  return ['tsumo', ...(Object.keys(ron) as Wind[])]
}

export function needBy(way: Way, { ron, tsumo }: NeedsByWay): Need | null {
  return way === 'tsumo' ? tsumo : ron[way]!
}
