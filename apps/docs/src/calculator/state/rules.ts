import { RULE_VALUES, ruleset, type Ruleset, type RulesetName } from '@tilemark/core'
import { OPTIONS, toJson, type OptionDescription } from '@tilemark/mjt'
import { evaluate, valueOf, withOption, type Draft, type DraftOption } from './draft.ts'

export type RuleValue = Ruleset[keyof Ruleset]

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

/** The rules in force. Of several rulesets, the controls follow the first. */
export function rulesOf(draft: Draft): Ruleset {
  const stated = RULES.map(({ name, field }) => [field, valueOf(draft, name)]).filter(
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

function outcomeOf(draft: Draft): string | undefined {
  const evaluation = evaluate(draft)
  if (evaluation.diagnostics.some(({ severity }) => severity === 'error')) return undefined
  return JSON.stringify({ ...toJson(evaluation), diagnostics: undefined })
}

/** The rules of which another value gives this hand another result. The number of players is another game. */
export function decisiveRules(asked: Draft): Rule[] {
  // A claim would turn each other result into an error.
  const draft = { ...asked, options: asked.options.filter(({ name }) => name !== undefined) }
  const [outcome, inForce] = [outcomeOf(draft), rulesOf(draft)]
  if (outcome === undefined) return []
  return RULES.filter(({ name, field, values }) => {
    const others = (values ?? [`${Number(inForce[field]) + 100}`]).filter(
      (value) => value !== spellRule(inForce[field]),
    )
    return (
      field !== 'players' && others.some((value) => (outcomeOf(withOption(draft, name, value)) ?? outcome) !== outcome)
    )
  })
}
