import type { Element } from 'hast'
import { bird } from './bird.ts'
import { FACE, GREEN, RED, RED_FIVE } from './palette.ts'
import { group, path, penPath, use } from './svg.ts'

/** One stick of the suit, with a knot at each end and in the middle. It takes its colour from where it is used. */
export function stick(): Element {
  return group(
    {},
    path(
      'M0-30q12 0 12 6 0 3-4 4-2 8 0 16 8 4 0 8-2 8 0 16 4 1 4 4 0 6-12 6t-12-6q0-3 4-4 2-8 0-16-8-4 0-8 2-8 0-16-4-1-4-4 0-6 12-6',
    ),
    penPath('M0-21v14M0 7v14M-5 0h10', FACE, 2.6),
  )
}

function row(y: number, xs: readonly number[], fill?: string): Element[] {
  return xs.map((x) => use('stick', x, y, fill ? { fill } : undefined))
}

/** Half of the 8: two posts with a gable between them. The other half is its mirror image. */
function gable(flip: 1 | -1): Element[] {
  const leaning = (side: 1 | -1): Element =>
    use('stick', 0, 0, { transform: `translate(${17 * side} ${34 * flip})rotate(${-36 * side * flip})scale(.85 1)` })
  return [...row(36 * flip, [-38, 38]), leaning(1), leaning(-1)]
}

/** Rank 0 is the red five. */
export function bamboo(rank: number): Element {
  const twoRows = (xs: readonly number[]): Element[] => [...row(-35, xs), ...row(35, xs)]
  const short = { fill: GREEN, transform: 'scale(1 .72)' }
  // prettier-ignore
  switch (rank) {
    case 1: return bird()
    case 2: return group({ fill: GREEN }, ...twoRows([0]))
    case 3: return group({ fill: GREEN }, ...row(-35, [0]), ...row(35, [-27, 27]))
    case 4: return group({ fill: GREEN }, ...twoRows([-25, 25]))
    case 5: return group({ fill: GREEN }, ...twoRows([-33, 33]), ...row(0, [0], RED))
    case 6: return group({ fill: GREEN }, ...twoRows([-33, 0, 33]))
    case 7: return group(short, ...row(-65, [0], RED), ...row(0, [-33, 0, 33]), ...row(65, [-33, 0, 33]))
    case 8: return group({ fill: GREEN }, ...gable(-1), ...gable(1))
    case 9: return group(short, ...[-65, 0, 65].flatMap((y) => [...row(y, [-33, 33]), ...row(y, [0], RED)]))
    default: return group({ fill: RED_FIVE }, ...twoRows([-33, 33]), ...row(0, [0]))
  }
}
