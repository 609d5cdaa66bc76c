import type { Element } from 'hast'
import { BACK, EDGE, FACE, SIDE } from './palette.ts'
import { box, group } from './svg.ts'

// All art is drawn about the centre of a face, in these units.
export const FACE_WIDTH = 120
export const FACE_HEIGHT = 160
/** A tile lies on the table, and this much of its near side shows below the face. */
export const DEPTH = 16
export const TILE_HEIGHT = FACE_HEIGHT + DEPTH

/** A tile is two layers, ivory and the back's colour. Face down, they change places. */
export function body(sideways: boolean, faceDown: boolean): Element {
  const width = (sideways ? FACE_HEIGHT : FACE_WIDTH) - 4
  const half = (sideways ? FACE_WIDTH : FACE_HEIGHT) / 2
  const [top, bottom] = [2 - half, half + DEPTH - 2]
  const layers = faceDown
    ? [
        box(width, top, half + 5, 14, { fill: BACK }),
        box(width, top, half + 5, 14, { fill: '#000', opacity: 0.16 }),
        box(width - 6, top + 2, half - 2, 12, { fill: BACK }),
      ]
    : [box(width, top, half + 7, 14, { fill: SIDE }), box(width - 6, top + 2, half - 2, 12, { fill: FACE })]
  return group(
    {},
    box(width, top, bottom, 14, { fill: faceDown ? SIDE : BACK }),
    ...layers,
    box(width, top, bottom, 14, { fill: 'none', stroke: EDGE, strokeWidth: 3 }),
  )
}
