import { HandError } from '../diagnostics.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { RuleOptions, Ruleset, RulesetName } from '../types/situation.ts'
import { badCount, badValue, isCount, isList, isObject, unknownField } from './check.ts'
import { RULESETS } from './presets.ts'
import { RULE_VALUES } from './values.ts'

export function presetOf(name: unknown, mistakes: Diagnostic[]): Ruleset {
  if (typeof name === 'string' && Object.hasOwn(RULESETS, name)) return RULESETS[name as RulesetName]
  mistakes.push(badValue('rules', name, `one of ${Object.keys(RULESETS).join(', ')}`))
  return RULESETS.tenhou
}

function checkRule(field: keyof Ruleset, value: unknown): Diagnostic | undefined {
  const values: readonly unknown[] | 'count' | 'uma' = RULE_VALUES[field]
  if (values === 'count') return isCount(value) ? undefined : badCount(field, value)
  if (values !== 'uma') return values.includes(value) ? undefined : badValue(field, value, values.join(' or '))
  const byPlace = isList(value) && [3, 4].includes(value.length) && Array.from(value).every(Number.isFinite)
  if (byPlace || value === 'floating') return undefined
  return badValue(field, value, 'floating, or a number for each place, such as [15, 5, -5, -15]')
}

/** The ruleset that some options ask for. Fields that are neither rules nor among `others` are mistakes. */
export function readRules(options: object, others: readonly string[], mistakes: Diagnostic[]): Ruleset {
  let rules = presetOf((options as RuleOptions).rules ?? 'tenhou', mistakes)
  for (const field in options) {
    const value = (options as Record<string, unknown>)[field]
    if (field === 'rules' || value === undefined || value === null) continue
    if (value === rules[field as keyof Ruleset] || others.includes(field)) continue
    const mistake = Object.hasOwn(RULE_VALUES, field)
      ? checkRule(field as keyof Ruleset, value)
      : unknownField(field, ['rules', ...others, ...Object.keys(RULE_VALUES)])
    if (mistake) mistakes.push(mistake)
    else rules = { ...rules, [field]: value }
  }
  return rules
}

/** Throws unless a caller passed an object. */
export function requireObject(value: unknown, name: string, example: string): void {
  if (!isObject(value)) throw new HandError([badValue(name, value, `an object, such as ${example}`)])
}

/** Runs a reader that collects mistakes, and throws if it finds any. */
export function orThrow<T>(read: (mistakes: Diagnostic[]) => T): T {
  const mistakes: Diagnostic[] = []
  const result = read(mistakes)
  if (mistakes.length > 0) throw new HandError(mistakes)
  return result
}
