import type { Element } from 'hast'
import { element, type Attributes } from '../art/svg.ts'
import { drawText } from '../draw/text.ts'
import type { Plot } from '../report/model.ts'

export const PLOT_WIDTH = 320
export const PLOT_HEIGHT = 122
const FONT_SIZE = 11
const [LEFT, RIGHT, TOP, BOTTOM] = [40, PLOT_WIDTH - 10, 8, PLOT_HEIGHT - 19]
const MOST_TURNS_NAMED = 9
const PERCENT_STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25]
const MOST_GRID_STEPS = 4

/** The dashes tell the lines apart without their colours, which suit light and dark pages alike. */
const PENS: readonly Attributes[] = [
  { stroke: '#2f81d6' },
  { stroke: '#d9730d', strokeDasharray: '6 4' },
  { stroke: '#8a8f98', strokeDasharray: '.1 4' },
]

const tenths = (value: number): number => Math.round(10 * value) / 10

function stroke(d: string, series: number): Element {
  return element('path', {
    d,
    fill: 'none',
    strokeWidth: 2,
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
    ...PENS[series],
  })
}

function label(text: string, x: number, y: number, textAnchor: string): Element {
  return drawText(`${text} `, { x: tenths(x), y: tenths(y), textAnchor })
}

export const KEY_WIDTH = 26
export const KEY_HEIGHT = 8

/** A piece of a series' line, for the legend. */
export function keyElement(series: number): Element {
  return stroke(`M2 ${KEY_HEIGHT / 2}H${KEY_WIDTH - 2}`, series)
}

/** The axes and lines of a plot, in a box of `PLOT_WIDTH` by `PLOT_HEIGHT`. */
export function plotElements({ axis, first, series }: Plot): Element[] {
  const most = 100 * Math.max(...series.flatMap(({ values }) => values))
  const step = PERCENT_STEPS.find((percent) => percent * MOST_GRID_STEPS >= most)!
  const steps = Math.ceil(most / step)
  const last = series[0]!.values.length - 1
  const x = (index: number): number => tenths(LEFT + ((RIGHT - LEFT) * index) / last)
  const y = (percent: number): number => tenths(BOTTOM - ((BOTTOM - TOP) * percent) / (step * steps))

  const levels = Array.from({ length: steps + 1 }, (_, index) => tenths(index * step))
  const every = Math.ceil((last + 1) / MOST_TURNS_NAMED)
  const turns = Array.from({ length: Math.floor(last / every) + 1 }, (_, index) => index * every)
  const baseline = BOTTOM + FONT_SIZE + 4
  const lines = series.map(({ values }, index) =>
    stroke(`M${values.map((value, at) => `${x(at)} ${y(100 * value)}`).join('L')}`, index),
  )
  const grid = levels.map((level) => `M${LEFT} ${y(level)}H${RIGHT}`).join('')
  return [
    element('path', { d: grid, stroke: '#888', strokeOpacity: '.3' }),
    element('g', { fill: 'currentColor', fillOpacity: '.78', fontSize: FONT_SIZE }, [
      ...levels.slice(1).map((level) => label(`${level}%`, LEFT - 4, y(level) + FONT_SIZE / 3, 'end')),
      label(axis, 0, baseline, 'start'),
      ...turns.map((index) => label(String(first + index), x(index), baseline, 'middle')),
    ]),
    // The first series lies on top.
    ...lines.reverse(),
  ]
}
