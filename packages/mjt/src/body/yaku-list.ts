import { YAKU, type Situation, type Wind, type YakuId } from '@tilemark/core'
import { nearest } from '@tilemark/shared'
import { readExpectations } from './expectations.ts'
import { pieceOf, type Piece } from './outline.ts'
import { itemsOf } from './values.ts'
import { isNone } from './words.ts'
import { error, quote, unknownWord } from '../diagnostics.ts'
import { LANGUAGES } from '../languages/index.ts'
import { Lexicon } from '../languages/spellings/lexicon.ts'
import type { Words } from '../languages/spellings/spellings.ts'
import { whyUnclear } from '../languages/spellings/unclear.ts'
import { BONUS_TILES, YAKU_NAMES } from '../languages/yaku-names.ts'
import type { Diagnostic } from '../types.ts'

/** One item of `yaku=`: a yaku, any value triplet, any dragon's, or a wind's, which may be named as `自風 東`. */
export interface ClaimedYaku {
  readonly yaku: YakuId | 'yakuhai' | 'dragon' | Wind | `${'seat' | 'round'}-wind:${Wind}`
  readonly han?: number
}

const IDS = /* @__PURE__ */ Object.keys(YAKU_NAMES) as YakuId[]

const MOST_UNKNOWN = 10

let printedNames: Words | undefined

export const YAKU_WORDS = /* @__PURE__ */ new Lexicon(({ numbers, winds, values, yaku }) => {
  const namesOf = (id: YakuId): string[] => Object.values(LANGUAGES).flatMap((say) => say.yakuSpellings(id))
  printedNames ??= Object.fromEntries(IDS.map((id) => [id, [id, ...namesOf(id)].join(', ')]))
  return [printedNames, numbers, winds, values, yaku]
})

const TRIPLET = String.raw`haku|hatsu|chun|(?:seat|round)-wind(?::.)?|[ESWN]`

/** Over the lexicon's meanings, in order. They leave names, counts and separators, each between spaces. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/ [-:x.](?= )|(?<= [ESWN]) wind/g, ''],
  [/ ((?:seat|round)-wind) (?:\( ([ESWN]) \)|([ESWN]))(?= )/g, ' $1:$2$3'],
  [/ ([ESWN]) (?:\( ((?:seat|round)-wind) \)|((?:seat|round)-wind))(?= )/g, ' $2$3:$1'],
  [/ dragon (?:\( (haku|hatsu|chun) \)|(haku|hatsu|chun))(?= )/g, ' $1$2'],
  [new RegExp(String.raw` yakuhai (?:\( (${TRIPLET}) \)|(${TRIPLET}))(?= )`, 'g'), ' $1$2'],
  [new RegExp(String.raw` (${TRIPLET}) \( yakuhai \)`, 'g'), ' $1'],
  // A name with its translation: `立直(リーチ)`.
  [/ (\S+) \( \1 \)/g, ' $1'],
  [/ double yakuman/g, ' 2 yakuman'],
  [/(?<!\d) yakuman/g, ' 1 yakuman'],
  [/ double (\S+)/g, ' $1 ( 2 )'],
  [/ no ([a-z]\S*)/g, ' $1 ( 0 )'],
  [/ (\S+) (?:none|no)(?= )/g, ' $1 ( 0 )'],
]

const PART =
  / \( (?<closed>\d\d?)(?: (?<unit>han|yakuman))? \)| (?<open>\d\d?)(?: (?<unit2>han|yakuman))?(?= )| (?<word>\S+)/g

function isName(word: string): boolean {
  return Object.hasOwn(YAKU_NAMES, word) || /^(?:yakuhai|dragon|(?:\w+-wind:)?[ESWN])$|&/.test(word)
}

interface Mention {
  /** Shorthand joins several with `&`. */
  readonly name: string
  han?: number
}

const isBonus = (name: string | undefined): boolean => BONUS_TILES.includes(name as YakuId)

/** Gives each count to its name: the one before it, unless it reads as `riichi 2 dora`. */
function mentionsIn(words: string): Mention[] | undefined {
  const parts = Array.from(words.matchAll(PART), ({ groups }) => groups!)
  const endsInName = parts.at(-1)?.word !== undefined
  const mentions: Mention[] = []
  let last: Mention | undefined
  let ahead: number | undefined
  for (const [index, { word, closed, open, unit, unit2 }] of parts.entries()) {
    if (word !== undefined) {
      if (!isName(word) && (ahead !== undefined || !',/+'.includes(word))) return undefined
      last = isName(word) ? { name: word, han: ahead } : undefined
      if (last) mentions.push(last)
      ahead = undefined
      continue
    }
    const han = Number(closed ?? open)
    const kind = unit ?? unit2
    if (ahead !== undefined) return undefined
    if (kind === 'yakuman' && !YAKU.some(({ id, yakuman }) => yakuman && id === last?.name)) return undefined
    const next = parts[index + 1]?.word
    const countsNext = !closed && !kind && endsInName && isBonus(next) && !isBonus(last?.name)
    if (last && !countsNext && (last.han === undefined || (last.han === han && !next))) last.han = han
    else ahead = han
  }
  return ahead === undefined && mentions.length > 0 ? mentions : undefined
}

function readItem(text: string): ClaimedYaku[] | undefined {
  const words = YAKU_WORDS.read(text)
  // `dora=2s` is an option that has strayed into the list.
  if (words === undefined || /=\s*\d+[mpsz]/i.test(text)) return undefined
  const rewritten = REWRITES.reduce((sofar, [pattern, plain]) => sofar.replace(pattern, plain), ` ${words} `)
  return mentionsIn(rewritten)?.flatMap(({ name, han }) => {
    // Each yaku of a shorthand has one han, so the first answers for the count.
    const [first, ...others] = name.split('&') as [ClaimedYaku['yaku'], ...ClaimedYaku['yaku'][]]
    return [
      { yaku: first, ...(han !== undefined && { han: han - others.length }) },
      ...others.map((yaku) => ({ yaku })),
    ]
  })
}

/** The item without its count or, where it lists several yaku, the one that can't be read. */
function culpritIn({ text, span }: Piece, names: readonly string[]): Piece {
  const uncounted = (piece: Piece): Piece => pieceOf(piece.text.replace(/(?<=\D)\d{1,2}$/, ''), piece.span.start)
  const cut = (pattern: RegExp): Piece[] =>
    Array.from(text.matchAll(pattern), (at) => pieceOf(at[0], span.start + at.index))
  const isUnknown = (piece: Piece): boolean => YAKU_WORDS.read(piece.text) === undefined
  const whole = uncounted({ text, span })
  if (whyNoYaku(whole.text) ?? nearest(whole.text, names)) return whole
  const unknown = cut(/[・/／]/.test(text) ? /[^・/／]+/g : /\S+/g).filter(isUnknown)
  return unknown.length === 1 ? uncounted(unknown[0]!) : whole
}

function whyNoYaku(text: string): string | undefined {
  const { expectations, unread } = readExpectations(text)
  const isValue = unread === '' && expectations.length > 0
  return whyUnclear(text, ['red', 'no-yaku-itself', 'local-yaku']) ?? (isValue ? 'Claim it with expect=.' : undefined)
}

function unknownYaku(item: Piece): Diagnostic {
  const spellings = YAKU_WORDS.entries().filter(([, meaning]) => isName(meaning))
  const names = [...IDS, ...spellings.map(([spelling]) => spelling.toLowerCase())]
  const culprit = culpritIn(item, names)
  const problem = `There is no yaku ${quote(culprit.text)}.`
  const why = whyNoYaku(culprit.text)
  if (why) return error('unknown-yaku', `${problem} ${why}`, culprit.span)
  const advice = 'List the yaku with commas, by id or name: yaku=riichi, pinfu, dora 2'
  return unknownWord('unknown-yaku', problem, culprit, names, advice)
}

export function readYakuList(value: Piece, problems: Diagnostic[]): ClaimedYaku[] | undefined {
  if (isNone(value.text)) return []
  const items = itemsOf(value)
  const list = items.map(({ text }) => readItem(text))
  const unknown = items.filter((_, index) => !list[index])
  problems.push(...unknown.slice(0, MOST_UNKNOWN).map(unknownYaku))
  return unknown.length === 0 ? (list as ClaimedYaku[][]).flat() : undefined
}

const DRAGONS: readonly YakuId[] = ['haku', 'hatsu', 'chun']
const VALUE_TRIPLETS: readonly YakuId[] = [...DRAGONS, 'seat-wind', 'round-wind']

/** The yaku that a wind's name, or `yakuhai`, may stand for. */
export function meanings(
  yaku: ClaimedYaku['yaku'],
  { seat = 'S', round = 'E', kita }: Situation,
): readonly YakuId[] | undefined {
  if (yaku === 'yakuhai') return VALUE_TRIPLETS
  if (yaku === 'dragon') return DRAGONS
  const [, role, wind] = /^(?:(.+):)?([ESWN])$/.exec(yaku) ?? []
  if (!wind) return undefined
  // With three players nobody sits North, and its name stands for the Norths set aside.
  const holders = { 'seat-wind': seat, 'round-wind': round, kita: kita && 'N' }
  return (['seat-wind', 'round-wind', 'kita'] as const).filter((id) => holders[id] === wind && (role ?? id) === id)
}
