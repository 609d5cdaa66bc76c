import type { Span } from '@tilemark/core'
import { renderEvaluations, toHtml } from '@tilemark/mjt'
import { writeImages } from '@tilemark/host'
import type { Document } from '../input/document.ts'
import { encodeAscii, spliceInPieces, toAscii } from './splice.ts'

/** What takes a span's place in an HTML file. It is made only when that place is reached. */
export interface Drawn extends Span {
  readonly html: () => string
}

/** The tags of an HTML file. The faces go in with the first and the script with the last figure, so that no other place changes. */
export function drawTags({ tags, settings }: Document): Drawn[] {
  const { tags: drawn, images, sprite, script } = renderEvaluations(tags.map(({ evaluation }) => evaluation))
  writeImages(images, settings)
  // A tag in a sentence may be in a heading or a link, whose text the script would become a part of.
  const lastFigure = tags.findLastIndex(({ form }) => form !== 'inline')
  return tags.map(({ span, keptMarkup = '' }, index) => ({
    ...span,
    html: () =>
      [index === 0 ? sprite : undefined, drawn[index]!.element, index === lastFigure ? script : undefined]
        .map(toHtml)
        .join('') + keptMarkup,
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
