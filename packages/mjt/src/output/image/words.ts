import type { Element } from 'hast'
import { element } from '../../art/svg.ts'
import { FULL_WIDTH } from '../../draw/fonts.ts'
import { round } from '../../draw/size.ts'

export interface Font {
  readonly size: number
  readonly colour: string
  readonly bold?: boolean | undefined
}

/** Helvetica's widths, in em. Digits and most small letters have the usual one. */
// prettier-ignore
const WIDTHS: readonly (readonly [string, number])[] = [
  ["ijl'‘’", 0.222], [' !,./:;I[]\\ft|·', 0.278], ['()-r`"“”{}*', 0.333], ['Jcksvxyz', 0.5], ['+<=>~×−', 0.584], ['FTZ', 0.611],
  ['&ABEKPSVXY', 0.667], ['CDHNRUw', 0.722], ['GOQ', 0.778], ['Mm', 0.833], ['%W', 0.92], ['@—…→', 1],
]
const USUAL_WIDTH = 0.556
/** What bold adds to these letters. */
const BOLDER = { letters: /[b-df-yABJKL:;!?]/, by: 0.055 }
/** The characters whose widths are known well enough to hold a font to them. */
const MEASURED = /^[ -\u00ff\u2010-\u2026\u2212\u2e80-\ud7a3\uff01-\uff60]*$/

function characterWidth(character: string, bold: boolean | undefined): number {
  if (/\p{M}/u.test(character)) return 0
  if (FULL_WIDTH.test(character)) return 1
  if (/\p{Extended_Pictographic}/u.test(character)) return 1.25
  const letter = character.normalize('NFD')[0]!
  const width = WIDTHS.find(([characters]) => characters.includes(letter))?.[1]
  return (width ?? (letter > '\u036f' ? 0.68 : USUAL_WIDTH)) + (bold && BOLDER.letters.test(letter) ? BOLDER.by : 0)
}

export function measure(text: string, { size, bold }: Font): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character, bold), 0) * size
}

const WIDE = FULL_WIDTH.source
const WORD = new RegExp(
  String.raw`[（「『]*(?:\d[\d,/]*)?(?:${WIDE}|(?:(?!${WIDE})\S){1,30})[、。，；：？！）」』ー]* *| +`,
  'gu',
)

/** Cuts text wherever a line may end. Japanese and Chinese may break anywhere but before a stop or after a number. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? []
}

/** Text on a baseline. It is held to its measured width, so that another font still leaves room for what follows. */
export function drawText(text: string, font: Font, x: number, y: number): Element {
  const held = MEASURED.test(text) && { textLength: round(measure(text, font)), lengthAdjust: 'spacingAndGlyphs' }
  const face = { fontSize: round(font.size), ...(font.bold && { fontWeight: 700 }) }
  return element('text', { x: round(x), y: round(y), ...face, fill: font.colour, ...held }, [
    { type: 'text', value: text },
  ])
}
