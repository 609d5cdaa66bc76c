import type { Element, ElementContent, Properties } from 'hast'
import type { Block, Cell, Line, Table } from '../report/model.ts'
import type { Painter } from './painter.ts'
import { STYLES, TONES } from './styles.ts'

export type Content = ElementContent | string

export function h(tagName: string, properties: Properties, children: readonly Content[]): Element {
  const nodes = children.filter((child) => child !== '')
  return {
    type: 'element',
    tagName,
    properties,
    children: nodes.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child)),
  }
}

export function lineContent(line: Line, painter: Painter, sized: boolean = false): Content[] {
  return line.map((inline) => {
    if (typeof inline === 'string') return inline
    if ('groups' in inline) return painter.small(inline, sized)
    return h(inline.tone === 'muted' ? 'span' : 'b', { style: TONES[inline.tone] }, [inline.text])
  })
}

function tableElement({ head, rows, total, endsInNumbers }: Table, painter: Painter): Element {
  const alignment = (column: number): string =>
    column < head.length - 1 ? STYLES.leadingCell : endsInNumbers ? STYLES.numberCell : STYLES.lastCell
  const row = (cells: readonly Cell[], emphasis: string = ''): Element => {
    const data = cells.map((lines, column) => {
      const content = lines.flatMap((line, index) => [index > 0 ? h('br', {}, []) : '', ...lineContent(line, painter)])
      return h('td', { style: `${STYLES.cell};${alignment(column)}${emphasis}` }, content)
    })
    return h('tr', { style: STYLES.row }, data)
  }
  // A column with no heading of its own shares its neighbour's.
  const headings = head.flatMap((text, column) => {
    const properties = {
      colSpan: head[column + 1] === '' ? 2 : undefined,
      style: `${STYLES.head};${alignment(column)}`,
    }
    return text === '' ? [] : [h('th', properties, [text])]
  })
  return h('table', { style: STYLES.table + (head.length === 3 && !endsInNumbers ? `;${STYLES.evenColumns}` : '') }, [
    h('thead', { style: STYLES.row }, [h('tr', { style: STYLES.row }, headings)]),
    h('tbody', {}, [...rows.map((cells) => row(cells)), ...(total ? [row(total, `;${STYLES.totalCell}`)] : [])]),
  ])
}

export function blockElement(block: Block, painter: Painter): Element {
  const division = (style: string, children: readonly Content[]): Element =>
    h('div', { className: [`mjt-${block.kind}`], style }, children)
  switch (block.kind) {
    case 'table':
      return tableElement(block, painter)
    case 'facts': {
      // The dots are real text, so the facts stay apart where a feed strips the styles.
      const last = block.items.length - 1
      const items = block.items.map((item, index) =>
        h('span', {}, [...lineContent(item, painter), index < last ? '\u00a0· ' : '']),
      )
      return division(STYLES.facts, items)
    }
    case 'columns': {
      const column = (blocks: readonly Block[]): Element =>
        h(
          'div',
          { style: STYLES.column },
          blocks.map((inner) => blockElement(inner, painter)),
        )
      return division(STYLES.columns, block.columns.map(column))
    }
    default:
      return division(STYLES[block.kind], lineContent(block.line, painter))
  }
}
