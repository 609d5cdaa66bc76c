import type { Element } from 'hast'
import { BLUE, FACE, GREEN, RED } from './palette.ts'
import { circle, group, path, penPath, use } from './svg.ts'

/** One tail feather, pointing up from its root, with an eye near the tip. */
export function feather(): Element {
  return group(
    {},
    path('M0 0-10-48q-2-12 10-19 12 7 10 19z', { fill: GREEN, stroke: FACE, strokeWidth: 1.6 }),
    circle(5.5, { cy: -52, fill: FACE }),
    circle(3.2, { cy: -52, fill: RED }),
  )
}

/** The 1 of bamboo: a peacock with its tail spread. */
export function bird(): Element {
  const fan = (angles: readonly number[], scale: number): Element[] =>
    angles.map((angle) => use('feather', 0, 0, { transform: `rotate(${angle})scale(${scale})` }))
  return group(
    {},
    ...fan([-44, 44, -22, 22, 0], 1.06),
    penPath('M-6 44v20l-9 4m9-4 6 5M8 44l3 20-7 5m7-5 9 4', RED, 3),
    path('M-28-10q4-10 14-8 10 4 4 18-4 10 6 10 26-4 36 26-40 22-56-4-6-12 2-28 3-8-6-14', {
      fill: BLUE,
      stroke: FACE,
      strokeWidth: 2,
    }),
  )
}
