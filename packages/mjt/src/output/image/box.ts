import type { Element } from 'hast'
import { element } from '../../art/svg.ts'
import { round } from '../../draw/size.ts'

/** A finished part of an image, in pixels, with its top left corner at the origin. */
export interface Box {
  readonly width: number
  readonly height: number
  readonly elements: readonly Element[]
}

/** A block before it knows its width. It fits in `least`, and needs no more than `most`. */
export interface Measured {
  readonly least: number
  readonly most: number
  readonly set: (width: number) => Box
}

/** A block that has one width only. */
export function rigid(box: Box): Measured {
  return { least: box.width, most: box.width, set: () => box }
}

// An image has its own light background, so these colours need no dark version.
export const COLOURS = {
  paper: '#fcfcfb',
  rule: '#d4d4d1',
  track: '#e6e6e3',
  bar: '#2f81d6',
  text: '#1f2328',
  muted: '#565b61',
  good: '#146c3b',
  bad: '#b02a1f',
} as const

export function placed({ elements }: Pick<Box, 'elements'>, x: number, y: number): Element[] {
  if (elements.length === 0 || (x === 0 && y === 0)) return [...elements]
  return [element('g', { transform: `translate(${round(x)} ${round(y)})` }, [...elements])]
}

/** A box with empty room above and below it. */
export function padded(box: Box, margin: number): Box {
  return { width: box.width, height: margin + box.height + margin, elements: placed(box, 0, margin) }
}

export function rule(width: number): Box {
  return { width, height: 1, elements: [element('rect', { width: round(width), height: 1, fill: COLOURS.rule })] }
}

/** Boxes under each other, flush left. */
export function stack(boxes: readonly Box[], gap: number = 0): Box {
  const elements: Element[] = []
  let top = 0
  for (const box of boxes) {
    elements.push(...placed(box, 0, top))
    top += box.height + gap
  }
  return { width: Math.max(0, ...boxes.map(({ width }) => width)), height: Math.max(0, top - gap), elements }
}
