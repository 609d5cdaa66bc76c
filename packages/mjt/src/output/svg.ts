import { standaloneSvg } from '../draw/index.ts'
import type { Evaluation } from '../evaluate/types.ts'
import { capitalize } from '../languages/capitalize.ts'
import { drawingOf, pictureOf } from '../report/picture.ts'
import { drawMain } from './painter.ts'
import { reportOf } from './report.ts'
import { lineText } from './text.ts'

/** A tag's tiles as an SVG file, with its one-line result and its caption under them. Throws if it has none to draw. */
export function toSvg({ result, display, diagnostics }: Evaluation): string {
  if (!result) throw new TypeError(`This tag has nothing to draw. ${diagnostics[0]?.message}`)
  const report = reportOf(result, display.lang)
  const drawing = report.drawing ?? drawingOf(result.answers[0].position, display.lang) ?? pictureOf([], display.lang)
  const lines = [capitalize(lineText(report.brief)), display.caption ?? ''].filter((line) => line !== '')
  return standaloneSvg(drawMain(drawing, display), { lines })
}
