import type { Element } from 'hast'
import { TILE_HEIGHT } from '../../art/body.ts'
import { element } from '../../art/svg.ts'
import { sceneOf, subjectOf } from '../../draw/drawing.ts'
import type { Scene } from '../../draw/layout.ts'
import { round } from '../../draw/size.ts'
import type { Display } from '../../evaluate/types.ts'
import type { Inline, Line, Tiles, Tone } from '../../report/model.ts'
import { drawMain } from '../painter.ts'
import { COLOURS, placed, space, stack, type Box } from './box.ts'
import { drawText, measure, wordsOf, type Font } from './words.ts'

export type Look = Pick<Display, 'numerals'>

export const BODY_FONT: Font = { size: 17, colour: COLOURS.text }
/** The height of a tile among words. */
const SMALL_TILE = 38
/** How much of such a tile hangs below the baseline, so that it is centred on the words. */
const TILE_DESCENT = 14
/** A line of words, above and below its baseline, in em. */
const [ASCENT, DESCENT] = [1.06, 0.36]

/** What a line never breaks inside. */
export interface Atom {
  readonly width: number
  /** The space after it, unless it ends a line. */
  readonly gap: number
  readonly above: number
  readonly below: number
  readonly content: { readonly text: string; readonly font: Font } | Box
}

export interface LineBox extends Box {
  /** Of its first line. */
  readonly baseline: number
}

export function sceneBox(scene: Scene, tileHeight: number): Box {
  const scale = tileHeight / TILE_HEIGHT
  const [left, top] = scene.viewBox.split(' ').map(Number) as [number, number]
  const transform = `scale(${scale.toFixed(5)}) translate(${round(-left)} ${round(-top)})`
  return {
    width: scene.width * scale,
    height: scene.height * scale,
    elements: [element('g', { transform }, scene.uses)],
  }
}

export function sceneOfTiles(tiles: Tiles, { numerals }: Look): Scene {
  return sceneOf(subjectOf(drawMain({ label: '', notation: '', ...tiles }, { numerals })))
}

function tileAtoms(tiles: Tiles, look: Look): Atom[] {
  const pieces = tiles.wraps ? tiles.groups.flat().map((tile) => ({ groups: [[tile]] })) : [tiles]
  return pieces.map((piece) => {
    const box = sceneBox(sceneOfTiles(piece, look), SMALL_TILE)
    const content = stack([space(1), box, space(1)])
    return { width: box.width, gap: 0, above: content.height - TILE_DESCENT, below: TILE_DESCENT, content }
  })
}

function toned(font: Font, tone: Tone): Font {
  if (tone === 'muted') return { size: font.size * 0.9, colour: COLOURS.muted }
  return { ...font, bold: true, colour: tone === 'strong' ? font.colour : COLOURS[tone] }
}

function wordAtoms(inline: Exclude<Inline, Tiles>, plain: Font): Atom[] {
  const [text, font] = typeof inline === 'string' ? [inline, plain] : [inline.text, toned(plain, inline.tone)]
  // A short result such as "12,000 points" stays whole.
  const words = font.bold && measure(text, font) < 8 * font.size ? (text.match(/^ +|\S.*/g) ?? []) : wordsOf(text)
  return words.map((word) => {
    const width = measure(word.trimEnd(), font)
    const [above, below] = [ASCENT * font.size, DESCENT * font.size]
    return { width, gap: measure(word, font) - width, above, below, content: { text: word, font } }
  })
}

export function atomsOf(line: Line, font: Font, look: Look): Atom[] {
  return line.flatMap((inline) =>
    typeof inline !== 'string' && 'groups' in inline ? tileAtoms(inline, look) : wordAtoms(inline, font),
  )
}

/** On one line. */
export function widthOf(atoms: readonly Atom[]): number {
  return atoms.reduce((sum, { width, gap }) => sum + width + gap, 0) - (atoms.at(-1)?.gap ?? 0)
}

function wrap(atoms: readonly Atom[], width: number): Atom[][] {
  const rows: Atom[][] = [[]]
  let used = 0
  for (const atom of atoms) {
    if (used > 0 && atom.width > 0 && used + atom.width > width + 0.01) {
      rows.push([])
      used = 0
    }
    rows.at(-1)!.push(atom)
    used += atom.width + atom.gap
  }
  return rows
}

/** Words in one font become one text, which a reader can select and a font can join. */
function drawRow(row: readonly Atom[], left: number, baseline: number): Element[] {
  const elements: Element[] = []
  let x = left
  let run = ''
  row.forEach(({ content, width, gap, above }, index) => {
    if ('elements' in content) {
      elements.push(...placed(content, x, baseline - above))
      x += width + gap
      return
    }
    run += content.text
    const next = row[index + 1]?.content
    if (next && 'font' in next && next.font === content.font) return
    const indent = measure(/^ */.exec(run)![0], content.font)
    if (run.trim()) elements.push(drawText(run.trim(), content.font, x + indent, baseline))
    x += measure(run, content.font)
    run = ''
  })
  return elements
}

/** Sets lines under each other, each wrapped to `width`. */
export function setLines(lines: readonly (readonly Atom[])[], width: number, flushRight = false): LineBox {
  const rows = lines.flatMap((atoms) => wrap(atoms, width))
  const above = (row: readonly Atom[] = []): number => Math.max(0, ...row.map((atom) => atom.above))
  const elements: Element[] = []
  let height = 0
  for (const row of rows) {
    elements.push(...drawRow(row, flushRight ? width - widthOf(row) : 0, height + above(row)))
    height += above(row) + Math.max(0, ...row.map(({ below }) => below))
  }
  return { width: Math.max(0, ...rows.map(widthOf)), height, baseline: above(rows[0]), elements }
}

/** A line as one atom, which wraps whole among others. */
export function keptWhole(atoms: readonly Atom[], gap: number, width: number): Atom {
  const box = setLines([atoms], width)
  return { width: box.width, gap, above: box.baseline, below: box.height - box.baseline, content: box }
}
