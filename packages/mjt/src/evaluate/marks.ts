import { LANGUAGES } from '../languages/index.ts'
import { MARK_OPTIONS, riverOf } from '../position/marks.ts'
import { marked } from '../report/marks.ts'
import { drawingOf, pictureOf } from '../report/picture.ts'
import type { Diagnostic } from '../types.ts'
import type { View } from '../views/view.ts'
import type { Answered } from './types.ts'

/** Errors for marks and labels on tiles that the view doesn't draw. */
export function misplacedMarks({ position, answer }: Answered, view: View): Diagnostic[] {
  if (!MARK_OPTIONS.some(({ name }) => position.options.has(name))) return []
  const problems: Diagnostic[] = []
  const depicted = view.depict?.(position) ?? position
  const teller = { position, say: LANGUAGES.en, lang: 'en' } as const
  const drawing = view.slow ? view.draw?.(teller) : view.tell(answer, teller).drawing
  marked(drawing ?? drawingOf(depicted, 'en') ?? pictureOf([], 'en'), depicted, 'en', problems)
  if (position.hand || drawing?.table) riverOf(position.situation, position.options, problems)
  return problems
}
