import type { Element } from 'hast'
import { element } from '../../art/svg.ts'
import { round } from '../../draw/size.ts'
import type { Cell, Table, Toned } from '../../report/model.ts'
import { COLOURS, placed, rule, space, stack, type Box } from './box.ts'
import { atomsOf, BODY_FONT, setLines, widthOf, type Atom, type Look } from './lines.ts'
import type { Font } from './words.ts'

const CELL_FONT: Font = { ...BODY_FONT, size: 16 }
const HEAD_FONT: Font = { size: 14, colour: COLOURS.muted, bold: true }
const COLUMN_GAP = 14
const PADDING = 4
const BAR_HEIGHT = 4

/** Its cells, each as lines. */
type Row = readonly (readonly (readonly Atom[])[])[]

const sum = (widths: readonly number[]): number => widths.reduce((total, width) => total + width, 0)

/** A block before it knows its width. It fits in `least`, and needs no more than `most`. */
export interface Measured {
  readonly least: number
  readonly most: number
  set(width: number): Box
}

/** Gives each its least, and shares the rest by how much more each could use. */
function share(width: number, least: readonly number[], most: readonly number[]): number[] {
  if (width >= sum(most)) return most.map((wanted) => (wanted * width) / (sum(most) || 1))
  const part = Math.max(0, width - sum(least)) / (sum(most) - sum(least) || 1)
  return least.map((needed, index) => needed + (most[index]! - needed) * part)
}

export function widestAtom(atoms: readonly Atom[]): number {
  return Math.max(0, ...atoms.map(({ width }) => width))
}

function bar(length: number, width: number): Box {
  const part = (fill: string, filled: number): Element =>
    element('rect', { width: round(width * filled), height: BAR_HEIGHT, rx: BAR_HEIGHT / 2, fill })
  return { width, height: BAR_HEIGHT, elements: [part(COLOURS.track, 1), part(COLOURS.bar, length)] }
}

export function measureTable({ head, rows, total, endsInNumbers, evenColumns }: Table, look: Look): Measured {
  const bars = new Map<Row[number], number | undefined>()
  const rowOf = (cells: readonly Cell[], font: Font): Row =>
    cells.map((cell) => {
      const lines = cell.map((line) => atomsOf(line, font, look))
      bars.set(lines, cell.flat().find((inline): inline is Toned => typeof inline !== 'string' && 'bar' in inline)?.bar)
      return lines
    })
  const headings = rowOf(
    head.map((text) => [[text]]),
    HEAD_FONT,
  )
  const body = [
    ...rows.map((cells) => rowOf(cells, CELL_FONT)),
    ...(total ? [rowOf(total, { ...CELL_FONT, bold: true })] : []),
  ]
  const isNumbers = (column: number): boolean => !!endsInNumbers && column === head.length - 1
  // A column with no heading of its own shares its neighbour's.
  const spans = (column: number): boolean => head[column + 1] === ''
  const widest = (column: number, by: (atoms: readonly Atom[]) => number): number =>
    Math.max(0, ...[...(spans(column) ? [] : [headings]), ...body].flatMap((row) => row[column]?.map(by) ?? []))
  const least = head.map((_, column) => widest(column, isNumbers(column) ? widthOf : widestAtom))
  const natural = head.map((_, column) => widest(column, widthOf))
  const most = evenColumns ? natural.map(() => Math.max(...natural)) : natural
  const gaps = COLUMN_GAP * (head.length - 1)

  const setRow = (row: Row, widths: readonly number[]): Box => {
    const cells = row.map((lines, column) => {
      const room = widths[column]! + (row === headings && spans(column) ? COLUMN_GAP + widths[column + 1]! : 0)
      const words = setLines(lines, room, isNumbers(column))
      const length = bars.get(lines)
      return length === undefined ? words : { ...words, ...stack([words, bar(length, room)]) }
    })
    const baseline = Math.max(...cells.map((cell) => cell.baseline))
    const elements = cells.flatMap((cell, column) =>
      placed(cell, sum(widths.slice(0, column)) + COLUMN_GAP * column, baseline - cell.baseline),
    )
    const height = Math.ceil(Math.max(...cells.map((cell) => baseline - cell.baseline + cell.height)))
    return stack([space(PADDING), { width: 0, height, elements }, space(PADDING)])
  }
  return {
    least: sum(least) + gaps,
    most: sum(most) + gaps,
    set: (width) => {
      const widths = share(width - gaps, least, most)
      const top = head.some(Boolean) ? [setRow(headings, widths)] : []
      return stack([...top, ...body.flatMap((row) => [rule(width), setRow(row, widths)])])
    },
  }
}
