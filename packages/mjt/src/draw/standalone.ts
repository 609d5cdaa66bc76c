import type { Element } from 'hast'
import { TILE_HEIGHT } from '../art/body.ts'
import { element } from '../art/svg.ts'
import { sceneOf, subjectOf } from './drawing.ts'
import type { Scene } from './layout.ts'
import { note } from './note.ts'
import { INLINE_HEIGHT, inlineStyle, pixelHeight } from './size.ts'
import { definitionsFor } from './sprite.ts'
import { toXml } from './xml.ts'

/** A tile's height in a file, in pixels, unless the options say otherwise. It makes a tile 45 px wide. */
const FILE_HEIGHT = 66
const NOTE_GAP = 6
/** A file has no page to take them from. This grey reads on white and on black. */
const LABELS_IN_A_FILE = { color: '#767676', fontFamily: "Helvetica,Arial,'Liberation Sans',sans-serif" }

function pixelSize(scene: Scene, tileHeight: number): { width: number; height: number } {
  const pixels = (units: number): number => Math.max(1, Math.round((units * tileHeight) / TILE_HEIGHT))
  return { width: pixels(scene.width), height: pixels(scene.height) }
}

/** A drawing as an SVG file that needs nothing else, with `lines` of plain text under the tiles. */
export function standaloneSvg(drawing: Element, { lines = [] }: { lines?: readonly string[] } = {}): string {
  const { rows, options } = subjectOf(drawing)
  const scene = sceneOf({ rows, options })
  const tileHeight = pixelHeight(options) ?? FILE_HEIGHT
  const size = pixelSize(scene, tileHeight)
  let frame = { ...size, viewBox: scene.viewBox }
  let content = scene.below ? [element('g', LABELS_IN_A_FILE, scene.uses)] : scene.uses
  if (lines.length) {
    const top = size.height + NOTE_GAP
    const { elements, width, height } = note(lines, top, size.width, Math.max(13, Math.round(tileHeight / 4)))
    content = [element('svg', frame, content), ...elements]
    frame = { width, height: top + height, viewBox: `0 0 ${width} ${top + height}` }
  }
  const ariaLabel = [options.label, ...lines].join('. ')
  const file = element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...frame, role: 'img', ariaLabel }, [
    element('title', {}, [{ type: 'text', value: options.title ?? options.label }]),
    element('defs', {}, definitionsFor(scene.uses)),
    ...content,
  ])
  return `${toXml(file)}\n`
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
