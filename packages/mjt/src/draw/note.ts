import type { Element } from 'hast'
import { element } from '../art/svg.ts'

const PADDING = 0.6
const LINE_HEIGHT = 1.4
/** A note under a few tiles may be this many em wide before it wraps. */
const LEAST_MEASURE = 24

/** In em, and on the generous side: the reader's font is unknown. */
export function textWidth(text: string): number {
  let width = 0
  for (const character of text) {
    if (character >= '\u1100' || /[mwMW@%]/.test(character)) width += 1
    else width += /[ ,.:;'!()/fijlrt]/.test(character) ? 0.38 : /[A-Z]/.test(character) ? 0.76 : 0.64
  }
  return width
}

function wrapText(text: string, measure: number): string[] {
  const lines = ['']
  // Japanese has no spaces, so it may break anywhere but before a stop, as may a word too long for a line.
  for (const word of text.match(/[!-\u10ff]{1,24}|[^][、。，；：）]?/gu) ?? []) {
    const line = lines.at(-1)!
    if (word.trim() && line && textWidth(line + word) > measure) lines.push(word)
    else lines[lines.length - 1] = line + word
  }
  return lines.map((line) => line.trim())
}

/** Lines of text on a light plate of their own, which reads on any background. Sizes are in pixels. */
export function note(
  texts: readonly string[],
  top: number,
  leastWidth: number,
  fontSize: number,
): { elements: Element[]; width: number; height: number } {
  const measure = Math.max(LEAST_MEASURE, leastWidth / fontSize - 2 * PADDING)
  const lines = texts.flatMap((text) => text.split(/\r?\n/)).flatMap((text) => wrapText(text, measure))
  const widest = lines.reduce((most, line) => Math.max(most, textWidth(line)), 0)
  const width = Math.ceil(Math.max(leastWidth, (widest + 2 * PADDING) * fontSize))
  const height = Math.ceil((lines.length * LINE_HEIGHT + PADDING) * fontSize)
  const plate = element('rect', { y: top, width, height, rx: 5, fill: '#f4f1e8' })
  const text = lines.map((value, index) => {
    const y = Math.round(top + (PADDING / 2 + index * LINE_HEIGHT + 1.05) * fontSize)
    return element('text', { x: Math.round(PADDING * fontSize), y }, [{ type: 'text', value }])
  })
  return { elements: [plate, element('g', { fill: '#1f2328', fontSize }, text)], width, height }
}
