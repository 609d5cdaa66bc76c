import { LineIndex, type LineColumn } from './line-index.ts'

const SNIPPET_LENGTH = 24

function linesByText(lines: LineIndex): Map<string, number[]> {
  const byText = new Map<string, number[]>()
  for (let line = 1; line <= lines.lineCount; line++) {
    const text = lines.lineText(line).trim()
    const same = byText.get(text)
    if (same) same.push(line)
    else if (text) byText.set(text, [line])
  }
  return byText
}

/** For each parsed line, how far its saved twin is. Twins pair off from the end, as front matter is at the start. */
function lineShifts(parsed: LineIndex, saved: LineIndex): (number | undefined)[] {
  const savedLines = linesByText(saved)
  const shifts = new Array<number | undefined>(parsed.lineCount + 1)
  for (const [text, lines] of linesByText(parsed)) {
    const twins = savedLines.get(text) ?? []
    // A loop in a template repeats one saved line.
    for (const [rank, line] of lines.reverse().entries()) {
      const twin = twins.at(-1 - rank) ?? twins[0]
      if (twin !== undefined) shifts[line] = twin - line
    }
  }
  return shifts
}

/** A column of one line in a changed copy of it, if the text there survived. */
function columnIn(saved: string, parsed: string, column: number): number | undefined {
  const tail = parsed.slice(column - 1).trimEnd()
  if (saved.trimEnd().endsWith(tail)) return saved.trimEnd().length - tail.length + 1
  if (saved.startsWith(parsed.slice(0, column - 1))) return column
  return saved.indexOf(tail.slice(0, SNIPPET_LENGTH)) + 1 || undefined
}

/**
 * Site generators strip front matter and run templates before they parse. This maps a position in what they parsed to
 * the file as it is saved: exactly for a line that survived, and by its neighbours for one that changed.
 */
export function savedPositions(parsedText: string, savedText: string): (position: LineColumn) => LineColumn {
  const parsed = new LineIndex(parsedText)
  const saved = new LineIndex(savedText)
  const shifts = lineShifts(parsed, saved)
  const above = [...shifts]
  const below = [...shifts]
  for (let line = 1; line < shifts.length; line++) above[line] ??= above[line - 1]
  for (let line = shifts.length - 2; line > 0; line--) below[line] ??= below[line + 1]
  const fromEnd = saved.lineCount - parsed.lineCount

  return ({ line, column }) => {
    const text = parsed.lineText(line)
    const guesses = [above[line], below[line], fromEnd].flatMap((shift) => (shift === undefined ? [] : line + shift))
    for (const guess of guesses) {
      const savedLine = saved.lineText(guess)
      const found = savedLine === text ? column : savedLine && columnIn(savedLine, text, column)
      if (found) return { line: guess, column: found }
    }
    return { line: Math.min(Math.max(guesses[0]!, 1), saved.lineCount), column }
  }
}
