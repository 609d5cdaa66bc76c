import { renderTags, toHtml, type RenderedPage } from '@tilemark/mjt'

export function spriteHtml({ sprite }: RenderedPage): string {
  return sprite ? toHtml(sprite) : ''
}

/** A tile string as HTML, which needs a sprite on the page, and its spoken name. */
export function drawTiles(tiles: string): { html: string; label: string } {
  const { element } = renderTags([{ body: tiles, form: 'inline' }]).tags[0]!
  return { html: toHtml(element), label: String(element.properties.ariaLabel) }
}
