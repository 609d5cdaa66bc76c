import { renderTags, toHtml, type RenderedPage } from '@tilemark/mjt'

export function spriteHtml({ sprite }: RenderedPage): string {
  return sprite ? toHtml(sprite) : ''
}

/** A tile string as HTML, which needs a sprite on the page. */
export function drawTiles(tiles: string): string {
  return toHtml(renderTags([{ body: tiles, form: 'inline' }]).tags[0]!.element)
}
