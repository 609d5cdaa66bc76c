import type { Element } from 'hast'
import { element, type Attributes } from '../art/svg.ts'
import { drawText } from '../draw/text.ts'
import type { Plot } from '../report/model.ts'
import { signedPoints } from '../report/seats.ts'

export const PLOT_WIDTH = 320
const FONT_SIZE = 11
const [RIGHT, TOP, BELOW] = [PLOT_WIDTH - 10, 8, 19]

const UNITS = {
  chance: {
    scale: 100,
    steps: [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25],
    mostSteps: 4,
    mostTicks: 9,
    text: (percent: number) => `${percent}%`,
    left: 40,
    height: 122,
  },
  points: {
    scale: 1,
    steps: [1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5, 5e5],
    mostSteps: 6,
    mostTicks: 13,
    text: signedPoints,
    left: 52,
    height: 170,
  },
}

/** The dashes tell the lines apart without their colours, which suit light and dark pages alike. */
const PENS: readonly Attributes[] = [
  { stroke: '#2f81d6' },
  { stroke: '#d9730d', strokeDasharray: '6 4' },
  { stroke: '#8a8f98', strokeDasharray: '.1 4' },
  { stroke: '#b55ac4', strokeDasharray: '9 4 .1 4' },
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

export const plotHeight = ({ unit }: Plot): number => UNITS[unit].height

/** Round levels from below the least value to above the most. A chance is always measured from 0. */
function levelsOf({ unit, series }: Plot): number[] {
  const { scale, steps, mostSteps } = UNITS[unit]
  const values = series.flatMap((one) => one.values.map((value) => scale * value))
  const [least, most] = [unit === 'chance' ? 0 : Math.min(...values), Math.max(...values)]
  const countBy = (size: number): number => Math.ceil(most / size) - Math.floor(least / size)
  const step = steps.find((size) => countBy(size) <= mostSteps) ?? steps.at(-1)!
  const length = Math.max(countBy(step), 1) + 1
  return Array.from({ length }, (_, index) => tenths((Math.floor(least / step) + index) * step))
}

/** The ticks that have room for their name. Of several alike in a row, such as a dealer's repeats, the first has it. */
function namedTicks({ ticks, unit }: Plot): number[] {
  const every = Math.ceil(ticks.length / UNITS[unit].mostTicks)
  const named: number[] = []
  ticks.forEach((tick, index) => {
    const last = named.at(-1)
    if (tick && tick !== ticks[index - 1] && (last === undefined || index - last >= every)) named.push(index)
  })
  return named
}

/** The axes and lines of a plot, in a box of `PLOT_WIDTH` by its height. */
export function plotElements(plot: Plot): Element[] {
  const { axis, ticks, unit, series } = plot
  const { scale, text, left, height } = UNITS[unit]
  const bottom = height - BELOW
  const levels = levelsOf(plot)
  const [low, high] = [levels[0]!, levels.at(-1)!]
  const x = (index: number): number => tenths(left + ((RIGHT - left) * index) / (ticks.length - 1))
  const y = (level: number): number => tenths(bottom - ((bottom - TOP) * (level - low)) / (high - low))

  const baseline = bottom + FONT_SIZE + 4
  const lines = series.map(({ values }, index) =>
    stroke(`M${values.map((value, at) => `${x(at)} ${y(scale * value)}`).join('L')}`, index),
  )
  const grid = levels.map((level) => `M${left} ${y(level)}H${RIGHT}`).join('')
  return [
    element('path', { d: grid, stroke: '#888', strokeOpacity: '.3' }),
    element('g', { fill: 'currentColor', fillOpacity: '.78', fontSize: FONT_SIZE }, [
      // The axis's name takes the place of the lowest level's.
      ...levels.slice(axis ? 1 : 0).map((level) => label(text(level), left - 4, y(level) + FONT_SIZE / 3, 'end')),
      ...(axis ? [label(axis, 0, baseline, 'start')] : []),
      ...namedTicks(plot).map((index) => label(ticks[index]!, x(index), baseline, 'middle')),
    ]),
    // The first series lies on top.
    ...lines.reverse(),
  ]
}
