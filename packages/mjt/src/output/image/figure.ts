import { element } from '../../art/svg.ts'
import { pixelHeight } from '../../draw/size.ts'
import { FILE_HEIGHT, svgFile } from '../../draw/standalone.ts'
import type { Display } from '../../evaluate/types.ts'
import type { Report } from '../../report/model.ts'
import { lineText } from '../text.ts'
import { DIVIDER, measureBlock, measureLine, NOTE_FONT, stacked } from './blocks.ts'
import { COLOURS, placed, rigid } from './box.ts'
import { BODY_FONT, tilesBox } from './lines.ts'

const MARGIN = { x: 18, y: 14 }
/** Tables wrap rather than make the image wider than this, or than its hand. */
const WIDEST = 680

/** A whole view as an SVG file, set as its figure on a page is. The tag's size scales all of it. */
export function figureSvg({ header, drawing, blocks, brief }: Report, display: Display): string {
  const { caption, lang } = display
  const { least, most, set } = stacked([
    ...header.map((block) => measureBlock(block, display)),
    ...(header.length > 0 ? [DIVIDER] : []),
    ...(drawing ? [rigid(tilesBox(drawing, display, FILE_HEIGHT, 3))] : []),
    ...(drawing || blocks.length > 0 ? [] : [measureLine(brief, BODY_FONT, display)]),
    ...blocks.map((block) => measureBlock(block, display)),
    ...(caption ? [measureLine([caption], NOTE_FONT, display)] : []),
  ])
  const inner = Math.ceil(Math.max(least, Math.min(most, WIDEST)))
  const content = set(inner)
  const [width, height] = [inner + 2 * MARGIN.x, Math.ceil(content.height) + 2 * MARGIN.y]
  const frame = { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 8 }
  const paper = element('rect', { ...frame, fill: COLOURS.paper, stroke: COLOURS.rule })
  const placedContent = element('g', { color: COLOURS.text }, placed(content, MARGIN.x, MARGIN.y))

  const scale = (pixelHeight(display) ?? FILE_HEIGHT) / FILE_HEIGHT
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale))
  const label = [drawing?.label, lineText(brief), caption].filter(Boolean).join('. ')
  const size = { width: pixels(width), height: pixels(height), viewBox: `0 0 ${width} ${height}` }
  return svgFile(size, label, drawing?.notation || label, [paper, placedContent], lang)
}
