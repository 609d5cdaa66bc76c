// A face is what one place in a tile string shows, as an integer: its suit times 16, plus its digit.

export const SUITS = 'mpszx'
export const HONOURS = 3
export const SIGNS = 4

export const FACE_DOWN = 0x30
export const BLANK = 0x38

export function faceName(face: number): string {
  return (face & 15) + SUITS[face >> 4]!
}
