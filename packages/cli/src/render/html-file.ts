import { renderEvaluations, toHtml } from '@tilemark/mjt'
import { writeImages } from '@tilemark/mjt/host'
import type { Document } from '../input/document.ts'
import { spliceHtml } from './splice.ts'

/** An HTML file with its tags replaced. The faces go in with the first tag, so that no other place changes. */
export function renderHtmlFile({ tags, bytes, encoding, settings }: Document): Uint8Array {
  const page = renderEvaluations(tags.map(({ evaluation }) => evaluation))
  writeImages(page.images, settings)
  const replacements = page.tags.map(({ element }, index) => ({
    ...tags[index]!.span,
    html: (index === 0 && page.sprite ? toHtml(page.sprite) : '') + toHtml(element),
  }))
  return spliceHtml(bytes, encoding, replacements)
}
