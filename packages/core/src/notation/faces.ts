// A face is what one place in a tile string shows, as an integer: its suit times 16, plus its digit.
import type { Face, Tile } from '../types/hand.ts'

const SUITS = 'mpszx'
export const HONOURS = 3

const DIGIT_BITS = 4
const DIGIT = 15

/** 0z and 8z. */
export const FACE_DOWN = HONOURS << DIGIT_BITS
export const BLANK = FACE_DOWN + 8

export function faceOf(suit: number, digit: number): number {
  return (suit << DIGIT_BITS) | digit
}

export function suitOfFace(face: number): number {
  return face >> DIGIT_BITS
}

export function digitOf(face: number): number {
  return face & DIGIT
}

export function faceName(face: number): Face {
  return `${digitOf(face)}${SUITS[suitOfFace(face)]}` as Face
}

/** The name of a face that is known to be a tile. */
export function tileName(face: number): Tile {
  return faceName(face) as Tile
}
