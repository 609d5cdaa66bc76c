import { toHtml } from '@tilemark/mjt'
import { writeImages } from '@tilemark/mjt/host'
import type { Document } from '../input/document.ts'
import { LateDrawing } from './late-drawing.ts'
import { spliceInPieces, type Replacement } from './splice.ts'

/** An HTML file with its tags replaced. The faces go in with the first tag, so that no other place changes. */
export function renderHtmlFile({ tags, bytes, encoding, settings }: Document): Iterable<Uint8Array> {
  const drawing = new LateDrawing(tags.map(({ evaluation }) => evaluation))
  const { images, sprite } = drawing.outline
  writeImages(images, settings)
  function* replacements(): Generator<Replacement> {
    for (const [index, { span, keptMarkup = '' }] of tags.entries()) {
      yield { ...span, html: (index === 0 && sprite ? toHtml(sprite) : '') + drawing.html(index) + keptMarkup }
    }
  }
  return spliceInPieces(bytes, encoding, replacements())
}
