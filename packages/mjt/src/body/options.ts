import { RULE_VALUES, RULESETS, type Ruleset } from '@tilemark/core'
import { kebabCase, squash, WINDS } from './words.ts'

/** A `figure` draws the hand. A `value` is a few words, or tiles, for the middle of a sentence. */
export const VIEWS = {
  tiles: 'figure',
  river: 'figure',
  score: 'figure',
  waits: 'figure',
  discards: 'figure',
  kan: 'figure',
  han: 'value',
  fu: 'value',
  'han-fu': 'value',
  points: 'value',
  payment: 'value',
  yaku: 'value',
  'wait-tiles': 'value',
  verdict: 'value',
} as const

export type View = keyof typeof VIEWS

export const SCORE_VALUES: readonly View[] = ['han', 'fu', 'han-fu', 'points', 'payment', 'yaku']

/** What an option's value is. A `flag` and a `winning-tile` may stand without one. */
export type OptionKind =
  | 'flag'
  | 'winning-tile'
  | 'tile'
  | 'tiles'
  | 'wind'
  | 'count'
  | 'choice'
  | 'rules'
  | 'length'
  | 'name'
  | 'text'
  | 'claim'

export interface OptionSyntax {
  readonly name: string
  /** With `display` options alone, a tag is a picture. Any other makes it a hand. */
  readonly group: 'situation' | 'claim' | 'display' | 'rule'
  readonly kind: OptionKind
  /** The values that it takes, where they are few. */
  readonly values?: readonly string[]
  readonly example: string
}

type Row = readonly [example: string, kind: OptionKind, values?: readonly string[]]

const SITUATION: readonly Row[] = [
  ['ron=2s', 'winning-tile'],
  ['tsumo=2s', 'winning-tile'],
  ['seat=E', 'wind', WINDS],
  ['round=S', 'wind', WINDS],
  ['dealer', 'flag'],
  ['from=W', 'wind', WINDS],
  ['pao=W', 'wind', WINDS],
  ['riichi', 'flag'],
  ['double-riichi', 'flag'],
  ['ippatsu', 'flag'],
  ['rinshan', 'flag'],
  ['chankan', 'flag'],
  ['haitei', 'flag'],
  ['houtei', 'flag'],
  ['tenhou', 'flag'],
  ['chiihou', 'flag'],
  ['renhou', 'flag'],
  ['dora=5p', 'tiles'],
  ['ura=3s', 'tiles'],
  ['dora-indicator=4p', 'tiles'],
  ['ura-indicator=2s', 'tiles'],
  ['honba=1', 'count'],
  ['sticks=1', 'count'],
  ['kita=2', 'count'],
  ['discards=19m4z', 'tiles'],
  ['passed=5s', 'tiles'],
  ['kan=5p', 'tile'],
  ['draw=8p', 'tile'],
  ['wall=1', 'count'],
  ['kans=3', 'count'],
  ['after-call', 'flag'],
]

const CLAIMS: readonly Row[] = [
  ['expect=1 han 30 fu 1,000', 'claim'],
  ['yaku=riichi, pinfu, dora 2', 'claim'],
  ['waits=25s', 'claim'],
  ['shanten=1', 'claim'],
]

const DISPLAY: readonly Row[] = [
  ['show=waits', 'choice', Object.keys(VIEWS)],
  ['id=pon', 'name'],
  ['caption=A red dragon pon', 'text'],
  ['lang=ja', 'choice', ['en', 'ja']],
  ['size=2em', 'length'],
  ['numerals', 'flag'],
]

function ruleRow(field: keyof Ruleset): Row {
  const [name, values, usual] = [kebabCase(field), RULE_VALUES[field], RULESETS.tenhou[field]]
  if (values === 'count') return [`${name}=${usual}`, 'count']
  if (typeof usual === 'boolean') return [`${name}=${usual ? 'no' : 'yes'}`, 'flag', ['yes', 'no']]
  return [`${name}=${values.find((value) => value !== usual)}`, 'choice', values.map(String)]
}

function describe(group: OptionSyntax['group'], rows: readonly Row[]): OptionSyntax[] {
  return rows.map(([example, kind, values]) => ({
    name: example.split('=')[0]!,
    group,
    kind,
    ...(values && { values }),
    example,
  }))
}

/** Every option of a tag. Parsing, completion, help and the reference table all come from this. */
export const OPTION_SYNTAX: readonly OptionSyntax[] = [
  ...describe('situation', SITUATION),
  ...describe('claim', CLAIMS),
  ...describe('display', DISPLAY),
  ...describe('rule', [
    ['rules=ema-2016', 'rules', Object.keys(RULESETS)],
    ...(Object.keys(RULE_VALUES) as (keyof Ruleset)[]).map(ruleRow),
  ]),
]

const BY_SPELLING = new Map(
  OPTION_SYNTAX.flatMap((option) => [
    [option.name, option],
    [option.name.replaceAll('-', ''), option],
  ]),
)

export function findOption(name: string): OptionSyntax | undefined {
  return BY_SPELLING.get(name) ?? BY_SPELLING.get(squash(name))
}
