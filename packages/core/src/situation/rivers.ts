// A seat's river, and what it has let go.
import { scanHand } from '../hand/count-hand.ts'
import { MARKED, tokens } from '../notation/scan.ts'
import { badValue, isCount, isObject } from '../rules/check.ts'
import { NONE, kindOfFace } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Situation } from '../types/situation.ts'
import type { LetGo, River } from './setting.ts'
import { type Source, readFaces } from './values.ts'

export function readRiver(owner: River, value: unknown, source: Source): void {
  owner.discards = readFaces(value, source)
  if (owner.discards.length === 0) return
  scanHand(value as string)
  owner.turnedAt = [...owner.discards.keys()].filter((place) => tokens[place]! & MARKED)
}

export function readCalled(owner: River, value: unknown, source: Source): void {
  if (!Array.isArray(value)) owner.calledFaces = readFaces(value, source)
  else if (value.every((place) => isCount(place) && place > 0))
    owner.calledAt = [...new Set(value)].map((place) => place - 1)
  else source.mistakes.push(badValue(source.field, value, 'tiles, or a list of places from 1'))
}

/** The place of each called discard, or NONE for one that the river lacks. A face means its last copy. */
export function calledPlaces({ discards, calledFaces, calledAt }: River): number[] {
  const places = calledAt.map((place) => (place < discards.length ? place : NONE))
  for (const called of calledFaces) {
    places.push(discards.findLastIndex((face, place) => face === called && !places.includes(place)))
  }
  return places
}

export function readLetGo(value: unknown, source: Source): LetGo[] | undefined {
  if (!isObject(value)) return void source.mistakes.push(badValue(source.field, value, 'what inferSituation gave'))
  const seats = value as Required<Situation>['letGo']
  const kinds = (tiles: unknown = ''): number[] => readFaces(tiles, source).map(kindOfFace)
  return WINDS.map((wind) => ({ sure: kinds(seats[wind]?.sure), unsure: kinds(seats[wind]?.unsure) }))
}
