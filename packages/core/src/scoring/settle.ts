// A win of a stated value, with no hand.
import { HandError, error, isError } from '../diagnostics.ts'
import { badValue, isObject, unknownField } from '../rules/check.ts'
import { readTable } from '../situation/position.ts'
import type { Setting } from '../situation/setting.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Settlement, Value } from '../types/score.ts'
import type { Ruleset, Situation } from '../types/situation.ts'
import { deltasOf, totalOf } from './deltas.ts'
import { noLiability } from './liability.ts'
import { LIMIT_BASES, basePoints, checkFu, checkValue, paymentOf } from './payment.ts'

const VALUE_FIELDS = ['han', 'fu', 'limit', 'yakuman']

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

function findMistakes(value: Value, { tsumo, rules }: Setting, mistakes: Diagnostic[]): void {
  const { han, fu, limit, yakuman } = value
  for (const field in value) if (!VALUE_FIELDS.includes(field)) mistakes.push(unknownField(field, VALUE_FIELDS))
  if ([han ?? fu, limit, yakuman].filter((stated) => stated !== undefined).length !== 1) {
    mistakes.push(error('bad-value', 'value', 'A value is han with fu, or a limit, or a number of yakuman. State one.'))
  } else if (limit !== undefined) {
    const limits = Object.keys(LIMIT_BASES)
    if (!limits.includes(limit)) mistakes.push(badValue('limit', limit, `one of ${limits.join(', ')}`))
  } else if (yakuman !== undefined) {
    const most = mostYakuman(rules)
    if (Number.isInteger(yakuman) && yakuman >= 1 && yakuman <= most) return
    mistakes.push(badValue('yakuman', yakuman, `${most > 1 ? `1 to ${most}` : '1'} under these rules`))
  } else if (fu === undefined && han! >= 1 && han! < 5) {
    mistakes.push(
      error('bad-value', 'fu', `Below 5 han the points depend on the fu. Write ${han} han 30 fu, or the like.`),
    )
  } else {
    const known = mistakes.length
    checkValue(han ?? 0, fu, 0, mistakes)
    if (fu !== undefined && han! >= 5) checkFu(fu, mistakes)
    const why = mistakes.length === known && whyNoWin(han!, fu ?? 0, tsumo)
    if (why) mistakes.push(error('no-such-win', 'fu', `No ${tsumo ? 'tsumo' : 'ron'} has ${han} han ${fu} fu. ${why}.`))
  }
}

/**
 * Settles a win of a stated value as `score` settles a hand. It is a ron unless the situation has `tsumo`.
 * @throws {HandError} also for han and fu that no win has.
 */
export function settle(value: Value, situation?: Situation): Settlement {
  const diagnostics: Diagnostic[] = []
  const setting = readTable(situation, diagnostics)?.setting
  if (!isObject(value)) diagnostics.push(badValue('value', value, 'an object, such as { han: 3, fu: 30 }'))
  else if (setting) findMistakes(value, setting, diagnostics)
  if (!setting || diagnostics.some(isError)) throw new HandError(diagnostics)

  const { han = 0, fu = 0, limit, yakuman = limit === 'yakuman' ? 1 : 0 } = value
  const { seat, tsumo, from, pao, rules } = setting
  const base = limit ? LIMIT_BASES[limit] : basePoints(han, fu, yakuman, rules)
  const payment = paymentOf(base, seat === 0, tsumo, rules)
  if (pao !== NONE && !yakuman) diagnostics.push(noLiability())
  const liable = pao !== NONE && yakuman ? base : 0
  const deltas = (tsumo || from !== NONE) && { deltas: deltasOf(base, liable, setting) }
  return {
    outcome: 'win',
    han,
    fu,
    yakuman,
    ...payment,
    total: totalOf(payment.points, setting),
    ...deltas,
    diagnostics,
  }
}
