import type { Element } from 'hast'
import { BLUE, FACE, GREEN, RED, RED_FIVE } from './palette.ts'
import { circle, group, path, penPath, type Place, use } from './svg.ts'

const COIN_RADIUS = 20

function ring(radius: number, strokeWidth: number): Element {
  return circle(radius, { fill: 'none', stroke: FACE, strokeWidth })
}

/** One circle of the suit: a rim round a plum blossom. It takes its colour from where it is used. */
export function coin(): Element {
  return group(
    {},
    circle(COIN_RADIUS),
    ring(14, 1.8),
    path('M-4-6a4 4 0 1 1 8 0 4 4 0 1 1 3 8 4 4 0 1 1-7 5 4 4 0 1 1-7-5 4 4 0 1 1 3-8', {
      fill: FACE,
      transform: 'scale(.8)',
    }),
    circle(3.6),
  )
}

/** Two opposite petals of the 1. */
export function petals(): Element {
  return group(
    {},
    path('M-4-28q-5-8 4-14 9 6 4 14M-4 28q-5 8 4 14 9-6 4-14', { fill: FACE }),
    penPath('M0-35v6M0 35v-6', GREEN, 2.6),
  )
}

/** The 1: a wheel of petals round a red blossom. */
function greatCoin(): Element {
  return group(
    { fill: BLUE },
    circle(50),
    ring(44.8, 2.2),
    ...Array.from({ length: 8 }, (_, index) => use('petals', 0, 0, { transform: `rotate(${22.5 * index})` })),
    circle(27.5),
    circle(24.5, { fill: FACE }),
    use('coin', 0, 0, { fill: RED, transform: 'scale(1.1)' }),
  )
}

type Places = readonly Place[]

function grid(xs: readonly number[], ys: readonly number[]): Places {
  return ys.flatMap((y) => xs.map((x) => [x, y] as const))
}

/** The scale of each rank's coins, then the places of its blue and its red ones at that scale. */
function layout(rank: number): readonly [scale: number, blue: Places, red: Places] {
  const centre = grid([0], [0])
  // prettier-ignore
  switch (rank) {
    case 2: return [1.5, grid([0], [-23, 23]), []]
    case 3: return [1.08, [[-23, -39], [23, 39]], centre]
    case 4: return [1.08, grid([-23, 23], [-32, 32]), []]
    case 6: return [0.98, grid([-22, 22], [-48]), grid([-22, 22], [7, 48])]
    case 7: return [0.85, [[-37, -60], [0, -42], [37, -24]], grid([-23, 23], [19, 61])]
    case 8: return [0.84, grid([-24, 24], [-63, -21, 21, 63]), []]
    case 9: return [0.8, grid([-41, 0, 41], [-55, 55]), grid([-41, 0, 41], [0])]
    default: return [1, grid([-25, 25], [-41, 41]), centre]
  }
}

/** Rank 0 is the red five. */
export function circles(rank: number): Element {
  if (rank === 1) return greatCoin()
  const [scale, blue, red] = layout(rank)
  return group(
    { fill: rank ? BLUE : RED_FIVE, transform: `scale(${scale})` },
    ...blue.map(([x, y]) => use('coin', x, y)),
    ...red.map(([x, y]) => use('coin', x, y, rank ? { fill: RED } : undefined)),
  )
}
