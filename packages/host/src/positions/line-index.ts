import { indexAt } from '@tilemark/shared'

/** Both count from 1. A column counts UTF-16 code units, as unified and editors do. */
export interface LineColumn {
  readonly line: number
  readonly column: number
}

/** Turns offsets into lines and columns, and back. Lines end with LF, CRLF or CR. */
export class LineIndex {
  readonly #text: string
  #starts: number[] | undefined

  constructor(text: string) {
    this.#text = text
  }

  // Built on first use, so that a page with no problems pays nothing.
  get #lineStarts(): number[] {
    if (!this.#starts) {
      this.#starts = [0]
      for (const end of this.#text.matchAll(/\r\n?|\n/g)) this.#starts.push(end.index + end[0].length)
    }
    return this.#starts
  }

  get lineCount(): number {
    return this.#lineStarts.length
  }

  position(offset: number): LineColumn {
    const starts = this.#lineStarts
    const index = indexAt(offset, starts.length - 1, (line) => starts[line]!)
    return { line: index + 1, column: offset - starts[index]! + 1 }
  }

  offset({ line, column }: LineColumn): number {
    return Math.min((this.#lineStarts[line - 1] ?? Infinity) + column - 1, this.#text.length)
  }

  /** A line without its line end. */
  lineText(line: number): string {
    const starts = this.#lineStarts
    return this.#text.slice(starts[line - 1] ?? this.#text.length, starts[line]).replace(/\r?\n?$/, '')
  }
}
