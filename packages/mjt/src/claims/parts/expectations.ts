import type { Limit } from '@tilemark/core'
import { fold } from '../../body/words.ts'

/** One statement inside `expect=`. */
export type Expectation =
  | { readonly about: 'han' | 'fu' | 'points' | 'all' | 'yakuman' | 'kinds' | 'tiles'; readonly value: number }
  | { readonly about: 'split'; readonly low: number; readonly high: number }
  | { readonly about: 'limit'; readonly limit: Limit }
  | { readonly about: Verdict }

type Verdict =
  'counted-yakuman' | 'no-yaku' | 'incomplete' | 'furiten' | 'not-furiten' | 'tenpai' | 'noten' | 'legal' | 'illegal'

// Thousands may be set off by a comma, a dot, an apostrophe or a space.
const POINTS = String.raw`(\d{1,3}(?:[,.'’ ]\d{3})+(?!\d)|\d{1,7})`
const UNIT = '(?: ?(?:points?|pts?|点))?'
const MULTIPLES = ['single', 'double', 'triple', 'quadruple', 'quintuple', 'sextuple']

const number = (digits: string): number => Number(digits.replace(/\D/g, ''))
const verdict = (about: Verdict) => (): Expectation => ({ about })
const yakuman = (value: number): Expectation => ({ about: 'yakuman', value })

/** Tried in order at each place, so a longer phrase stands before its beginning. */
const PHRASES: readonly (readonly [string, (first: string, second: string) => Expectation])[] = [
  [String.raw`(\d{1,3})[ -]?(?:han|翻|飜|ハン)`, (han) => ({ about: 'han', value: +han })],
  [String.raw`(\d{1,3})[ -]?(?:fu|符)`, (fu) => ({ about: 'fu', value: +fu })],
  [String.raw`(\d{1,3}) ?(?:kinds?|種)`, (kinds) => ({ about: 'kinds', value: +kinds })],
  [String.raw`(\d{1,3}) ?(?:tiles?|枚)`, (tiles) => ({ about: 'tiles', value: +tiles })],
  [String.raw`([1-9]) ?(?:x|×|倍)? ?(?:yakuman|役満)`, (times) => yakuman(+times)],
  [`(${MULTIPLES.join('|')})[ -]?yakuman`, (word) => yakuman(MULTIPLES.indexOf(word) + 1)],
  ['([二三四五六])倍役満', (numeral) => yakuman('二三四五六'.indexOf(numeral) + 2)],
  ['(?:ダブル|w)役満', () => yakuman(2)],
  ['トリプル役満', () => yakuman(3)],
  ['(?:counted|kazoe)[ -]?yakuman|数え役満', verdict('counted-yakuman')],
  ['yakuman|役満', () => yakuman(1)],
  ['sanbaiman|三倍満', () => ({ about: 'limit', limit: 'sanbaiman' })],
  ['baiman|倍満', () => ({ about: 'limit', limit: 'baiman' })],
  ['haneman|跳ね?満', () => ({ about: 'limit', limit: 'haneman' })],
  ['mangan|満貫', () => ({ about: 'limit', limit: 'mangan' })],
  [
    `${POINTS} ?[/・–-] ?${POINTS}${UNIT}`,
    (a, b) => ({ about: 'split', low: Math.min(number(a), number(b)), high: Math.max(number(a), number(b)) }),
  ],
  [`${POINTS}${UNIT} ?(?:all|each|オール|∀)`, (points) => ({ about: 'all', value: number(points) })],
  [`${POINTS}${UNIT}`, (points) => ({ about: 'points', value: number(points) })],
  ['no[ -]?yaku|役(?:なし|無し)', verdict('no-yaku')],
  ['incomplete|未完成', verdict('incomplete')],
  ['not?[ -]?furiten', verdict('not-furiten')],
  ['furiten|フリテン|振り?聴', verdict('furiten')],
  ['noten|ノーテン', verdict('noten')],
  ['tenpai|テンパイ|聴牌', verdict('tenpai')],
  ['illegal|not legal|(?:カン)?不可', verdict('illegal')],
  ['legal|(?:カン)?可能?', verdict('legal')],
]

const PATTERNS = /* @__PURE__ */ PHRASES.map(([source]) => new RegExp(`^(?:${source})`))
const BETWEEN = /^(?:[ ,、:=()/・"“”。]|\.(?!\d)|and )+/

/** The statements in an `expect=` value, and the rest of it from where it stops making sense. */
export function readExpectations(text: string): { expectations: Expectation[]; unread: string } {
  const expectations: Expectation[] = []
  let unread = fold(text).replace(/\s+/g, ' ')
  while ((unread = unread.replace(BETWEEN, '')) !== '') {
    const rest = unread
    const index = PATTERNS.findIndex((pattern) => pattern.test(rest))
    if (index < 0) break
    const [phrase, first = '', second = ''] = PATTERNS[index]!.exec(rest)!
    expectations.push(PHRASES[index]![1](first, second))
    unread = rest.slice(phrase.length)
  }
  return { expectations, unread }
}
