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

type Choices = {
  [Field in keyof Ruleset as Ruleset[Field] extends string ? Field : never]: Record<Ruleset[Field] & string, string>
}

/** The value of a rule that has named values, as a player would say it. */
const CHOICES: Choices = {
  renhouValue: { none: 'nothing', mangan: 'a mangan', yakuman: 'a yakuman' },
  paoScope: { hand: 'the whole hand', yakuman: 'only the one that they fed' },
  paoHonba: { liable: 'the liable player', discarder: 'the player who dealt in' },
  kanInRiichi: { waits: 'the waits', readings: 'every reading', 'readings-and-yaku': 'every reading and yaku' },
  illegalKan: {
    'not-offered': 'it is never offered',
    'chombo-if-shown': 'a chombo if the hand is shown',
    'chombo-when-found': 'a chombo at once',
  },
  ties: { 'seat-order': 'by first seats', shared: 'they share' },
  lastRound: { east: 'East', south: 'South' },
  dealerRepeats: { tenpai: 'a win or tenpai', win: 'only a win' },
  multipleRon: { 'head-bump': 'one', double: 'two', triple: 'three' },
  multipleRonBonus: { nearest: 'the nearest', each: 'each' },
  leftoverSticks: { first: 'to first place', table: 'to nobody' },
  rounding: { none: 'not rounded', 'half-up': '500 goes up', 'half-down': '500 goes down' },
}

/** What a 0 means. */
const NONE: Partial<Record<keyof Ruleset, string>> = {
  chomboPoints: 'nothing',
  playsOnBelow: 'never',
  returnPoints: 'the start',
}

function textOf(field: keyof Ruleset, value: Ruleset[keyof Ruleset]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return (value === 0 && NONE[field]) || value.toLocaleString('en')
  if (typeof value === 'object') return value.join(', ').replaceAll('-', '−')
  if (value === 'floating') return value
  return (CHOICES[field as keyof Choices] as Record<string, string>)[value]!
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
      return {
        text: textOf(field, value),
        differs: String(value) !== String(RULESETS.tenhou[field]),
        unconfirmed: cell.endsWith('(?)'),
      }
    })
    // What follows a semicolon tells an author what to type.
    return { option: name, summary: summary.replace(/;.*/, ''), cells }
  })
}
