import type { Element, ElementData } from 'hast'
import { FACE_HEIGHT, FACE_WIDTH, TILE_HEIGHT } from '../art/body.ts'
import { type Attributes, element } from '../art/svg.ts'
import { composeBraced } from './braces.ts'
import { compose, riverRows, type Row, type Scene, slotsOf, widthOf, wrap } from './layout.ts'
import { INLINE_HEIGHT, inlineStyle, round } from './size.ts'
import type { DrawnTile, DrawOptions } from './types.ts'

/** Up to this width, which four kans need, a hand is one picture that shrinks to fit. */
const WIDEST_ROW = 22 * FACE_WIDTH
/** Anything longer is cut into pieces that wrap like words, each as wide as an open kan at most. */
const WIDEST_PIECE = 3 * FACE_WIDTH + FACE_HEIGHT
/** A list wraps after five tiles, which fit a table's column on a phone. */
const WIDEST_LIST = 5 * FACE_WIDTH

/** What a drawing shows, kept on its element so that it can be drawn again as a file. */
export interface Subject {
  readonly rows: readonly Row[]
  readonly options: DrawOptions
}

interface DrawingData extends ElementData {
  readonly mjtSubject?: Subject
}

export function subjectOf(drawing: Element): Subject {
  const subject = (drawing.data as DrawingData | undefined)?.mjtSubject
  if (!subject) throw new TypeError('Expected an element from drawTiles or drawRiver.')
  return subject
}

function withSubject(drawing: Element, mjtSubject: Subject): Element {
  const data: DrawingData = { mjtSubject }
  drawing.data = data
  return drawing
}

export function sceneOf({ rows, options: { braces, numerals = false, scene } }: Subject): Scene {
  if (scene) return scene
  return braces?.length ? composeBraced(rows[0]!, braces, numerals) : compose(rows, numerals)
}

function labelled({ label }: DrawOptions): Attributes {
  return { className: ['mjt-tiles'], role: 'img', ariaLabel: label }
}

function picture(scene: Scene, options: DrawOptions, properties: Attributes, style = ''): Element {
  properties.viewBox = scene.viewBox
  // The size where a policy or a filter drops the style.
  properties.height = `${round((scene.height / TILE_HEIGHT) * INLINE_HEIGHT)}em`
  properties.style = inlineStyle(scene, options) + style
  return element('svg', properties, scene.uses)
}

export function drawRows(rows: readonly Row[], options: DrawOptions): Element {
  const drawing = picture(sceneOf({ rows, options }), options, labelled(options))
  return withSubject(drawing, { rows, options })
}

/** Tiles in a line of text. Groups, such as the concealed tiles and each meld, are set apart. */
export function drawTiles(groups: readonly (readonly DrawnTile[])[], options: DrawOptions): Element {
  const row = slotsOf(groups)
  if (widthOf(row) <= (options.wraps ? WIDEST_LIST : WIDEST_ROW) || options.braces?.length)
    return drawRows([row], options)
  const pieces = wrap(row, options.wraps ? WIDEST_LIST : WIDEST_PIECE).map((piece, index, all) => {
    const gap = round((all[index + 1]?.[0]?.before ?? 0) / TILE_HEIGHT)
    const margin = gap ? `;margin-right:${gap}em` : ''
    return picture(compose([piece], !!options.numerals), options, { ariaHidden: 'true' }, margin)
  })
  return withSubject(element('span', labelled(options), pieces), { rows: wrap(row, WIDEST_ROW), options })
}

/** Discards, in rows of six. */
export function drawRiver(tiles: readonly DrawnTile[], options: DrawOptions): Element {
  return drawRows(riverRows(tiles), options)
}
