import type { Block, Line } from '../../report/model.ts'
import { placed, rule, stack, type Box, type Measured } from './box.ts'
import {
  atomsOf,
  BODY_FONT,
  keptWhole,
  MUTED_FONT,
  setLines,
  widestAtom,
  widthOf,
  type Atom,
  type Look,
  type Pen,
} from './lines.ts'
import { measurePlot } from './plot.ts'
import { measureTable } from './table.ts'

const BLOCK_GAP = 8
const FACT_GAP = 16
const COLUMN_GAP = 28
/** Sentences wrap at this width, rather than widen the image. */
const MEASURE = 520

export const NOTE_FONT: Pen = { ...MUTED_FONT, size: 15 }
const FONTS = { headline: { ...BODY_FONT, size: 20 }, text: BODY_FONT, note: NOTE_FONT }
const FACT_FONT: Pen = { ...BODY_FONT, size: 16 }
const SUMMARY_FONT: Pen = { ...MUTED_FONT, size: 16, bold: true }

export function measureLine(line: Line, font: Pen, look: Look): Measured {
  const atoms = atomsOf(line, font, look)
  const least = widestAtom(atoms)
  const most = Math.max(least, Math.min(widthOf(atoms), MEASURE))
  return { least, most, set: (width) => setLines([atoms], width) }
}

function measureFacts(items: readonly Line[], aside: readonly Line[], look: Look): Measured {
  const facts = [...items, ...aside].map((item) => atomsOf(item, FACT_FONT, look))
  const wholes = (width: number): Atom[] => facts.map((atoms) => keptWhole(atoms, FACT_GAP, width))
  const least = widestAtom(facts.flat())
  return {
    least,
    most: Math.max(least, Math.min(widthOf(wholes(Infinity)), MEASURE)),
    set: (width) => {
      const atoms = wholes(width)
      const [lead, end] = [atoms.slice(0, items.length), atoms.slice(items.length)]
      const spare = width - widthOf(atoms)
      if (spare < 0 || end.length === 0) return setLines([lead, end], width)
      const filler: Atom = { width: spare, gap: 0, above: 0, below: 0, content: stack([]) }
      return setLines([[...lead, filler, ...end]], width)
    },
  }
}

/** Columns stand side by side if they fit with little wrapping, and otherwise under each other. */
function measureColumns(columns: readonly Measured[]): Measured {
  const across = (count: number, each: number): number => count * each + (count - 1) * COLUMN_GAP
  const { least, most } = stacked(columns)
  return {
    least,
    most: across(columns.length, most),
    set: (width) => {
      let count = columns.length
      while (count > 1 && across(count, Math.max(least, most * 0.75)) > width) count--
      const rows: Box[] = []
      for (let start = 0; start < columns.length; start += count) {
        const row = columns.slice(start, start + count)
        const each = (width - across(row.length, 0)) / row.length
        const boxes = row.map((column) => column.set(each))
        const elements = boxes.flatMap((box, index) => placed(box, index * (each + COLUMN_GAP), 0))
        rows.push({ width, height: Math.max(...boxes.map(({ height }) => height)), elements })
      }
      return stack(rows, BLOCK_GAP)
    },
  }
}

export const DIVIDER: Measured = { least: 0, most: 0, set: rule }

export function stacked(parts: readonly Measured[]): Measured {
  return {
    least: Math.max(0, ...parts.map(({ least }) => least)),
    most: Math.max(0, ...parts.map(({ most }) => most)),
    set: (width) =>
      stack(
        parts.map((part) => part.set(width)),
        BLOCK_GAP,
      ),
  }
}

export function measureBlock(block: Block, look: Look): Measured {
  const all = (blocks: readonly Block[]): Measured[] => blocks.map((inner) => measureBlock(inner, look))
  switch (block.kind) {
    case 'headline':
    case 'text':
    case 'note':
      return measureLine(block.line, FONTS[block.kind], look)
    case 'facts':
      return measureFacts(block.items, block.aside ?? [], look)
    case 'table':
      return block.plot ? measurePlot(block.plot, look) : measureTable(block, look)
    case 'plot':
      return measurePlot(block.plot, look)
    case 'columns':
      return measureColumns(block.columns.map((blocks) => stacked(all(blocks))))
    case 'details':
      // An image can't fold.
      if (block.tooLong) return stacked([])
      return stacked([DIVIDER, measureLine(block.summary, SUMMARY_FONT, look), ...all(block.blocks)])
  }
}
