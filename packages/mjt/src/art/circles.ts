import type { Element } from 'hast'
import { BLUE, FACE, RED, RED_FIVE } from './palette.ts'
import { circle, group, use } from './svg.ts'

const COIN_RADIUS = 20

/** `count` round dots, evenly set on a ring. */
function dots(radius: number, count: number, size: number, stroke: string): Element {
  const strokeDashArray = ['0', String(Math.ceil((200 * Math.PI * radius) / count) / 100)]
  return circle(radius, { fill: 'none', stroke, strokeWidth: size, strokeLineCap: 'round', strokeDashArray })
}

function ring(radius: number, strokeWidth: number): Element {
  return circle(radius, { fill: 'none', stroke: FACE, strokeWidth })
}

/** One circle of the suit: a rim round a flower. It takes its colour from where it is used. */
export function coin(): Element {
  return group({}, circle(COIN_RADIUS), ring(14.5, 2.4), dots(7.5, 6, 4.6, FACE), circle(2.4, { fill: FACE }))
}

function greatCoin(): Element {
  return group(
    { fill: BLUE },
    circle(49),
    ring(43, 2.4),
    dots(34, 18, 8, FACE),
    circle(25, { fill: FACE }),
    use('coin', 0, 0, { fill: RED, transform: 'scale(1.1)' }),
  )
}

type Places = readonly (readonly [x: number, y: number])[]

function grid(xs: readonly number[], ys: readonly number[]): Places {
  return ys.flatMap((y) => xs.map((x) => [x, y] as const))
}

/** The scale of each rank's coins, then the places of its blue and its red ones at that scale. */
function layout(rank: number): readonly [scale: number, blue: Places, red: Places] {
  const centre = grid([0], [0])
  // prettier-ignore
  switch (rank) {
    case 2: return [1.5, grid([0], [-23, 23]), []]
    case 3: return [1.12, [[-24, -39], [24, 39]], centre]
    case 4: return [1.12, grid([-22, 22], [-31, 31]), []]
    case 6: return [1.02, grid([-22, 22], [-48]), grid([-22, 22], [7, 48])]
    case 7: return [0.87, [[-37, -61], [0, -43], [37, -25]], grid([-23, 23], [19, 60])]
    case 8: return [0.86, grid([-24, 24], [-62, -21, 20, 61]), []]
    case 9: return [0.84, grid([-41, 0, 41], [-55, 55]), grid([-41, 0, 41], [0])]
    default: return [1.02, grid([-26, 26], [-41, 41]), centre]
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
