/** Three significant digits, or two for a ratio. */
export const figure = (value, digits = 3) => value.toLocaleString('en', { maximumSignificantDigits: digits })
export const times = (value) => `${figure(value, value < 100 ? 2 : 3)} ×`
export const kilobytes = (bytes) => `${(bytes / 1000).toLocaleString('en', { maximumFractionDigits: 1 })} kB`
export const duration = (microseconds) =>
  microseconds < 1
    ? `${figure(microseconds * 1000)} ns`
    : microseconds < 1000
      ? `${figure(microseconds)} µs`
      : `${figure(microseconds / 1000)} ms`

export function markdownTable(header, rows) {
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column].length)))
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')
}
