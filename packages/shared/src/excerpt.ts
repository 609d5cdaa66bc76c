import { indexAt } from './bisect.ts'

export interface Span {
  readonly start: number
  readonly end: number
}

interface Piece extends Span {
  /** Where the piece begins in the excerpt. */
  readonly at: number
  readonly length: number
}

/** Text put together from pieces of a source, which remembers where each piece came from. */
export class Excerpt {
  text = ''
  readonly #pieces: Piece[] = []

  /** Adds what the source spells from `start` to `end`. Text of another length, such as an entity's, is one unit. */
  add(text: string, start: number, end: number = start + text.length): this {
    if (text !== '' || this.#pieces.length === 0) {
      this.#pieces.push({ at: this.text.length, length: text.length, start, end })
    }
    this.text += text
    return this
  }

  /** Where a span of the excerpt stands in the source. */
  locate(span: Span): Span {
    const first = this.#pieceAt(span.start)
    const start = offsetIn(first, span.start, span.start < first.at + first.length ? first.start : first.end)
    if (span.end <= span.start) return { start, end: start }
    const last = this.#pieceAt(span.end - 1)
    const end = offsetIn(last, span.end, last.end)
    // Pieces may have been added out of order.
    return { start, end: end < start ? first.end : end }
  }

  #pieceAt(offset: number): Piece {
    const pieces = this.#pieces
    return pieces[indexAt(offset, pieces.length - 1, (index) => pieces[index]!.at)]!
  }
}

function offsetIn(piece: Piece, offset: number, edge: number): number {
  const verbatim = piece.end - piece.start === piece.length
  return verbatim ? Math.min(piece.start + offset - piece.at, piece.end) : edge
}

export function shift({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by }
}
