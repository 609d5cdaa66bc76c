import type { Limit } from '@tilemark/core'
import { Lexicon } from '../languages/spellings/lexicon.ts'

/** One statement inside `expect=`. A `plus` is what a report adds to the points, as in `8000(+300)`. */
export type Expectation =
  | { readonly about: Counted; readonly value: number }
  | { readonly about: 'split'; readonly low: number; readonly high: number }
  | { readonly about: 'limit'; readonly limit: Limit }
  | Ranged
  | { readonly about: 'place'; readonly value: number | 'last' }
  | { readonly about: Verdict }

/** One end of what a hand pays, or both. An amount is han, points, a limit or a tsumo's shares. `below` is strict. */
export type Ranged =
  | { readonly about: 'at-least' | 'at-most'; readonly amount: Expectation; readonly isStrict: boolean }
  | { readonly about: 'range'; readonly least: Expectation; readonly most: Expectation }

type Counted = 'han' | 'fu' | 'points' | 'plus' | 'all' | 'yakuman' | 'shanten' | 'tiles' | 'kinds' | 'blocks' | 'pairs'
type Verdict = (typeof VERDICTS)[number] | 'counted-yakuman'

// prettier-ignore
const VERDICTS = [
  'no-yaku', 'incomplete', 'furiten', 'not-furiten', 'tenpai', 'noten', 'legal', 'illegal',
  'win', 'ron', 'tsumo', 'dealer', 'non-dealer', 'kiriage',
] as const

export const RESULT_WORDS = /* @__PURE__ */ new Lexicon(({ numbers, shanten, values, results, ranges }) => [
  numbers,
  shanten,
  values,
  results,
  ranges,
])

const UNIT = '(han|fu|shanten|tiles|kinds|blocks|pairs)'
const POINTS = String.raw`(\d{1,7})(?: points)?`
/** Points that no word after them makes into something else. */
const BARE = String.raw`(\d{3,7})(?: points)?(?= (?!(?:- )?(?:${UNIT.slice(1, -1)}|all|points|x) |[-/] \d))`
const PLUS = String.raw`\( \+ ${POINTS} \)`
const SHARE = (payer: string): string =>
  String.raw`(?:(?:all )?${payer} (?:: )?${POINTS}|${POINTS} (?:from |all |\( )?${payer}(?: \))?)`

const LIMIT = '(?:mangan|haneman|baiman|sanbaiman|(?:double |[1-9] x )?yakuman)'
/** An end of a range. Small numbers are no points, but for 0. */
const END = String.raw`(?:\d{1,2}(?: -)? han|${LIMIT}|(?:0|\d{3,7})(?: points)?)`
/** What one bound may be: an end, or a tsumo's shares. Han with fu are not in one order, so they are none. */
const AMOUNT = String.raw`(?:\d{3,7} [-/] \d{3,7}|\d{3,7} all|${END})(?! \d+ fu)`
const MANNERS = '(?: (?:ron|tsumo|dealer|non-dealer))*'

const counted = (about: string, value: string | number): Expectation => ({ about: about as Counted, value: +value })
const split = (...shares: string[]): Expectation => {
  const points = shares.map(Number)
  return { about: 'split', low: Math.min(...points), high: Math.max(...points) }
}

/** Three amounts are the three payers' shares, or a sum beside its two shares. */
function threeAmounts(...amounts: string[]): Expectation[] | undefined {
  const [low, middle, high] = amounts.toSorted((one, other) => +one - +other) as [string, string, string]
  if (middle === high) return undefined
  return low === middle ? [split(low, high)] : [counted('points', high), split(low, middle)]
}

const partsOf = (words: string): Expectation[] => expectationsIn(`${words.trim()} `).expectations

/** A bound on the amount among some words, and the manners of winning that stand beside it. */
function bounded(about: 'at-least' | 'at-most', words: string, isStrict = false): Expectation[] {
  return partsOf(words).map((part) =>
    VERDICTS.some((word) => word === part.about) ? part : { about, amount: part, isStrict },
  )
}

function between(least: string, most: string): Expectation {
  return { about: 'range', least: partsOf(least)[0]!, most: partsOf(most)[0]! }
}

type Meaning = (...parts: string[]) => Expectation | Expectation[] | undefined

/** Over the lexicon's meanings. Tried in order at each place, so a longer phrase stands before its beginning. */
const PHRASES: readonly (readonly [string, Meaning])[] = [
  [`(?:from )?(${END}) to (${END})`, between],
  [String.raw`(?:from )?(\d{1,2}) to (\d{1,2}(?: -)? han)`, (least, most) => between(`${least} han`, most)],
  [`(at-least|at-most)(${MANNERS} ${AMOUNT})`, (about, words) => bounded(about as 'at-least', words)],
  [`(${AMOUNT}${MANNERS}) (?:or-more|at-least(?!${MANNERS} ${AMOUNT}))`, (words) => bounded('at-least', words)],
  [`(${AMOUNT}${MANNERS}) (?:or-less|at-most(?!${MANNERS} ${AMOUNT}))`, (words) => bounded('at-most', words)],
  [
    `(above|below)(${MANNERS} ${AMOUNT})`,
    (side, words) => bounded(side === 'above' ? 'at-least' : 'at-most', words, true),
  ],
  [`(${AMOUNT}${MANNERS}) short-of`, (words) => bounded('at-most', words, true)],
  ['(?<!\\w )- 1(?: -)? shanten|shanten(?: :)? - 1', () => counted('shanten', -1)],
  [String.raw`(\d{1,3})(?: -)? ${UNIT}`, (count, unit) => counted(unit, count)],
  [String.raw`${UNIT}(?: :)? (\d{1,3})`, counted],
  [String.raw`acceptance(?: :)? (\d{1,3})(?! (?:- )?(?:tiles|kinds))`, (count) => counted('tiles', count)],
  [String.raw`(\d{1,3}) acceptance`, (count) => counted('tiles', count)],
  ['acceptance', () => []],
  ['([1-4]) (?:th place|th|place)', (place) => ({ about: 'place', value: +place })],
  ['last', () => ({ about: 'place', value: 'last' })],
  ['([1-9])(?: x)?(?: -)? yakuman', (times) => counted('yakuman', times)],
  ['yakuman x ([1-9])', (times) => counted('yakuman', times)],
  ['double(?: -)? yakuman', () => counted('yakuman', 2)],
  ['counted(?: -)? yakuman', () => ({ about: 'counted-yakuman' })],
  ['yakuman', () => counted('yakuman', 1)],
  ['(mangan|haneman|baiman|sanbaiman)', (limit) => ({ about: 'limit', limit: limit as Limit })],
  // No payment is so small, so `3/30` is han and fu.
  [String.raw`(1?\d) [-/] (25|\d0|1\d0)`, (han, fu) => [counted('han', han), counted('fu', fu)]],
  [`${POINTS} ${PLUS} all`, (points, plus) => [counted('all', points), counted('plus', plus)]],
  [
    `${POINTS} ${PLUS} [-/] ${POINTS} ${PLUS}`,
    (one, plus, other, otherPlus) => [split(one, other), counted('plus', plus), counted('plus', otherPlus)],
  ],
  // `+1300 2600` is a tsumo's shares, and `(+300, 1000)` honba and a stick.
  [String.raw`\( \+ ${BARE} , ${BARE} \)`, (...amounts) => amounts.map((plus) => counted('plus', plus))],
  [String.raw`\+ ${BARE}(?!(?: ,)? \d| (?:from |\( )?(?:non-)?dealer)`, (plus) => counted('plus', plus)],
  [`${SHARE('non-dealer')}(?: [-/,])* ${SHARE('dealer')}`, split],
  [`${SHARE('dealer')}(?: [-/,])* ${SHARE('non-dealer')}`, split],
  [`${POINTS} all(?: ,)* ${SHARE('dealer')}`, split],
  [`${POINTS} [-/] ${POINTS} [-/] ${POINTS}`, threeAmounts],
  [`${POINTS} [-/] ${POINTS}`, split],
  [`${POINTS}(?: -)? all`, (points) => counted('all', points)],
  [`${POINTS} x 3`, (points) => [counted('all', points), counted('points', 3 * +points)]],
  [`all ${POINTS}`, (points) => counted('all', points)],
  [`${BARE}(?: ,)? ${BARE}(?: ,)? ${BARE}`, threeAmounts],
  // A win has one sum, so two amounts that differ are a tsumo's shares.
  [`${BARE}(?: ,)? ${BARE}`, (one, other) => (one === other ? undefined : split(one, other))],
  [`(?:points (?:: )?)?${POINTS}`, (points) => counted('points', points)],
  [`(${VERDICTS.join('|')})`, (about) => ({ about: about as Verdict })],
  // A minus sign is no separator.
  [String.raw`[,:()/.+]|(?<=[\w)] )-`, () => []],
]

const PATTERNS = /* @__PURE__ */ PHRASES.map(([source]) => new RegExp(`(?:${source}) `, 'y'))

function phraseAt(words: string, start: number): { meant: Expectation[]; end: number } | undefined {
  for (const [index, pattern] of PATTERNS.entries()) {
    pattern.lastIndex = start
    const parts = pattern.exec(words)?.slice(1).filter(Boolean)
    // A meaning may read a part of its phrase with these same patterns.
    const end = pattern.lastIndex
    const meant = parts && PHRASES[index]![1](...parts)
    if (meant) return { meant: [meant].flat(), end }
  }
  return undefined
}

/** The statements in a lexicon's meanings, and the offset where they stop making sense. */
export function expectationsIn(words: string): { expectations: Expectation[]; end: number } {
  const expectations: Expectation[] = []
  let end = 0
  for (let phrase; (phrase = phraseAt(words, end)); end = phrase.end) expectations.push(...phrase.meant)
  return { expectations, end }
}

/** The statements in an `expect=` value, and the rest of it from where it stops making sense. */
export function readExpectations(text: string): { expectations: Expectation[]; unread: string } {
  const { words, restFrom } = RESULT_WORDS.translate(text)
  const { expectations, end } = expectationsIn(words)
  return { expectations, unread: restFrom(end) }
}

const DASHED_ENDS = /* @__PURE__ */ new RegExp(
  String.raw`(?<!\S)(?!\d+(?: -)? han )(${END}) - (?!\d+(?: -)? han )(?=${END} )`,
  'g',
)

/** The same statements as they read where there is no win: `2,600–7,700` is then a range, and not a tsumo's shares. */
export function readAsRanges(text: string): Expectation[] | undefined {
  const words = RESULT_WORDS.translate(text).words.replace(DASHED_ENDS, '$1 to ')
  const { expectations, end } = expectationsIn(words)
  return end === words.length ? expectations : undefined
}
