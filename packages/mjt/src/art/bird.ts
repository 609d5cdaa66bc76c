import type { Element } from 'hast'
import { BLUE, FACE, GREEN, RED } from './palette.ts'
import { circle, group, path, penPath, use } from './svg.ts'

/** One tail feather, pointing up from its root, with an eye near the tip. */
export function feather(): Element {
  return group(
    {},
    path('M0 0-11-60q-2-12 11-19 13 7 11 19z', { fill: GREEN, stroke: FACE, strokeWidth: 1.5 }),
    path('M0-71q12 10 0 17-12-7 0-17', { fill: FACE }),
    circle(3, { cy: -61, fill: RED }),
  )
}

/** The angle and size of each pair of feathers, from the back to the front. */
// prettier-ignore
const TAIL = [[92, 0.6], [72, 0.65], [53, 0.78], [35, 0.96], [17, 1.06], [0, 1.1], [44, 0.6], [26, 0.72], [9, 0.78]] as const

/** The 1 of bamboo: a peacock on a cane, with its tail spread. */
export function bird(): Element {
  const feathers = TAIL.flatMap(([angle, size]) =>
    [...new Set([angle, -angle])].map((turn) => use('feather', 0, 0, { transform: `rotate(${turn})scale(${size})` })),
  )
  const body = 'M-21-13c2-10 17-9 16 3-1 9-7 15-1 21 14-2 30 6 38 24-12 14-48 19-57-3-6-15 9-26 7-36z'
  return group(
    {},
    group({ transform: 'translate(0 16)' }, ...feathers),
    penPath(body, FACE, 8),
    penPath('M-36 68h14m7 0h30m7 0h14', GREEN, 5),
    penPath('M-5 46l-2 14-8 4m8-4 4 4M9 46l1 14-6 4m6-4 8 4', RED, 3),
    path(body, { fill: FACE, stroke: BLUE, strokeWidth: 3 }),
    path('M-12 24c10-14 42-8 58 22-22 2-54 2-58-22', { fill: BLUE }),
    penPath('M2 22q16 2 28 14M-2 27q12 9 26 12M-4 31q4 6 12 9', FACE, 1.6),
    path('M-21-14-33-7l14 1M-15-20l-4-10 6 4 3-7 2 7 7-2-7 10z', { fill: RED, stroke: FACE }),
    circle(2, { cx: -13, cy: -12, fill: BLUE }),
  )
}
