import { indexAt, type Span } from '@tilemark/shared'

/** Takes an offset into a piece of text to its offset in the source. */
export type ToSource = (offset: number) => number

export function locateBy(toSource: ToSource): (span: Span) => Span {
  return ({ start, end }) => ({ start: toSource(start), end: toSource(end) })
}

/**
 * Finds a piece of text again in its source. A Markdown parser takes quote marks and indentation off each line of a
 * block but keeps the rest, so each line of the piece is the next of its kind `within` the block. `end` is where the
 * piece ends in the source.
 */
export function align(piece: string, source: string, within: Span): { toSource: ToSource; end: number } {
  const block = source.slice(within.start, within.end).replaceAll('\0', '\uFFFD')
  const lines: { start: number; end: number; shift: number }[] = []
  let cursor = 0
  for (const { 0: line, index } of piece.matchAll(/[^ \t\r\n][^\r\n]*/g)) {
    const text = line.trimEnd()
    const found = block.indexOf(text, cursor)
    if (found < 0) continue
    lines.push({ start: index, end: index + line.length, shift: within.start + found - index })
    cursor = found + text.length
  }

  function toSource(offset: number): number {
    const line = lines[indexAt(offset, lines.length - 1, (index) => lines[index]!.start)]
    return line ? Math.min(Math.max(offset, line.start), line.end) + line.shift : within.start
  }
  return { toSource, end: within.start + cursor }
}
