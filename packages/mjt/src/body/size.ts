import { fold } from '@tilemark/shared'
import { FACE_WIDTH, TILE_HEIGHT } from '../art/body.ts'
import { error, quote } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import { defineOption } from './option.ts'
import type { Piece } from './outline.ts'
import { refuse } from './values.ts'
import { readLength } from './words.ts'

/** One side of a tile, as a CSS length. */
export type Size = { readonly height: string } | { readonly width: string }

export const SIZE = defineOption<Size>({
  example: 'size=2em',
  group: 'display',
  kind: 'length',
  summary: "A tile's height; 40px alone is its width, and x40px its height",
  read: (value, option, problems) => {
    const height = readLength(value.text)
    return height ? { height } : refuse(value, option, 'a number with a CSS unit', problems)
  },
  plain: (size) => ('height' in size ? size.height : `width:${size.width}`),
})

/** Whether an option with no name looks like a wiki's size of an image: `40px`, `x40px` or `30x40px`. */
export function isWikiSize(text: string): boolean {
  return /^x?[\d.]+(?:x\d+)? ?(?:[a-z]{2,4}|%)?$/.test(fold(text))
}

export function readWikiSize({ text, span }: Piece, problems: Diagnostic[]): Size | undefined {
  const written = fold(text)
  // The wiki fits a tile into a box, so the tighter side counts.
  const [, width = 0, height = 0] = /^(\d+)x(\d+) ?px$/.exec(written)?.map(Number) ?? []
  if (width > 0 && height > 0) {
    const isNarrow = width * TILE_HEIGHT <= height * FACE_WIDTH
    return readWikiSize({ text: isNarrow ? `${width}px` : `x${height}px`, span }, problems)
  }
  const length = readLength(written.replace(/^x/, ''))
  if (length?.endsWith('px')) return written.startsWith('x') ? { height: length } : { width: length }
  const message = `${quote(text)} is no size. Write 40px for a tile's width, x40px for its height, or size=2em.`
  problems.push(error('bad-size', message, span))
  return undefined
}
