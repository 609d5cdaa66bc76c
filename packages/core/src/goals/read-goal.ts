import { HandError, error } from '../diagnostics.ts'
import { badValue, isCount, isList, unknownField } from '../rules/check.ts'
import { requireObject } from '../rules/ruleset.ts'
import { LIMIT_BASES } from '../scoring/payment.ts'
import type { CountedPosition } from '../situation/position.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Goal, GoalYaku } from '../types/goal.ts'
import { GOAL_YAKU } from './yaku-goals.ts'

const WHOLE_HAND = 13

function mistakesIn(field: string, value: unknown): Diagnostic[] {
  const unless = (isRight: boolean, wanted: string): Diagnostic[] => (isRight ? [] : [badValue(field, value, wanted)])
  if (value === undefined) return []
  if (field === 'standard' || field === 'goodWait') return unless(typeof value === 'boolean', 'true or false')
  if (field === 'value') {
    const isLimit = typeof value === 'string' && Object.hasOwn(LIMIT_BASES, value)
    return unless(isLimit || isCount(value), `points, or one of ${Object.keys(LIMIT_BASES).join(', ')}`)
  }
  if (field !== 'yaku') return [unknownField(field, ['yaku', 'standard', 'goodWait', 'value'])]
  if (!isList(value)) return unless(false, "a list, such as ['sanshoku']")
  const others = value.filter((name) => !GOAL_YAKU.includes(name as GoalYaku))
  return others.map((name) => badValue(field, name, 'of tiles and sets, as GOAL_YAKU lists them'))
}

/** A caller's goal, checked, and with each yaku once. */
export function readGoal(goal: Goal, { hand }: CountedPosition): Goal {
  requireObject(goal, 'goal', "{ yaku: ['sanshoku'] }")
  const mistakes = Object.entries(goal).flatMap(([field, value]) => mistakesIn(field, value))
  if (mistakes.length > 0) throw new HandError(mistakes)
  const yaku = [...new Set(goal.yaku)]
  if ((yaku.length > 0 || goal.value !== undefined) && (hand.size < WHOLE_HAND || hand.hidden > 0)) {
    const message = 'A goal of a yaku or a value needs the whole hand. Write all 13 or 14 tiles, face up.'
    throw new HandError([error('goal-needs-whole-hand', 'goal', message)])
  }
  return { ...goal, yaku }
}
