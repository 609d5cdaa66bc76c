// A table that is wider than its page is stacked: each row becomes a block, with a column's heading over each cell.
import { inBrowser, onContentUpdated } from 'vitepress'

/** A figure's table has inline styles, and fits itself. */
const TABLES = '.vp-doc table:not([style])'

function isCut({ scrollWidth, parentElement }: HTMLTableElement): boolean {
  return scrollWidth > parentElement!.clientWidth
}

function stack(table: HTMLTableElement): void {
  const headings = Array.from(table.rows[0]!.cells, ({ textContent }) => textContent.trim())
  for (const cell of table.querySelectorAll('td')) cell.dataset.heading = headings[cell.cellIndex]
  table.dataset.stacked = ''
}

function fitTables(): void {
  const tables = Array.from(document.querySelectorAll<HTMLTableElement>(TABLES))
  for (const table of tables) delete table.dataset.stacked
  tables.filter(isCut).forEach(stack)
}

/** For the theme's `setup`. Only the browser knows how wide a table's words are. */
export function keepTablesFitted(): void {
  if (!inBrowser) return
  onContentUpdated(fitTables)
  document.fonts.addEventListener('loadingdone', fitTables)
  // A phone's height changes as it scrolls, and that must move nothing.
  let width = innerWidth
  addEventListener('resize', () => {
    if (innerWidth !== width) fitTables()
    width = innerWidth
  })
}
