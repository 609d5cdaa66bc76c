import { renderEvaluations, renderTags, toHtml, type Evaluation, type RenderedPage } from '@tilemark/mjt'

export function spriteHtml({ sprite }: RenderedPage): string {
  return sprite ? toHtml(sprite) : ''
}

/** A tile string as HTML, which needs a sprite on the page. */
export function drawTiles(tiles: string): string {
  return toHtml(renderTags([{ body: tiles, form: 'inline' }]).tags[0]!.element)
}

/** A view as HTML that needs nothing else: its styles are inline, and it brings its tiles. */
export function viewHtml(evaluation: Evaluation): string {
  const page = renderEvaluations([evaluation])
  return toHtml(page.tags[0]!.element) + spriteHtml(page)
}
