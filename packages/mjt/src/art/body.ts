import type { Element } from 'hast'
import { BACK, EDGE, FACE, SHADE } from './palette.ts'
import { box, group, path } from './svg.ts'

// All art is drawn about the centre of a face, in these units.
export const FACE_WIDTH = 120
export const FACE_HEIGHT = 160
/** A tile lies on the table, and this much of its near side shows below the face. */
export const DEPTH = 16
export const TILE_HEIGHT = FACE_HEIGHT + DEPTH

/** A tile is two layers, ivory and the back's colour. Face down, they change places. */
export function body(sideways: boolean, faceDown: boolean): Element {
  const width = (sideways ? FACE_HEIGHT : FACE_WIDTH) - 5
  const half = (sideways ? FACE_WIDTH : FACE_HEIGHT) / 2
  const [top, bottom] = [2 - half, half + DEPTH - 2]
  const [upper, lower] = faceDown ? [BACK, FACE] : [FACE, BACK]
  const seam = half + (faceDown ? 4 : 7)
  return group(
    {},
    box(width, top, bottom, 13, { fill: lower }),
    box(width, top, seam, 13, { fill: upper }),
    // The sides are in shade, and the light comes from the upper left.
    box(width, top, bottom, 13, { fill: SHADE, fillOpacity: 0.17, stroke: EDGE, strokeWidth: 3.5 }),
    box(width - 5, top + 1.5, half - 2, 11, { fill: upper, x: 1.5 - width / 2 }),
    path(`M${5 - width / 2} ${top + 46}v-32q0-9 9-9h32q-26 2-32 6t-9 35`, {
      fill: '#fff',
      fillOpacity: 0.3,
    }),
  )
}
