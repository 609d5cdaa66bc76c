import { LANGUAGES } from '../languages/index.ts'
import { MARK_OPTIONS, riverOf } from '../position/marks.ts'
import type { Position } from '../position/position.ts'
import { marked } from '../report/marks.ts'
import { drawingOf, pictureOf } from '../report/picture.ts'
import type { Diagnostic } from '../types.ts'
import type { View } from '../views/view.ts'

/** Errors for marks and labels on tiles that the view doesn't draw. */
export function misplacedMarks(position: Position, view: View): Diagnostic[] {
  if (!position.options.has(...MARK_OPTIONS)) return []
  const problems: Diagnostic[] = []
  const depicted = view.depict?.(position) ?? position
  const drawing = view.draw?.({ position, say: LANGUAGES.en, lang: 'en' })
  marked(drawing ?? drawingOf(depicted, 'en') ?? pictureOf([], 'en'), depicted, 'en', problems)
  if (position.hand || drawing?.table) riverOf(position.situation, position.options, problems)
  return problems
}
