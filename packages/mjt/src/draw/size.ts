import { FACE_WIDTH, TILE_HEIGHT } from '../art/body.ts'
import type { Scene } from './layout.ts'
import type { TileSize } from './types.ts'

/** The default height of a tile, in em. */
export const INLINE_HEIGHT = 1.6

/** How far a tile's near side hangs below the baseline, in em. */
const DESCENT = 0.24

/** A table may squeeze a drawing, but not below this many pixels in all, nor this many for each tile. */
const LEAST_WIDTH = 120
const LEAST_TILE_WIDTH = 13

// prettier-ignore
const PIXELS_PER_UNIT: Readonly<Record<string, number>> = {
  px: 1, em: 16, rem: 16, ex: 8, ch: 8, lh: 24, rlh: 24, '%': 0.16, pt: 4 / 3, pc: 16, in: 96, cm: 37.8, mm: 3.78, q: 0.945,
}

export function round(value: number): number {
  return Math.round(value * 1000) / 1000
}

function cssHeight({ width, height }: TileSize): string | undefined {
  return width ? `${round((parseFloat(width) * TILE_HEIGHT) / FACE_WIDTH)}px` : height
}

/** A tile's height in a file, where there is no page to measure against. Undefined if `size` states none. */
export function pixelHeight(size: TileSize): number | undefined {
  const [, amount, unit = ''] = /^([\d.]+)([a-z%]+)$/.exec(cssHeight(size)?.toLowerCase() ?? '') ?? []
  return Number(amount) * (PIXELS_PER_UNIT[unit] ?? 0) || undefined
}

/** A drawing's font size is a tile's height, so all else can be in em. */
export function inlineStyle({ width, below = 0 }: Scene, size: TileSize): string {
  const natural = `${round(width / TILE_HEIGHT)}em`
  const least = Math.max(LEAST_WIDTH, Math.round((width / FACE_WIDTH) * LEAST_TILE_WIDTH))
  return (
    `display:inline-block;vertical-align:-${round(DESCENT + below / TILE_HEIGHT)}em;margin:0 0 .04em;overflow:visible;max-width:100%;height:auto;` +
    `font-size:${cssHeight(size) ?? `var(--mjt-size,${INLINE_HEIGHT}em)`};` +
    `width:${natural};min-width:min(${natural},${least}px)`
  )
}
