import { RULESETS, type Ruleset, type RulesetName } from '@tilemark/core'
import { OPTIONS } from '@tilemark/mjt'

export interface RuleRow {
  readonly option: string
  readonly summary: string
  readonly cells: readonly { readonly text: string; readonly differs: boolean; readonly mark?: string }[]
}

function textOf(value: Ruleset[keyof Ruleset]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return typeof value === 'number' ? value.toLocaleString('en') : value.replaceAll('-', ' ')
}

export function ruleRows(): RuleRow[] {
  return (Object.keys(RULESETS.tenhou) as (keyof Ruleset)[]).map((field) => {
    const { name, summary } = OPTIONS.find(({ name }) => name.replaceAll('-', '') === field.toLowerCase())!
    const cells = (Object.keys(RULESETS) as RulesetName[]).map((preset) => {
      const value = RULESETS[preset][field]
      return { text: textOf(value), differs: value !== RULESETS.tenhou[field] }
    })
    return { option: name, summary, cells }
  })
}
