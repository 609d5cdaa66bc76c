import type { Element } from 'hast'
import { bird } from './bird.ts'
import { FACE, GREEN, RED, RED_FIVE } from './palette.ts'
import { group, path, penPath, use } from './svg.ts'

/** One stick of the suit, with a knot at each end and in the middle. It takes its colour from where it is used. */
export function stick(): Element {
  return group(
    {},
    path(
      'M0-30q11 0 11 6 0 3-3 5-2 7 0 14 6 5 0 10-2 7 0 14 3 2 3 5 0 6-11 6t-11-6q0-3 3-5 2-7 0-14-6-5 0-10 2-7 0-14-3-2-3-5 0-6 11-6',
    ),
    penPath('M-5-24h10M0-18v11M-5 0h10M0 7v11M-5 24h10', FACE, 2.1),
  )
}

function row(y: number, xs: readonly number[], fill?: string): Element[] {
  return xs.map((x) => use('stick', x, y, fill ? { fill } : undefined))
}

/** Half of the 8: two posts with a gable between them, a W above and an M below. */
function gable(flip: 1 | -1): Element[] {
  const leaning = (side: 1 | -1): Element =>
    use('stick', 0, 0, { transform: `translate(${15 * side} ${29 * flip})rotate(${44 * side * flip})scale(.85 .75)` })
  return [leaning(1), leaning(-1), ...row(35 * flip, [-36, 36])]
}

/** Rank 0 is the red five. */
export function bamboo(rank: number): Element {
  const twoRows = (xs: readonly number[]): Element[] => [...row(-35, xs), ...row(35, xs)]
  const short = { fill: GREEN, transform: 'scale(1 .7)' }
  // prettier-ignore
  switch (rank) {
    case 1: return bird()
    case 2: return group({ fill: GREEN }, ...twoRows([0]))
    case 3: return group({ fill: GREEN }, ...row(-35, [0]), ...row(35, [-27, 27]))
    case 4: return group({ fill: GREEN }, ...twoRows([-25, 25]))
    case 5: return group({ fill: GREEN }, ...twoRows([-31, 31]), ...row(0, [0], RED))
    case 6: return group({ fill: GREEN }, ...twoRows([-31, 0, 31]))
    case 7: return group(short, ...row(-67, [0], RED), ...row(0, [-31, 0, 31]), ...row(67, [-31, 0, 31]))
    case 8: return group({ fill: GREEN }, ...gable(-1), ...gable(1))
    case 9: return group(short, ...[-67, 0, 67].flatMap((y) => [...row(y, [-31, 31]), ...row(y, [0], RED)]))
    default: return group({ fill: RED_FIVE }, ...twoRows([-31, 31]), ...row(0, [0]))
  }
}
