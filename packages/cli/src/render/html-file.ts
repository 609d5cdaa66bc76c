import type { Span } from '@tilemark/core'
import { toHtml } from '@tilemark/mjt'
import { writeImages } from '@tilemark/host'
import type { Document } from '../input/document.ts'
import { LateDrawing } from './late-drawing.ts'
import { encodeAscii, spliceInPieces, toAscii } from './splice.ts'

/** What takes a span's place in an HTML file. It is made only when that place is reached. */
export interface Drawn extends Span {
  readonly html: () => string
}

/** The tags of an HTML file. The faces go in with the first, so that no other place changes. */
export function drawTags({ tags, settings }: Document): Drawn[] {
  const drawing = new LateDrawing(tags.map(({ evaluation }) => evaluation))
  const { images, sprite } = drawing.outline
  writeImages(images, settings)
  return tags.map(({ span, keptMarkup = '' }, index) => ({
    ...span,
    html: () => (index === 0 && sprite ? toHtml(sprite) : '') + drawing.html(index) + keptMarkup,
  }))
}

/** An HTML file with its tags replaced. A `mark` goes in with the first tag, or else at the end. */
export function* renderHtmlFile(document: Document, mark: string): Generator<Uint8Array> {
  const { bytes, encoding, tags } = document
  const replacements = drawTags(document).map(({ html, ...span }, index) => ({
    ...span,
    content: () => (index === 0 ? mark : '') + toAscii(html()),
  }))
  yield* spliceInPieces(bytes, encoding, replacements)
  if (tags.length === 0) yield encodeAscii(mark, encoding)
}
