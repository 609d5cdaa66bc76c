import type { Element } from 'hast'
import { bamboo } from './bamboo.ts'
import { circles } from './circles.ts'
import { GLYPHS } from './glyphs.ts'
import { BLACK, BLUE, EDGE, GREEN, RED, RED_FIVE } from './palette.ts'
import { circle, group, path, penPath, use } from './svg.ts'

const NUMBERS = '伍一二三四伍六七八九'

const HONOURS: Readonly<Record<string, readonly [glyph: string, fill: string]>> = {
  '1z': ['東', BLUE],
  '2z': ['南', BLUE],
  '3z': ['西', BLUE],
  '4z': ['北', BLUE],
  '6z': ['發', GREEN],
  '7z': ['中', RED],
}

/** Where each red five has its dot, which tells it from a plain five without colour. */
const DOTS: Readonly<Record<string, readonly [cx: number, cy: number]>> = {
  '0m': [42, -62],
  '0p': [-37, 0],
  '0s': [0, -52],
}

export function glyph(character: string, fill?: string): Element {
  return path(GLYPHS[character]!, fill ? { fill } : undefined)
}

function characters(rank: number): Element {
  return group({}, glyph(NUMBERS[rank]!, rank ? BLACK : RED_FIVE), use('man', 0, 0, { fill: rank ? RED : RED_FIVE }))
}

/** What is carved in a tile's face. The white dragon has nothing. */
export function carving(face: string): Element | undefined {
  if (face === '9z') return penPath('M-23-26c2-30 50-28 46 2-2 17-23 18-23 40m0 26v1', EDGE, 15)
  if (face[1] === 'z') return HONOURS[face] && glyph(...HONOURS[face])
  const art = (face[1] === 'm' ? characters : face[1] === 'p' ? circles : bamboo)(Number(face[0]))
  const dot = DOTS[face]
  return dot ? group({}, art, circle(8, { cx: dot[0], cy: dot[1], fill: RED_FIVE })) : art
}
