import type { CheckedTag } from '@tilemark/check'
import { WIND_NAMES, writeNames } from '@tilemark/core'
import { OPTIONS, YAKU_NAMES, type OptionDescription } from '@tilemark/mjt'
import type { Analysis } from './analysis.ts'

export interface Completion {
  readonly kind: 'option' | 'value' | 'name'
  readonly label: string
  /** What to write: the label and, for an option that needs a value, its `=`. */
  readonly text: string
  readonly detail?: string
  /** Set when more completions follow this one, as rulesets follow `rules=`. */
  readonly leadsOn?: true
}

const LIMITS = ['mangan', 'haneman', 'baiman', 'sanbaiman', 'yakuman', 'double yakuman']
const EXPECTATIONS = [...LIMITS, 'no yaku', 'furiten', 'legal', 'illegal']

const STEPS = ['draw', 'cut', 'riichi', 'chi', 'pon', 'kan']
const YAKU_LISTS = ['yaku', 'has', 'lacks']

/** For options whose values are not all listed. */
const COMMON_WORDS: Readonly<Record<string, readonly string[]>> = {
  expect: EXPECTATIONS,
  value: [...LIMITS, 'open', 'closed', ...Object.keys(YAKU_NAMES)],
  play: STEPS,
  improving: ['none'],
  upgrades: ['none'],
}

const value = (label: string, detail?: string): Completion => ({ kind: 'value', label, text: label, detail })

/** `typed` picks the script of yaku names. */
export function valueCompletions({ name, values = [] }: OptionDescription, typed: string): Completion[] {
  const inJapanese = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(typed)
  const yaku = (id: keyof typeof YAKU_NAMES): Completion => {
    const { english, japanese } = YAKU_NAMES[id]
    return inJapanese ? value(japanese, `${id}, ${english}`) : value(id, `${english}, ${japanese}`)
  }
  const isYaku = (word: string): word is keyof typeof YAKU_NAMES => Object.hasOwn(YAKU_NAMES, word)
  if (YAKU_LISTS.includes(name)) return Object.keys(YAKU_NAMES).filter(isYaku).map(yaku)
  return (COMMON_WORDS[name] ?? values).map((word) =>
    ['toward', 'value'].includes(name) && isYaku(word) ? yaku(word) : value(word),
  )
}

/** The tag's players, where the option takes a seat. */
export function playerCompletions({ takesNames }: OptionDescription, { evaluation }: CheckedTag): Completion[] {
  const names = (takesNames && evaluation.names) || []
  return names.map((name, seat) => ({ ...value(name, WIND_NAMES[seat]), text: writeNames([name]) }))
}

export function optionCompletions(used: readonly (OptionDescription | undefined)[], hasValue: boolean): Completion[] {
  return OPTIONS.filter((option) => !used.includes(option)).map((option) => {
    const { name, kind, group, summary } = option
    // A rule is set either way, so its flag takes a value too.
    const addsEquals = !hasValue && (kind !== 'flag' || group === 'rule')
    const leadsOn = addsEquals && (name === 'follows' || valueCompletions(option, '').length > 0)
    const text = addsEquals ? `${name}=` : name
    return { kind: 'option', label: name, text, detail: summary, ...(leadsOn && { leadsOn }) }
  })
}

/** The names that `tag` may refer to, each with its example. */
export function nameCompletions({ tags }: Analysis, tag: CheckedTag): Completion[] {
  const byName = new Map<string, Completion>()
  for (const other of tags) {
    const { id, standalone } = other.evaluation
    if (!id || other === tag || other.scope !== tag.scope || byName.has(id.name)) continue
    byName.set(id.name, { kind: 'name', label: `@${id.name}`, text: `@${id.name}`, detail: standalone })
  }
  return [...byName.values()]
}
