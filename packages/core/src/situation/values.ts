// Readers of a field's value. Each adds its mistakes at the field, and then returns what states nothing.
import { error } from '../diagnostics.ts'
import { faceAt, plainFaceIn, scan } from '../notation/scan.ts'
import { badCount, badValue, isCount, isList } from '../rules/check.ts'
import { NONE, isTileFace } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { NO_FACES } from './setting.ts'

/** The field being read, and where its mistakes go. */
export interface Source {
  readonly field: string
  readonly mistakes: Diagnostic[]
}

const WINDS = ['e', 's', 'w', 'n', 'east', 'south', 'west', 'north', '1z', '2z', '3z', '4z', '東', '南', '西', '北']

export function readFlag(value: unknown, { field, mistakes }: Source): boolean {
  if (typeof value !== 'boolean') mistakes.push(badValue(field, value, 'true or false'))
  return value === true
}

export function readWind(value: unknown, { field, mistakes }: Source): number {
  let wind = value === 'E' ? 0 : value === 'S' ? 1 : value === 'W' ? 2 : value === 'N' ? 3 : NONE
  if (wind === NONE && typeof value === 'string') wind = WINDS.indexOf(value.toLowerCase()) % 4
  if (wind === NONE) mistakes.push(badValue(field, value, 'E, S, W or N'))
  return wind
}

export function readCount(value: unknown, { field, mistakes }: Source, max = 999): number {
  if (isCount(value, max)) return value
  mistakes.push(badCount(field, value, max))
  return 0
}

export function readOrdinal(value: unknown, { field, mistakes }: Source, max: number): number {
  if (isCount(value, max) && value > 0) return value
  mistakes.push(badValue(field, value, `a whole number from 1 to ${max}`))
  return 0
}

/** Most values are one tile, as a digit and a letter, and need no scan. */
function loneTile(value: unknown): number {
  const face = typeof value === 'string' && value.length === 2 ? plainFaceIn(value) : NONE
  return isTileFace(face) ? face : NONE
}

/** Scans a field's tile string and returns how many tokens it has, or 0 after a mistake. */
export function scanAtField(value: unknown, { field, mistakes }: Source, wanted: string): number {
  if (typeof value !== 'string') {
    mistakes.push(badValue(field, value, wanted))
    return 0
  }
  const known = mistakes.length
  const count = scan(value, mistakes)
  if (mistakes.length === known) return count
  const { code, message } = mistakes.splice(known)[0]!
  mistakes.push(error(code, field, message))
  return 0
}

/** The same, for face-up tiles alone. */
function scanField(value: unknown, source: Source, single: boolean): number {
  const { field, mistakes } = source
  const known = mistakes.length
  const wanted = single ? 'one tile, such as 2s' : 'tiles, such as 4m9p'
  const count = scanAtField(value, source, wanted)
  let valid = !single || count === 1
  for (let index = 0; index < count; index++) valid &&= isTileFace(faceAt(index))
  if (!valid && mistakes.length === known) mistakes.push(badValue(field, value, wanted))
  return valid ? count : 0
}

export function readFace(value: unknown, source: Source): number {
  const face = loneTile(value)
  return face !== NONE ? face : scanField(value, source, true) ? faceAt(0) : NONE
}

export function readFaces(value: unknown, source: Source): readonly number[] {
  const face = loneTile(value)
  if (face !== NONE) return [face]
  const count = scanField(value, source, false)
  if (count === 0) return NO_FACES
  const faces = new Array<number>(count)
  for (let index = 0; index < count; index++) faces[index] = faceAt(index)
  return faces
}

export function readScores(value: unknown, { field, mistakes }: Source): readonly number[] | undefined {
  const isScore = (score: unknown): boolean => typeof score === 'number' && isCount(Math.abs(score))
  if (isList(value) && Array.from(value).every(isScore)) return value as readonly number[]
  mistakes.push(badValue(field, value, 'a list of whole numbers, such as [25000, 25000, 25000, 25000]'))
  return undefined
}
