import { RULE_VALUES, RULESETS, type Ruleset } from '@tilemark/core'
import { RULE_SUMMARIES } from './rule-summaries.ts'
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

export interface OptionDescription {
  readonly name: string
  /** With `display` options alone, a tag is a picture. Any other makes it a hand. */
  readonly group: 'situation' | 'claim' | 'display' | 'rule'
  readonly kind: OptionKind
  /** The values that it takes, where they are few. */
  readonly values?: readonly string[]
  readonly summary: string
  readonly example: string
}

type Row = readonly [example: string, kind: OptionKind, summary: string, values?: readonly string[]]

const SITUATION: readonly Row[] = [
  ['ron=2s', 'winning-tile', 'Wins on this discard; alone, on the last concealed tile written'],
  ['tsumo=2s', 'winning-tile', 'Wins on this draw; alone, on the last concealed tile written'],
  ['seat=E', 'wind', "The player's wind; South by default", WINDS],
  ['round=S', 'wind', "The round's wind; East by default", WINDS],
  ['dealer', 'flag', 'The same as seat=E'],
  ['from=W', 'wind', 'Who discarded the winning tile, or the tile of a kan', WINDS],
  ['pao=W', 'wind', 'The player who is liable for a yakuman', WINDS],
  ['riichi', 'flag', 'The player has declared riichi'],
  ['double-riichi', 'flag', 'Riichi on the first turn'],
  ['ippatsu', 'flag', 'A win within one turn of riichi'],
  ['rinshan', 'flag', 'A win on a replacement tile'],
  ['chankan', 'flag', 'A win by robbing a kan'],
  ['haitei', 'flag', 'A win on the last draw'],
  ['houtei', 'flag', 'A win on the last discard'],
  ['tenhou', 'flag', "The dealer's win on the deal"],
  ['chiihou', 'flag', "A non-dealer's win on the first draw"],
  ['renhou', 'flag', "A ron before the player's first turn"],
  ['dora=5p', 'tiles', 'The dora themselves'],
  ['ura=3s', 'tiles', 'The ura dora themselves'],
  ['dora-indicator=4p', 'tiles', 'The dora, by their indicators'],
  ['ura-indicator=2s', 'tiles', 'The ura dora, by their indicators'],
  ['honba=1', 'count', 'Counters on the table'],
  ['sticks=1', 'count', 'Riichi deposits on the table'],
  ['kita=2', 'count', 'Norths set aside, with three players'],
  ['discards=19m4z', 'tiles', "The player's own discards, for furiten"],
  ['passed=5s', 'tiles', 'Tiles let go since the last turn, or since riichi, for furiten'],
  ['kan=5p', 'tile', 'Asks whether this kan may be declared'],
  ['draw=8p', 'tile', "The tile just drawn; by default the kan's"],
  ['wall=1', 'count', 'Live tiles left, for a kan'],
  ['kans=3', 'count', 'Kans on the table so far'],
  ['after-call', 'flag', 'The player has just called chi or pon'],
]

const CLAIMS: readonly Row[] = [
  ['expect=1 han 30 fu 1,000', 'claim', 'Claims a value, a limit, no yaku, furiten, legal or illegal'],
  ['yaku=riichi, pinfu, dora 2', 'claim', 'Claims the whole list of yaku'],
  ['waits=25s', 'claim', 'Claims all the waits'],
  ['shanten=1', 'claim', 'Claims the shanten'],
]

const DISPLAY: readonly Row[] = [
  ['show=waits', 'choice', 'The view, or a value for a sentence', Object.keys(VIEWS)],
  ['id=pon', 'name', 'Names the example, for @pon anywhere on the page'],
  ['caption=A red dragon pon', 'text', 'Plain text under the figure; in quotes if it holds a separator'],
  ['lang=ja', 'choice', "The view's language", ['en', 'ja']],
  ['size=2em', 'length', "A tile's height; 40px alone is its width, and x40px its height"],
  ['numerals', 'flag', 'Corner numerals and letters on the tiles'],
]

function ruleRow(field: keyof Ruleset): Row {
  const [name, summary, values, usual] = [
    kebabCase(field),
    RULE_SUMMARIES[field],
    RULE_VALUES[field],
    RULESETS.tenhou[field],
  ]
  if (values === 'count') return [`${name}=${usual}`, 'count', summary]
  if (typeof usual === 'boolean') return [`${name}=${usual ? 'no' : 'yes'}`, 'flag', summary, ['yes', 'no']]
  return [`${name}=${values.find((value) => value !== usual)}`, 'choice', summary, values.map(String)]
}

function describe(group: OptionDescription['group'], rows: readonly Row[]): OptionDescription[] {
  return rows.map(([example, kind, summary, values]) => ({
    name: example.split('=')[0]!,
    group,
    kind,
    ...(values && { values }),
    summary,
    example,
  }))
}

/** Every option of a tag. Parsing, completion, help and the reference table all come from this. */
export const OPTIONS: readonly OptionDescription[] = [
  ...describe('situation', SITUATION),
  ...describe('claim', CLAIMS),
  ...describe('display', DISPLAY),
  ...describe('rule', [
    [
      'rules=ema-2016',
      'rules',
      'The ruleset, tenhou by default; several, with commas, are compared',
      Object.keys(RULESETS),
    ],
    ...(Object.keys(RULE_VALUES) as (keyof Ruleset)[]).map(ruleRow),
  ]),
]

const BY_SPELLING = new Map(
  OPTIONS.flatMap((option) => [
    [option.name, option],
    [option.name.replaceAll('-', ''), option],
  ]),
)

export function findOption(name: string): OptionDescription | undefined {
  return BY_SPELLING.get(name) ?? BY_SPELLING.get(squash(name))
}
