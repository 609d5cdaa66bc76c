import type { Element } from 'hast'
import { DEPTH, FACE_HEIGHT, FACE_WIDTH } from './body.ts'
import { BLACK, MARK, RED_FIVE } from './palette.ts'
import { box, group, path, type Attributes } from './svg.ts'

// What is laid over a tile. Each differs from the others in shape, so that none relies on colour.

/** A box along the tile's edge, `inset` units in. */
function rim(sideways: boolean, inset: number, depth: number, properties: Attributes): Element {
  const [width, height] = sideways ? [FACE_HEIGHT, FACE_WIDTH] : [FACE_WIDTH, FACE_HEIGHT]
  return box(width - 2 * inset, inset - height / 2, height / 2 + depth - inset, 12, properties)
}

/** At the size of text a plain 5m is half red already, so the whole face of a red five is tinted and framed. */
export function redFace(sideways: boolean): Element {
  return rim(sideways, 7, 1, { fill: RED_FIVE, fillOpacity: 0.12, stroke: RED_FIVE, strokeWidth: 4.5 })
}

export function outline(sideways: boolean): Element {
  return rim(sideways, 3, DEPTH, { fill: 'none', stroke: MARK, strokeWidth: 11 })
}

/** Shade and a folded corner, for a tile that was discarded as drawn. */
export function shade(sideways: boolean): Element {
  const [left, top] = sideways ? [-FACE_HEIGHT / 2, -FACE_WIDTH / 2] : [-FACE_WIDTH / 2, -FACE_HEIGHT / 2]
  return group(
    { fill: BLACK },
    rim(sideways, 2, DEPTH, { fillOpacity: 0.24 }),
    path(`M${left + 3} ${top + 42}v-28q0-11 11-11h28z`),
  )
}

/** Where a tile lay before it was called. */
export function dashes(sideways: boolean): Element {
  return rim(sideways, 6, DEPTH, {
    fill: 'none',
    stroke: 'currentColor',
    strokeOpacity: 0.75,
    strokeWidth: 6,
    strokeDashArray: '18 12',
  })
}
