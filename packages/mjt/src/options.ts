import {
  defineOptions,
  type Grammar,
  type OptionDescription,
  type OptionRow,
  type OptionValue,
  type Reader,
} from './body/option.ts'
import { parseBody } from './body/parse.ts'
import { READERS } from './body/values.ts'
import { squash } from './body/words.ts'
import { CLAIMS } from './claims/index.ts'
import { LANGUAGES, readLanguageTag } from './languages/index.ts'
import { Lexicon } from './languages/spellings/lexicon.ts'
import { MARK_OPTIONS } from './position/marks.ts'
import { RULE_OPTIONS } from './position/rule-options.ts'
import { SITUATION_OPTIONS } from './position/situation-options.ts'
import { STEP_OPTIONS } from './position/steps.ts'
import { SEAT_OPTIONS, TABLE_OPTIONS } from './position/table-options.ts'
import { VALUE_OPTIONS } from './value-option.ts'
import { viewOf, VIEWS } from './views/index.ts'

const readLanguage: Reader = (value, option, problems) =>
  readLanguageTag(value.text) ?? READERS.choice(value, option, problems)

// prettier-ignore
const DISPLAY_OPTIONS = defineOptions('display', [
  { example: 'show=waits', kind: 'choice', values: [...VIEWS.keys()], summary: 'The view, or a value for a sentence', staysBehind: true },
  { example: 'id=pon', kind: 'name', summary: 'Names the example, for @pon anywhere on the page', staysBehind: true },
  { example: 'caption=A red dragon pon', kind: 'text', summary: 'Plain text under the figure; in quotes if it holds a separator; empty to clear an inherited one' },
  { example: 'lang=ja', kind: 'choice', values: Object.keys(LANGUAGES), read: readLanguage, summary: "The view's language" },
  { example: 'size=2em', kind: 'length', summary: "A tile's height; 40px alone is its width, and x40px its height" },
  { example: 'partial', kind: 'flag', summary: 'Reads the tiles as a part of a hand, as show=shape does' },
  { example: 'numerals', kind: 'flag', summary: 'Corner numerals and letters on the tiles' },
])

/** Several views may share an option, so each row is taken once. */
const ROWS: readonly OptionRow[] = [
  ...SITUATION_OPTIONS,
  ...STEP_OPTIONS,
  ...VALUE_OPTIONS,
  ...SEAT_OPTIONS,
  ...TABLE_OPTIONS,
  ...Array.from(CLAIMS.values(), ({ option }) => option),
  ...DISPLAY_OPTIONS,
  ...MARK_OPTIONS,
  ...new Set([...VIEWS.values()].flatMap(({ options = [] }) => options)),
  ...RULE_OPTIONS,
]

const BY_SPELLING = new Map(
  ROWS.flatMap((row) => [
    [row.name, row],
    [squash(row.name), row],
  ]),
)

const OTHER_NAMES = /* @__PURE__ */ new Lexicon(({ options }) => [options])

export const GRAMMAR: Grammar = {
  names: ROWS.map(({ name }) => name),
  find: (spelling) =>
    BY_SPELLING.get(spelling) ?? BY_SPELLING.get(squash(spelling)) ?? BY_SPELLING.get(OTHER_NAMES.find(spelling) ?? ''),
  needsTiles: (options) => viewOf(options, false).needs !== 'nothing',
}

/** Every option of a tag, for completion, help and the reference table. */
export const OPTIONS: readonly OptionDescription[] = ROWS.map(({ name, group, kind, values, example, summary }) => ({
  name,
  group,
  kind,
  ...(values && { values }),
  example,
  summary,
}))

/** The option that a name means in a tag, in any of its spellings. */
export function findOption(name: string): OptionDescription | undefined {
  return OPTIONS[ROWS.indexOf(GRAMMAR.find(name)!)]
}

/** One option as a tag reads it: `dealer` is `seat` and `E`. Nothing for a claim, or for an option with a mistake. */
export function readOption(text: string): { readonly name: string; readonly value: OptionValue } | undefined {
  const [read] = parseBody({ body: `|${text}`, form: 'block' }, GRAMMAR).options
  return read && { name: read[0], value: read[1].value }
}
