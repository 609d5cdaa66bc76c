import { RULE_VALUES, ruleset, type Ruleset, type RulesetName } from '@tilemark/core'
import { OPTIONS, toJson, type Evaluation, type OptionDescription } from '@tilemark/mjt'
import { isSlow } from '../../slow-views.ts'
import { evaluate, omit, valueOf, withOption, type Draft, type DraftOption } from './draft.ts'
import { isClaim } from './remarks.ts'

type RuleValue = Ruleset[keyof Ruleset]

/** An option that overrides one field of a ruleset. */
export interface Rule extends OptionDescription {
  readonly field: keyof Ruleset
}

export const RULES: readonly Rule[] = (Object.keys(RULE_VALUES) as (keyof Ruleset)[]).map((field) => ({
  ...OPTIONS.find(({ name }) => name.replaceAll('-', '') === field.toLowerCase())!,
  field,
}))

export function isRule(option: DraftOption): boolean {
  return option.name === 'rules' || RULES.some(({ name }) => name === option.name)
}

export function presetsOf(draft: Draft): readonly RulesetName[] {
  return (valueOf(draft, 'rules') as RulesetName[] | undefined) ?? ['tenhou']
}

/** An option gives its uma as text, and the core takes a list. */
function ruleValue(field: keyof Ruleset, value: unknown): unknown {
  return field === 'uma' && typeof value === 'string' && value !== 'floating' ? value.split(',').map(Number) : value
}

/** The rules in force. Of several rulesets, the controls follow the first. */
export function rulesOf(draft: Draft): Ruleset {
  const stated = RULES.map(({ name, field }) => [field, ruleValue(field, valueOf(draft, name))] as const).filter(
    ([, value]) => value !== undefined,
  )
  return { ...ruleset({ rules: presetsOf(draft)[0] }), ...Object.fromEntries(stated) }
}

export function spellRule(value: RuleValue): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value)
}

/** `value` is as a tag spells it. The body names a rule only where a ruleset says otherwise. */
export function setRule(draft: Draft, { name, field }: Rule, value: string): Draft {
  const differs = presetsOf(draft).some((rules) => spellRule(ruleset({ rules })[field]) !== value)
  return withOption(draft, name, differs && value)
}

/** The rules alone, for the next hand of the same game. */
export function rulesOnly({ options }: Draft): Draft {
  return { subject: '', options: options.filter(isRule) }
}

function outcomeOf(evaluation: Evaluation): string | undefined {
  if (evaluation.diagnostics.some(({ severity }) => severity === 'error')) return undefined
  return JSON.stringify({ ...toJson(evaluation), diagnostics: undefined })
}

function otherValues({ field, values }: Rule, inForce: Ruleset): string[] {
  if (field === 'uma') return [inForce.players === 3 ? '1, 0, -1' : '1-2']
  return (values ?? [`${Number(inForce[field]) + 100}`]).filter((value) => value !== spellRule(inForce[field]))
}

/**
 * The rules that would give this hand another result if they were changed, leaving aside the number of players.
 * This works the hand out some fifty times, and yields before each.
 */
export function* decisiveRules(asked: Draft): Generator<void, Rule[]> {
  // A claim would turn each other result into an error.
  const draft = omit(asked, isClaim)
  const [own, inForce] = [evaluate(draft), rulesOf(draft)]
  const outcome = isSlow(own) ? undefined : outcomeOf(own)
  if (outcome === undefined) return []
  const decisive = new Set<Rule>()
  for (const rule of RULES.filter(({ field }) => field !== 'players')) {
    for (const value of otherValues(rule, inForce)) {
      yield
      const other = evaluate(withOption(draft, rule.name, value))
      // Odds would take a search for each value of each rule.
      if (isSlow(other)) return []
      if ((outcomeOf(other) ?? outcome) !== outcome) decisive.add(rule)
    }
  }
  return [...decisive]
}
