// A win of a stated value, with no hand.
import { HandError, error, isError } from '../diagnostics.ts'
import { badValue, isCount, isObject, unknownField } from '../rules/check.ts'
import { orThrow, readRules, requireObject } from '../rules/ruleset.ts'
import { readHandless } from '../situation/position.ts'
import { readFlag } from '../situation/values.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Payment, PaymentOptions, Settlement, Value } from '../types/score.ts'
import type { Ruleset, Situation } from '../types/situation.ts'
import { deltasOf, totalOf } from './deltas.ts'
import { liableBase, noLiability } from './liability.ts'
import { listedValue } from './listed-value.ts'
import { basePoints, LIMIT_BASES, paymentOf } from './payment.ts'

const VALUE_FIELDS = ['han', 'fu', 'limit', 'yakuman', 'yaku', 'open']

/** Why no win has these han and fu, if none has. */
export function whyNoWin(han: number, fu: number, tsumo: boolean): string | undefined {
  if (fu === 20 && !tsumo) return 'Only pinfu by tsumo has 20 fu: a ron has 30 or more'
  if (fu === 20 && han < 2) return 'Only pinfu by tsumo has 20 fu, and that is 2 han'
  if (fu === 25 && han < 2) return 'Only seven pairs has 25 fu, and that is 2 han'
  if (fu === 25 && han < 3 && tsumo) return 'Only seven pairs has 25 fu, and by tsumo that is 3 han'
  return fu > 110 && han < 2 ? 'More than 110 fu need three kans, and those are 2 han' : undefined
}

function mostYakuman({ stackedYakuman, doubleYakuman, maxYakuman }: Ruleset): number {
  return stackedYakuman ? maxYakuman : Math.min(maxYakuman, doubleYakuman ? 2 : 1)
}

const isFu = (fu: unknown): boolean => isCount(fu, 170) && fu >= 20 && (fu === 25 || fu % 10 === 0)
const badFu = (fu: unknown): Diagnostic => badValue('fu', fu, '25, or a multiple of 10 from 20 to 170')

function checkHanAndFu({ han, fu }: Value, tsumo: boolean): Diagnostic | undefined {
  if (!isCount(han) || han === 0) return badValue('han', han ?? 0, 'a whole number from 1')
  if (fu === undefined) {
    const message = `Below 5 han the points depend on the fu. Write ${han} han 30 fu, or the like.`
    return han < 5 ? error('bad-value', 'fu', message) : undefined
  }
  if (!isFu(fu)) return badFu(fu)
  const why = whyNoWin(han, fu, tsumo)
  return why ? error('no-such-win', 'fu', `No ${tsumo ? 'tsumo' : 'ron'} has ${han} han ${fu} fu. ${why}.`) : undefined
}

/** The error for a value that no win has. */
function checkValue(value: Value, tsumo: boolean, rules: Ruleset): Diagnostic | undefined {
  const { han, fu, limit, yakuman, yaku, open } = value
  if (open !== undefined && (typeof open !== 'boolean' || yaku === undefined)) {
    return badValue('open', open, 'true or false, beside yaku')
  }
  // The rest is checked against the yaku.
  if (yaku !== undefined) return fu === undefined || isFu(fu) ? undefined : badFu(fu)
  if ([han ?? fu, limit, yakuman].filter((stated) => stated !== undefined).length !== 1) {
    return error('bad-value', 'value', 'A value is han with fu, or a limit, or a number of yakuman. State one.')
  }
  if (limit !== undefined) {
    const limits = Object.keys(LIMIT_BASES)
    return limits.includes(limit) ? undefined : badValue('limit', limit, `one of ${limits.join(', ')}`)
  }
  if (yakuman === undefined) return checkHanAndFu(value, tsumo)
  const most = mostYakuman(rules)
  if (isCount(yakuman, most) && yakuman > 0) return undefined
  return badValue('yakuman', yakuman, `${most > 1 ? `1 to ${most}` : '1'} under these rules`)
}

/**
 * What a number of han and fu, or of yakuman, pays.
 * @throws {HandError} for a value that no win has, as `settle` does.
 */
export function payment(options: PaymentOptions): Payment {
  requireObject(options, 'options', '{ han: 3, fu: 30 }')
  const { han = 0, fu = 0, yakuman = 0, dealer = false, tsumo = false } = options
  const rules = orThrow((mistakes) => {
    readFlag(dealer, { field: 'dealer', mistakes })
    readFlag(tsumo, { field: 'tsumo', mistakes })
    return readRules(options, ['han', 'fu', 'yakuman', 'dealer', 'tsumo'], mistakes)
  })
  // As in a result of `score`, 0 states nothing, and a yakuman may come with fu.
  const value = yakuman === 0 ? { han, fu: fu || undefined } : { han: han || undefined, yakuman }
  const mistake = checkValue(value, tsumo, rules)
  if (mistake) throw new HandError([mistake])
  return paymentOf(basePoints(han, fu, yakuman, rules), dealer, tsumo, rules)
}

/**
 * Settles a win of a stated value as `score` settles a hand. It is a ron unless the situation has `tsumo`.
 * @throws {HandError} also for han and fu or yaku that no win has, and for yaku that leave the points open.
 */
export function settle(value: Value, situation?: Situation): Settlement {
  const diagnostics: Diagnostic[] = []
  const setting = readHandless(situation, diagnostics)?.setting
  if (!isObject(value)) diagnostics.push(badValue('value', value, 'an object, such as { han: 3, fu: 30 }'))
  else if (setting) {
    for (const field in value) if (!VALUE_FIELDS.includes(field)) diagnostics.push(unknownField(field, VALUE_FIELDS))
    const mistake = checkValue(value, setting.tsumo, setting.rules)
    if (mistake) diagnostics.push(mistake)
  }
  if (!setting || diagnostics.some(isError)) throw new HandError(diagnostics)

  const listed = value.yaku === undefined ? undefined : listedValue(value, setting)
  const { han = 0, fu = 0, yakuman = value.limit === 'yakuman' ? 1 : 0 } = listed ?? value
  const { seat, tsumo, from, pao, rules } = setting
  const base = listed?.base ?? (value.limit ? LIMIT_BASES[value.limit] : basePoints(han, fu, yakuman, rules))
  const paid = paymentOf(base, seat === 0, tsumo, rules)
  if (pao !== NONE && !yakuman) diagnostics.push(noLiability())
  const liable = pao === NONE || !yakuman ? 0 : listed ? liableBase(setting, listed.yaku, base, diagnostics) : base
  const deltas = (tsumo || from !== NONE) && { deltas: deltasOf(base, liable, setting) }
  return {
    outcome: 'win',
    han,
    fu,
    yakuman,
    ...(listed && { yaku: listed.yaku }),
    ...paid,
    total: totalOf(paid.points, setting),
    ...deltas,
    diagnostics,
  }
}
