// All text in SVG is measured, wrapped and written here. SVG wraps nothing by itself, and we can't ask a font for widths.
import type { Element } from 'hast'
import { element, type Attributes } from '../art/svg.ts'
import { FULL_WIDTH } from './fonts.ts'
import { round } from './size.ts'

export interface Font {
  readonly size: number
  readonly bold?: boolean | undefined
  /** Set if the text is stretched to its measured width. Other text gets spare room, as a reader's font may be wide. */
  readonly fitted?: boolean
}

/** Helvetica's widths, in em. Digits and most small letters have the usual one. */
// prettier-ignore
const WIDTHS: readonly (readonly [string, number])[] = [
  ["ijl'‘’\u202f", 0.222], [' \u00a0!,./:;I[]\\ft|·', 0.278], ['()-r`"“”{}*', 0.333], ['Jcksvxyz', 0.5], ['+<=>~×−', 0.584], ['FTZ', 0.611],
  ['&ABEKPSVXY', 0.667], ['CDHNRUw', 0.722], ['GOQ', 0.778], ['Mm', 0.833], ['%W', 0.92], ['@—…→', 1],
]
const USUAL_WIDTH = 0.556
/** What bold adds to these letters. */
const BOLDER = { letters: /[b-df-yABJKL:;!?]/, by: 0.055 }
/** How much wider than Helvetica the widest common fonts are, such as DejaVu Sans. */
const WIDE_FONT = 1.15
/** Only these characters have widths that are known well enough to stretch a font to them. */
const MEASURED = /^[ -\u00ff\u2010-\u2026\u2212\u2e80-\ud7a3\uff01-\uff60]*$/

function characterWidth(character: string, { bold, fitted }: Font): number {
  if (/\p{M}/u.test(character)) return 0
  if (FULL_WIDTH.test(character)) return 1
  if (/\p{Extended_Pictographic}/u.test(character)) return 1.25
  const letter = character.normalize('NFD')[0]!
  const plain = WIDTHS.find(([known]) => known.includes(letter))?.[1] ?? (letter > '\u036f' ? 0.68 : USUAL_WIDTH)
  return (plain + (bold && BOLDER.letters.test(letter) ? BOLDER.by : 0)) * (fitted ? 1 : WIDE_FONT)
}

export function textWidth(text: string, font: Font): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character, font), 0) * font.size
}

/** The text, cut with "…" if it is wider than some ems. */
export function shortened(text: string, ems: number): string {
  const fits = (part: string): boolean => textWidth(part, { size: 1, fitted: true }) <= ems
  if (fits(text)) return text
  const characters = [...text]
  while (!fits(`${characters.join('')}…`)) characters.pop()
  return `${characters.join('').trimEnd()}…`
}

const WIDE = FULL_WIDTH.source
/** One word with the spaces after it, such as "tiles, ", "30符" or "（親、". A no-break space is part of its word. */
const WORD = new RegExp(
  String.raw`[（「『]*(?:\d[\d,/]*)?(?:${WIDE}|(?:(?!${WIDE})[^ ]){1,30})[、。，；：？！）」』ー]* *| +`,
  'gu',
)

/** Cuts text wherever a line may end. Japanese and Chinese may break anywhere but before a stop or after a number. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? []
}

/** A word, or anything else that a line never breaks inside. */
export interface Extent {
  readonly width: number
  /** The space after it, unless it ends a line. */
  readonly gap: number
}

export function extentOf(word: string, font: Font): Extent {
  const width = textWidth(word.trimEnd(), font)
  return { width, gap: textWidth(word, font) - width }
}

/** Fills each line up to `width`. An item that is wider gets a line of its own. */
export function breakLines<Item extends Extent>(items: readonly Item[], width: number): Item[][] {
  const lines: Item[][] = [[]]
  let used = 0
  for (const item of items) {
    if (used > 0 && item.width > 0 && used + item.width > width + 0.01) {
      lines.push([])
      used = 0
    }
    lines.at(-1)!.push(item)
    used += item.width + item.gap
  }
  return lines
}

export function wrapWords(words: readonly string[], font: Font, width: number): string[] {
  const items = words.map((word) => ({ word, ...extentOf(word, font) }))
  return breakLines(items, width).map((line) => line.reduce((text, { word }) => text + word, '').trim())
}

/** One line of text. With a `fitted` font, another font in its place still leaves room for what follows. */
export function drawText(text: string, attributes: Attributes, font?: Font): Element {
  const isFitted = font?.fitted && MEASURED.test(text)
  const fit = isFitted && { textLength: round(textWidth(text, font)), lengthAdjust: 'spacingAndGlyphs' }
  return element('text', { ...attributes, ...fit }, [{ type: 'text', value: text }])
}
