// A kind is a tile without its colour, as an integer: 0-8 characters, 9-17 circles, 18-26 bamboo, 27-33 honours.
import { BLANK, FACE_DOWN, HONOURS, digitOf, faceOf, suitOfFace } from '../notation/faces.ts'
import type { Tile } from '../types/hand.ts'
import { TILES } from './tiles.ts'

export const KINDS = 34
export const EAST = 27
export const NORTH = 30
export const WHITE = 31
/** No kind, or no seat. */
export const NONE = -1

export function suitOf(kind: number): number {
  return (kind * 57) >> 9 // A ninth, rounded down, without a division.
}

export function nameOf(kind: number): Tile {
  // `TILES` has a red five before each suit's plain one.
  const suit = suitOf(kind)
  return TILES[kind + suit + (suit < HONOURS && kind - 9 * suit >= 4 ? 1 : 0)]!
}

/** Whether a face is a real tile, and not a back, a blank, a question mark or a sign. */
export function isTileFace(face: number): boolean {
  return face !== FACE_DOWN && face < BLANK
}

export function isRedFace(face: number): boolean {
  return digitOf(face) === 0
}

/** A tile's place in its suit, from 0. */
export function rankOfFace(face: number): number {
  return (digitOf(face) || 5) - 1
}

export function kindOfFace(face: number): number {
  return suitOfFace(face) * 9 + rankOfFace(face)
}

/** The face of a kind that is not red. */
export function plainFace(kind: number): number {
  return faceOf(suitOf(kind), (kind % 9) + 1)
}

/** A terminal or an honour. */
export function isOrphan(kind: number): boolean {
  return kind >= EAST || (kind % 9) % 8 === 0
}

/** The faces that are left once each of `kinds` has taken one face of its kind. */
export function withoutKinds(faces: readonly number[], kinds: readonly number[]): number[] {
  const rest = [...faces]
  for (const kind of kinds) {
    const place = rest.findIndex((face) => kindOfFace(face) === kind)
    if (place >= 0) rest.splice(place, 1)
  }
  return rest
}
