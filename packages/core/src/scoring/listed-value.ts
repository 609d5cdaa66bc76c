// The han and fu that follow from a list of yaku, with no hand.
import { HandError, error } from '../diagnostics.ts'
import { badValue, isCount, isObject } from '../rules/check.ts'
import type { Setting } from '../situation/setting.ts'
import type { ListedYakuId, Value } from '../types/score.ts'
import { LIMIT_BASES, MANGAN_BASE, YAKUMAN_BASE, basePoints } from './payment.ts'
import { honourTriplets, whyNoSuchYaku } from './yaku-conflicts.ts'
import { ORDINARY, type Row, YAKUMAN } from './yaku.ts'

/** The han of these are their counts. */
const COUNTED: readonly ListedYakuId[] = ['yakuhai', 'dora', 'aka-dora', 'ura-dora', 'kita']
const MOST_COUNTED = 40

type Listed = NonNullable<Value['yaku']>

export interface ListedValue {
  readonly yaku: Partial<Record<ListedYakuId, number>>
  readonly han: number
  /** 0 where they are neither stated nor fixed by the yaku. */
  readonly fu: number
  readonly yakuman: number
  readonly base: number
}

function refuse(message: string): never {
  throw new HandError([error('no-such-win', 'value', message)])
}

function idsIn(listed: Listed): ListedYakuId[] {
  const known = [...COUNTED, ...[...ORDINARY, ...YAKUMAN].map(({ id }) => id)]
  const isEntry = ([id, han]: [string, unknown]): boolean =>
    known.includes(id as ListedYakuId) && (han === true || (isCount(han, MOST_COUNTED) && han > 0))
  if (isObject(listed) && Object.entries(listed).every(isEntry)) return Object.keys(listed) as ListedYakuId[]
  throw new HandError([badValue('yaku', listed, `yaku, each with true or its han from 1 to ${MOST_COUNTED}`)])
}

/** Whether the hand may be open, closed or either, by all that is stated. */
function statesOf(rows: readonly Row[], { yaku, open, fu }: Value, { tsumo, rules }: Setting): boolean[] {
  const isClosedOnly = (row: Row): boolean => row.open === null || (row.id === 'tanyao' && !rules.openTanyao)
  const hasHan = (row: Row, han: number | null): boolean => row.open !== row.closed && yaku![row.id] === han
  const wrong = rows.find((row) => ![true, row.closed, row.open].includes(yaku![row.id]!))
  if (wrong) refuse(`${wrong.id} is not ${yaku![wrong.id]} han. Leave its han out.`)
  const closedBy = rows.find((row) => isClosedOnly(row) || hasHan(row, row.closed))
  const openBy = rows.find((row) => hasHan(row, row.open))
  const whyClosed = closedBy
    ? `${closedBy.id}${isClosedOnly(closedBy) ? '' : ` with ${closedBy.closed} han`} needs a closed hand`
    : open === false && 'The hand is stated to be closed'
  const whyOpen = [
    open && 'it is stated to be open',
    openBy && `${openBy.id} with ${openBy.open} han needs an open one`,
    tsumo && !yaku!['menzen-tsumo'] && 'the list lacks the yaku tsumo, which every closed tsumo has',
    !tsumo && fu === 30 && !fixedFu(yaku!, tsumo) && 'a closed ron has 30 fu only with pinfu',
  ].find(Boolean)
  if (whyClosed && whyOpen) refuse(`${whyClosed}, but ${whyOpen}. Check the yaku.`)
  return whyClosed ? [false] : whyOpen ? [true] : [false, true]
}

function fixedFu(yaku: Listed, tsumo: boolean): number | undefined {
  if (yaku.chiitoitsu) return 25
  if (yaku.pinfu) return tsumo ? 20 : 30
  // Its four runs leave only a wait and a pair to earn fu.
  return yaku.ryanpeikou ? (tsumo ? 30 : 40) : undefined
}

/** No hand with these yaku has fewer fu, unless `fixedFu` has a figure for it. */
function leastFu(yaku: ListedValue['yaku'], open: boolean, setting: Setting): number {
  const honours = honourTriplets(Object.keys(yaku) as ListedYakuId[], yaku.yakuhai ?? 0, setting)
  const sets = Math.max(2, 4 * honours, yaku.sanankou ? 12 : 0, yaku.honroutou ? 16 : 0, yaku.sankantsu ? 24 : 0)
  return 10 * Math.ceil(((open || setting.tsumo ? 20 : 30) + sets) / 10)
}

/** The value of an open or of a closed hand. Its `base` is 0 if it rests on fu that are not known. */
function valueAs(open: boolean, rows: readonly Row[], value: Value, setting: Setting): ListedValue {
  const listed = value.yaku!
  const yaku: ListedValue['yaku'] = {}
  for (const row of rows) yaku[row.id] = open ? row.open! : row.closed
  for (const id of COUNTED) if (listed[id]) yaku[id] = Number(listed[id])
  const han = Object.values(yaku).reduce((sum, one) => sum + one, 0)
  const [fixed, least] = [fixedFu(listed, setting.tsumo), leastFu(yaku, open, setting)]
  const fu = value.fu ?? fixed ?? 0
  if (fixed && fu !== fixed) refuse(`These yaku have ${fixed} fu, not ${fu}. Leave the fu out.`)
  if (!fixed && fu > 0 && fu < least) refuse(`These yaku have at least ${least} fu, not ${fu}. Check the fu.`)
  const base = basePoints(han, fu || least, 0, setting.rules)
  // A stated mangan of 3 or 4 han says enough about its fu.
  const isMangan = !fu && han >= 3 && base < MANGAN_BASE && value.limit === 'mangan'
  return { yaku, han, fu, yakuman: 0, base: isMangan ? MANGAN_BASE : fu || base >= MANGAN_BASE ? base : 0 }
}

function asOrdinary(rows: readonly Row[], value: Value, setting: Setting): ListedValue {
  const listed = value.yaku!
  if (rows.length === 0 && !listed.yakuhai) refuse('Dora alone are no yaku. List the yaku too.')
  if (listed.renhou && Object.keys(listed).length > 1)
    refuse('renhou adds to nothing under these rules. List it alone, or leave it out.')
  // The yaku may allow the fu of an open hand alone.
  const states = statesOf(rows, value, setting)
  const fits = (open: boolean): boolean =>
    open || states.length === 1 || (value.fu ?? Infinity) >= leastFu(listed as never, open, setting)
  const all = states.filter(fits).map((open) => valueAs(open, rows, value, setting))
  const stated = [
    ...(value.limit ? [LIMIT_BASES[value.limit]] : []),
    ...(value.yakuman ? [value.yakuman * YAKUMAN_BASE] : []),
  ]
  const [one, other = one] = all.filter(
    ({ han, base }) => (value.han ?? han) === han && stated.every((points) => points === base),
  )
  if (!one) {
    const han = [...new Set(all.map((either) => either.han))].join(' or ')
    refuse(`These yaku are ${han} han, which doesn't fit the value beside them. Check the yaku, or leave that out.`)
  }
  if (one.han !== other!.han) {
    refuse(`These yaku are ${one.han} han in a closed hand, and ${other!.han} in an open one. Add "closed" or "open".`)
  }
  if (!one.base || !other!.base) {
    refuse(
      `These yaku are ${one.han} han, so the points depend on the fu. Add them, as in "${leastFu(other!.yaku, states.at(-1)!, setting)} fu".`,
    )
  }
  return one
}

function asYakuman(rows: readonly Row[], value: Value, { rules }: Setting): ListedValue {
  const yaku: ListedValue['yaku'] = {}
  for (const { id, closed, open } of rows) {
    const multiple = (yaku[id] = rules.doubleYakuman ? closed : 1)
    if (value.open && open === null) refuse(`${id} needs a closed hand, but it is stated to be open. Check the yaku.`)
    if (![true, multiple].includes(value.yaku![id]!))
      refuse(`${id} is ${multiple} yakuman under these rules. Leave its value out.`)
  }
  const multiples = Object.values(yaku)
  const held = rules.stackedYakuman ? multiples.reduce((sum, one) => sum + one) : Math.max(...multiples)
  const yakuman = Math.min(held, rules.maxYakuman)
  if (value.han !== undefined || (value.limit ?? 'yakuman') !== 'yakuman' || (value.yakuman ?? yakuman) !== yakuman) {
    refuse(`These yaku are paid ${yakuman} yakuman, which doesn't fit the value beside them. Leave that out.`)
  }
  return { yaku, han: 0, fu: 0, yakuman, base: basePoints(0, 0, yakuman, rules) }
}

/** Throws a `HandError` for a list that no win has, or that leaves the points open. */
export function listedValue(value: Value, setting: Setting): ListedValue {
  const ids = idsIn(value.yaku!)
  const isListed = ({ id }: Row): boolean => ids.includes(id)
  const yakuman = YAKUMAN.filter(
    (row) => isListed(row) && (row.id !== 'renhou' || setting.rules.renhouValue === 'yakuman'),
  )
  const why = whyNoSuchYaku(ids, Number(value.yaku!.yakuhai ?? 0), yakuman.length > 0, setting)
  if (why) refuse(why)
  return yakuman.length > 0 ? asYakuman(yakuman, value, setting) : asOrdinary(ORDINARY.filter(isListed), value, setting)
}
