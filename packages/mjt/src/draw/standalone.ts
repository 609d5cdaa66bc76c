import type { Element } from 'hast'
import { TILE_HEIGHT } from '../art/body.ts'
import { element, type Attributes } from '../art/svg.ts'
import type { Language } from '../types.ts'
import { sceneOf, subjectOf } from './drawing.ts'
import { withFonts } from './fonts.ts'
import type { Scene } from './layout.ts'
import { note } from './note.ts'
import { INLINE_HEIGHT, inlineStyle, pixelHeight } from './size.ts'
import { definitionsFor } from './sprite.ts'
import { toXml } from './xml.ts'

/** A tile's height in a file, in pixels, unless the options say otherwise. It makes a tile 45 px wide. */
export const FILE_HEIGHT = 66
const NOTE_GAP = 6
/** A file has no page to take it from. This grey reads on white and on black. */
const LABEL_COLOUR = '#767676'

function pixelSize(scene: Scene, tileHeight: number): { width: number; height: number } {
  const pixels = (units: number): number => Math.max(1, Math.round((units * tileHeight) / TILE_HEIGHT))
  return { width: pixels(scene.width), height: pixels(scene.height) }
}

/** An SVG file that defines the tiles that its `content` uses. */
export function svgFile(
  frame: Attributes,
  ariaLabel: string,
  title: string,
  content: readonly Element[],
  lang: Language | undefined,
): string {
  const file = element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...frame, role: 'img', ariaLabel }, [
    element('title', {}, [{ type: 'text', value: title }]),
    element('defs', {}, definitionsFor(content)),
    ...content.map((part) => withFonts(part, lang)),
  ])
  return `${toXml(file)}\n`
}

/** A drawing as an SVG file that needs nothing else, with `lines` of plain text under the tiles. */
export function standaloneSvg(
  drawing: Element,
  { lines = [], lang }: { lines?: readonly string[]; lang?: Language } = {},
): string {
  const { rows, options } = subjectOf(drawing)
  const scene = sceneOf({ rows, options })
  const tileHeight = pixelHeight(options) ?? FILE_HEIGHT
  const size = pixelSize(scene, tileHeight)
  let frame = { ...size, viewBox: scene.viewBox }
  let content = scene.below ? [element('g', { color: LABEL_COLOUR }, scene.uses)] : scene.uses
  if (lines.length) {
    const top = size.height + NOTE_GAP
    const { elements, width, height } = note(lines, top, size.width, Math.max(13, Math.round(tileHeight / 4)))
    content = [element('svg', frame, content), ...elements]
    frame = { width, height: top + height, viewBox: `0 0 ${width} ${top + height}` }
  }
  return svgFile(frame, [options.label, ...lines].join('. '), options.title ?? options.label, content, lang)
}

/** The image that stands for a drawing, where `src` serves its `standaloneSvg` with no lines. */
export function imageOf(drawing: Element, src: string): Element {
  const { rows, options } = subjectOf(drawing)
  const scene = sceneOf({ rows, options })
  const size = pixelSize(scene, pixelHeight(options) ?? INLINE_HEIGHT * 16)
  const style = inlineStyle(scene, options)
  const properties = { className: ['mjt-tiles'], src, alt: options.label, ...size, style }
  return { type: 'element', tagName: 'img', properties, children: [] }
}
