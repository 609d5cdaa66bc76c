import { RULESETS, type Ruleset, type RulesetName } from '@tilemark/core'
import { OPTIONS } from '@tilemark/mjt'

export interface RuleRow {
  readonly option: string
  readonly summary: string
  readonly cells: readonly { readonly text: string; readonly differs: boolean; readonly unconfirmed: boolean }[]
}

/** The cells of the manual's tables of presets, by `option preset`. They alone record what is unconfirmed. */
function manualCells(markdown: string): Map<string, string> {
  const cells = new Map<string, string>()
  let presets: string[] = []
  for (const line of markdown.split('\n')) {
    const [, first, ...rest] = line.split('|').map((cell) => cell.replaceAll('`', '').trim())
    if (first === undefined || first === 'Field') presets = rest
    else presets.forEach((preset, column) => cells.set(`${first} ${preset}`, rest[column] ?? ''))
  }
  return cells
}

function textOf(value: Ruleset[keyof Ruleset]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return typeof value === 'number' ? value.toLocaleString('en') : value.replaceAll('-', ' ')
}

/** A preset keeps its cap for whoever switches stacking on. As it stands, it pays one yakuman. */
function inEffect(rules: Ruleset): Ruleset {
  return rules.stackedYakuman || rules.doubleYakuman ? rules : { ...rules, maxYakuman: 1 }
}

/** The presets' values, with the marks of `manual`, the text of docs/rulesets.md. */
export function ruleRows(manual: string): RuleRow[] {
  const documented = manualCells(manual)
  return (Object.keys(RULESETS.tenhou) as (keyof Ruleset)[]).map((field) => {
    const { name, summary } = OPTIONS.find(({ name }) => name.replaceAll('-', '') === field.toLowerCase())!
    const cells = (Object.keys(RULESETS) as RulesetName[]).map((preset) => {
      const value = inEffect(RULESETS[preset])[field]
      const cell = documented.get(`${name} ${preset}`)
      if (!cell) throw new Error(`docs/rulesets.md has no cell for ${name} under ${preset}.`)
      return { text: textOf(value), differs: value !== RULESETS.tenhou[field], unconfirmed: cell.endsWith('(?)') }
    })
    return { option: name, summary, cells }
  })
}
