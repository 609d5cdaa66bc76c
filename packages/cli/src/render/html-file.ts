import type { Span } from '@tilemark/core'
import { renderEvaluations, toHtml } from '@tilemark/mjt'
import { writeImages } from '@tilemark/host'
import type { Document } from '../input/document.ts'
import { encodeAscii, spliceInPieces, toAscii } from './splice.ts'

/** What takes a span's place in an HTML file. It is made only when that place is reached. */
export interface Drawn extends Span {
  readonly html: () => string
}

/** The tags of an HTML file. The faces go in with the first, so that no other place changes. */
export function drawTags({ tags, settings }: Document): Drawn[] {
  const { tags: drawn, images, sprite } = renderEvaluations(tags.map(({ evaluation }) => evaluation))
  writeImages(images, settings)
  return tags.map(({ span, keptMarkup = '' }, index) => ({
    ...span,
    html: () => (index === 0 && sprite ? toHtml(sprite) : '') + toHtml(drawn[index]!.element) + keptMarkup,
  }))
}

/** An HTML file with its tags replaced. A `mark` goes in with the first tag, or else at the end. */
export function renderHtmlFile(document: Document, mark: string): Iterable<Uint8Array> {
  const { bytes, encoding, tags } = document
  if (tags.length === 0) return [bytes, encodeAscii(mark, encoding)]
  const replacements = drawTags(document).map(({ html, ...span }, index) => ({
    ...span,
    content: () => (index === 0 ? mark : '') + toAscii(html()),
  }))
  return spliceInPieces(bytes, encoding, replacements)
}
