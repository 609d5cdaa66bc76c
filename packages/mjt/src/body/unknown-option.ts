import { error, plain, quote, replaceWith, unknownWord } from '../diagnostics.ts'
import { Lexicon } from '../languages/spellings/lexicon.ts'
import type { Diagnostic } from '../types.ts'
import type { Grammar } from './option.ts'
import type { OutlinedOption } from './outline.ts'
import { TABLE_WORDS } from './words.ts'

const GUESSES = /* @__PURE__ */ new Lexicon(({ guesses = {} }) => [guesses])

/** The options that a value alone, such as `東1局` or `2 honba`, belongs to. */
const BARE_VALUES: readonly (readonly [string, RegExp])[] = [
  ['round', /^[ESWN] (?:wind )?(?:round|\d)/],
  ['seat', /^[ESWN] seat$/],
  ['honba', /^\d+ honba$/],
  ['turn', /^\d+ (?:th )?turn$/],
]

/** The option as it should have been written, where only its `=` or its name is missing. */
function completed(text: string, { find }: Grammar): string | undefined {
  const [, first = '', rest = ''] = /^(\S+)\s+(.+)$/.exec(text) ?? /^(\P{ASCII}+?)([\d０-９].*)$/u.exec(text) ?? []
  if (find(first) && find(first)?.kind !== 'flag') return `${first}=${rest}`
  const words = TABLE_WORDS.read(text) ?? ''
  const name = BARE_VALUES.find(([, pattern]) => pattern.test(words))?.[0]
  return name && `${name}=${text}`
}

export function unknownOption(
  written: OutlinedOption,
  previous: OutlinedOption | undefined,
  grammar: Grammar,
): Diagnostic {
  const { find, names } = grammar
  const { text, span, name, value } = written
  const flags = text.split(/[\s,，、・/+]+/)
  if (!value && flags.every((flag) => find(flag)?.alone)) {
    const fix = replaceWith(flags.join('; '), span)
    return error('unknown-option', `Each flag is an option of its own: write ${quote(fix.text)}.`, span, fix)
  }
  const whole = value ? undefined : completed(text, grammar)
  if (whole) {
    const fix = replaceWith(plain(whole), span)
    return error('unknown-option', `An option's value follows "=": write ${quote(fix.text)}.`, span, fix)
  }
  const problem = `There is no option ${quote(name.text || text)}.`
  const meant = value && GUESSES.find(name.text)
  if (meant)
    return error('unknown-option', `${problem} Did you mean "${meant}"?`, name.span, replaceWith(meant, name.span))
  const afterCaption = previous !== undefined && find(previous.name.text)?.name === 'caption'
  const otherwise = afterCaption
    ? 'If it is part of the caption, put the whole caption in quotes.'
    : 'Write name=value or a flag, such as ron=2s or riichi; "mjt score --help" lists them all.'
  return unknownWord('unknown-option', problem, name.text ? name : written, names, otherwise)
}
