// A win with no hand: its han and fu, its limit, or its yaku.
import { HandError, ruleset, settle, type ListedYakuId, type Settlement, type Value } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { readExpectations, type Expectation } from '../body/expectations.ts'
import { defineOption, type Reader } from '../body/option.ts'
import { pieceOf, type Piece } from '../body/outline.ts'
import { itemsOf } from '../body/values.ts'
import { meanings, readYakuList, type ClaimedYaku } from '../body/yaku-list.ts'
import { error, quote } from '../diagnostics.ts'
import { anyOf } from '../languages/spellings/lexicon.ts'
import { BONUS_TILES } from '../languages/yaku-names.ts'
import type { Diagnostic } from '../types.ts'
import { IN_RIICHI } from './game-options.ts'
import type { Position } from './position.ts'
import { TSUMO } from './situation-options.ts'

const COUNTED_YAKUMAN = 13
const OPEN = new RegExp(`^${anyOf('open')}$`)
const CLOSED = new RegExp(`^${anyOf('closed')}$`)
const BY_TSUMO: readonly string[] = ['menzen-tsumo', 'haitei', 'rinshan', 'tenhou', 'chiihou']
/** As in `3 han 30 fu mangan`. */
const MOST_WORDS = 5

/** The yaku are as written, since a wind's name means nothing until the seat is known. */
interface StatedValue extends Omit<Value, 'yaku'> {
  readonly list?: readonly ClaimedYaku[]
}

function partOf(expectation: Expectation): Value | undefined {
  const { about } = expectation
  if (about === 'han' || about === 'fu' || about === 'yakuman') return { [about]: expectation.value }
  if (about === 'limit') return { limit: expectation.limit }
  return about === 'counted-yakuman' ? { han: COUNTED_YAKUMAN, limit: 'yakuman' } : undefined
}

/** What a text says, if it is only han, fu, a limit, `open` or `closed`. */
function partsIn(text: string): Value[] | undefined {
  if (OPEN.test(fold(text)) || CLOSED.test(fold(text))) return [{ open: OPEN.test(fold(text)) }]
  const { expectations, unread } = readExpectations(text)
  const parts = expectations.map(partOf)
  return unread === '' && parts.length > 0 && parts.every((part) => part !== undefined) ? parts : undefined
}

/** One item between commas, such as `open honitsu` or `立直・ドラ2 40符`, as its yaku and what stands around them. */
function cutItem(item: Piece): { yaku?: Piece; parts: Value[] } {
  const whole = partsIn(item.text)
  if (whole) return { parts: whole }
  if (readYakuList(item, [])) return { yaku: item, parts: [] }
  const { text, span } = item
  const gaps = [...text.matchAll(/[\s・/／]+/g)]
  const last = gaps.slice(-MOST_WORDS).find(({ index }) => partsIn(text.slice(index + 1).trim()))
  const first =
    gaps[0] !== last && partsIn(text.slice(0, gaps[0]?.index))?.[0]?.open !== undefined ? gaps[0] : undefined
  const [start, end] = [first ? first.index + first[0].length : 0, last?.index ?? text.length]
  const around = [text.slice(0, first?.index ?? 0), text.slice(end + 1).trim()]
  return {
    yaku: pieceOf(text.slice(start, end), span.start + start),
    parts: around.flatMap((words) => partsIn(words) ?? []),
  }
}

function readList(value: Piece, problems: Diagnostic[]): StatedValue | undefined {
  const items = itemsOf(value).map(cutItem)
  const found: Diagnostic[] = []
  const list = items.flatMap(({ yaku }) => (yaku && readYakuList(yaku, found)) ?? [])
  // Beside its yaku, a counted yakuman may have more than 13 han.
  const parts = items.flatMap((item) => item.parts.map((part) => (part.limit ? { limit: part.limit } : part)))
  const fields = parts.flatMap((part) => Object.entries(part))
  const stated = Object.fromEntries(fields) as Omit<Value, 'yaku'>
  // A text with no yaku in it was hardly meant as a list.
  if (list.length === 0 && !found.some(({ fix }) => fix)) return undefined
  problems.push(...found.map((one) => ({ ...one, code: 'bad-value', message: one.message.replace('yaku=', 'value=') })))
  const isClear = fields.every(([field, part]) => stated[field as keyof typeof stated] === part)
  return found.length === 0 && isClear ? { ...stated, list } : undefined
}

/** With no yaku, `value=` may say only one thing: whatever else it said would go unchecked. */
const readValue: Reader<StatedValue> = (piece, _option, problems) => {
  const parts = partsIn(piece.text) ?? []
  const value = parts.reduce<Value>((sofar, part) => ({ ...sofar, ...part }), {})
  const isOne = parts.length === 1 || (parts.length === 2 && value.han !== undefined && value.fu !== undefined)
  if (isOne && value.open === undefined) return value.han === undefined ? value : { han: value.han, fu: value.fu }
  const known = problems.length
  const listed = readList(piece, problems)
  // In `mangan tsumo`, the tsumo is the way to win, and not the only yaku.
  const isManner =
    listed?.list?.length === 1 &&
    listed.list[0]!.yaku === 'menzen-tsumo' &&
    (listed.limit ?? listed.yakuman ?? (listed.han ?? 1) > 1)
  if ((listed && !isManner) || problems.length > known) return listed
  const message = `value= takes han and fu, a limit or a list of yaku, not ${quote(piece.text)}. Write value=3 han 30 fu, value=mangan or value=riichi, pinfu, dora 1, with dealer and tsumo as options of their own, and claim the points with expect=. A hand that nobody won is ryuukyoku=, nagashi= or chombo=.`
  problems.push(error('bad-value', message, piece.span))
  return undefined
}

export const VALUE = defineOption<StatedValue>({
  example: 'value=3 han 30 fu',
  summary: 'A win of this value or with these yaku, in place of a hand; by ron unless tsumo is set',
  read: readValue,
  plain: ({ han, fu, limit, yakuman, open, list = [] }) => {
    const counts = Object.entries({ han, fu, yakuman }).filter(([, count]) => count !== undefined)
    const yaku = list.map((one) => (one.han === undefined ? one.yaku : `${one.yaku} ${one.han}`))
    const worth = [counts.map(([unit, count]) => `${count} ${unit}`).join(' '), limit]
    return [...yaku, open !== undefined && (open ? 'open' : 'closed'), ...worth].filter(Boolean).join(', ')
  },
  expand: (given) => {
    const isTsumo = given.value.list?.some(({ yaku, han }) => BY_TSUMO.includes(yaku) && han !== 0)
    return isTsumo ? [given, { ...given, option: TSUMO, value: true, text: 'tsumo' }] : [given]
  },
})

function refuse(message: string): never {
  throw new HandError([{ severity: 'error', code: 'no-such-win', field: 'value', message }])
}

/** The list as the core takes it, with each wind as the yaku that it is for this seat. */
function yakuOf(list: readonly ClaimedYaku[], { situation }: Position): Value['yaku'] {
  const yaku: Partial<Record<ListedYakuId, number | true>> = {}
  const withNorths = { ...situation, kita: Number(ruleset(situation).players === 3) }
  for (const { yaku: name, han } of list.filter((one) => one.han !== 0)) {
    const ids: readonly ListedYakuId[] =
      name === 'yakuhai' || name === 'dragon' ? ['yakuhai'] : (meanings(name, withNorths) ?? [name as ListedYakuId])
    if (ids.length === 0)
      refuse(`The wind ${name.at(-1)} is no such yaku for this seat in this round. Check seat= and round=.`)
    if (ids.length === 2 && (han ?? 2) !== 2)
      refuse(`The wind ${name} is 2 han for this seat in this round. Leave its han out.`)
    for (const id of ids) {
      const isCounted = id === 'yakuhai' || BONUS_TILES.includes(id)
      if (yaku[id] && !isCounted) refuse(`${id} is listed twice. Remove one.`)
      yaku[id] = isCounted ? Number(yaku[id] ?? 0) + (han ?? 1) : (ids.length === 1 && han) || true
    }
  }
  return yaku
}

/** Throws the core's `HandError`. */
export function settleValue({ list, ...value }: StatedValue, position: Position): Settlement {
  const { situation, options } = position
  if (!list) return settle(value, situation)
  const isListed = options.get(IN_RIICHI)?.includes(situation.seat ?? 'S')
  return settle({ ...value, yaku: yakuOf(list, position) }, isListed ? { riichi: true, ...situation } : situation)
}
