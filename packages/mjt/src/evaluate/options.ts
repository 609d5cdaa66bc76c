import { LANGUAGES } from '../languages/index.ts'
import { MARK_OPTIONS, riverOf } from '../position/marks.ts'
import type { Position } from '../position/position.ts'
import { marked } from '../report/marks.ts'
import { drawingOf, pictureOf } from '../report/picture.ts'
import type { Diagnostic } from '../types.ts'
import { VIEWS } from '../views/index.ts'
import type { View } from '../views/view.ts'
import type { Answered } from './types.ts'

/** Errors for marks and labels on tiles that the view doesn't draw. */
export function misplacedMarks({ position, answer }: Answered, view: View): Diagnostic[] {
  if (!MARK_OPTIONS.some(({ name }) => position.options.has(name))) return []
  const problems: Diagnostic[] = []
  const depicted = view.depict?.(position) ?? position
  const { drawing } = view.tell(answer, { position, say: LANGUAGES.en, lang: 'en' })
  marked(drawing ?? drawingOf(depicted, 'en') ?? pictureOf([], 'en'), depicted, 'en', problems)
  if (position.hand || drawing?.table) riverOf(position.situation, position.options, problems)
  return problems
}

/** Warnings for options that belong to other views. One that was inherited may well have served its own tag. */
export function unusedOptions({ options }: Position, view: View): Diagnostic[] {
  const uses = (user: View, name: string): boolean => user.options?.some((row) => row.name === name) ?? false
  return [...options].flatMap(([name, { span, inherited }]): Diagnostic[] => {
    const users = inherited || uses(view, name) ? [] : [...VIEWS.values()].filter((other) => uses(other, name))
    if (users.length === 0) return []
    const message = `${name}= does nothing in this view. Write ${users.map((user) => `show=${user.name}`).join(' or ')}, or leave it out.`
    return [{ severity: 'warning', code: 'unused-option', message, span }]
  })
}
