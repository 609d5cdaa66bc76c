import { badValue, isCount } from '../rules/check.ts'
import { orThrow, readRules, requireObject } from '../rules/ruleset.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Limit, Payment, PaymentOptions } from '../types/score.ts'
import type { Ruleset } from '../types/situation.ts'

// Base points: what each non-dealer pays for a non-dealer's tsumo.
export const MANGAN_BASE = 2000
const HANEMAN_BASE = 3000
const BAIMAN_BASE = 4000
const SANBAIMAN_BASE = 6000
export const YAKUMAN_BASE = 8000
/** 4 han 30 fu, or 3 han 60 fu. */
const KIRIAGE_BASE = 1920

export const LIMIT_BASES: Readonly<Record<Limit, number>> = {
  mangan: MANGAN_BASE,
  haneman: HANEMAN_BASE,
  baiman: BAIMAN_BASE,
  sanbaiman: SANBAIMAN_BASE,
  yakuman: YAKUMAN_BASE,
}

export function basePoints(han: number, fu: number, yakuman: number, rules: Ruleset): number {
  if (yakuman) return yakuman * YAKUMAN_BASE
  if (han >= 13 && rules.countedYakuman) return YAKUMAN_BASE
  if (han >= 5) return han >= 11 ? SANBAIMAN_BASE : han >= 8 ? BAIMAN_BASE : han >= 6 ? HANEMAN_BASE : MANGAN_BASE
  const base = fu << (han + 2)
  return base >= (rules.kiriage ? KIRIAGE_BASE : MANGAN_BASE) ? MANGAN_BASE : base
}

export function limitOf(base: number): Limit | undefined {
  if (base >= YAKUMAN_BASE) return 'yakuman'
  if (base >= SANBAIMAN_BASE) return 'sanbaiman'
  if (base >= BAIMAN_BASE) return 'baiman'
  if (base >= HANEMAN_BASE) return 'haneman'
  return base >= MANGAN_BASE ? 'mangan' : undefined
}

function roundUp(points: number): number {
  return (((points + 99) / 100) | 0) * 100
}

/** What one player pays for a tsumo. A share is double if the dealer wins or pays. */
export function tsumoShare(base: number, dealerWins: boolean, dealerPays: boolean, rules: Ruleset): number {
  const plain = roundUp(dealerWins ? 2 * base : base)
  const ofAbsentSeat = rules.players === 3 && !rules.tsumoLoss ? roundUp(plain / 2) : 0
  return (dealerPays ? roundUp(2 * base) : plain) + ofAbsentSeat
}

/** From all payers together. */
export function pointsOf(base: number, dealer: boolean, tsumo: boolean, rules: Ruleset): number {
  if (!tsumo) return roundUp(base * (dealer ? 6 : 4))
  return tsumoShare(base, dealer, !dealer, rules) + (rules.players - 2) * tsumoShare(base, dealer, false, rules)
}

type Draft<T> = { -readonly [K in keyof T]: T[K] }

/** Adds the fields of a payment that not every one has. */
export function addDetails(
  payment: Draft<Payment>,
  base: number,
  dealer: boolean,
  tsumo: boolean,
  rules: Ruleset,
): void {
  if (base >= MANGAN_BASE) payment.limit = limitOf(base)
  if (tsumo) payment.fromNonDealer = tsumoShare(base, dealer, false, rules)
  if (tsumo && !dealer) payment.fromDealer = tsumoShare(base, false, true, rules)
}

export function paymentOf(base: number, dealer: boolean, tsumo: boolean, rules: Ruleset): Payment {
  const result = { points: pointsOf(base, dealer, tsumo, rules) }
  addDetails(result, base, dealer, tsumo, rules)
  return result
}

/** Adds what is wrong with han, fu and yakuman as numbers. */
export function checkValue(han: unknown, fu: unknown, yakuman: unknown, mistakes: Diagnostic[]): void {
  if (!isCount(yakuman, 6)) mistakes.push(badValue('yakuman', yakuman, '0 to 6'))
  else if (!isCount(han) || !(han || yakuman)) mistakes.push(badValue('han', han, 'a whole number from 1'))
  else if (!yakuman && han < 5) checkFu(fu, mistakes)
}

export function checkFu(fu: unknown, mistakes: Diagnostic[]): void {
  if (isCount(fu, 170) && fu >= 20 && (fu === 25 || fu % 10 === 0)) return
  mistakes.push(badValue('fu', fu, '25, or a multiple of 10 from 20 to 170'))
}

/**
 * What a number of han and fu, or of yakuman, pays.
 * @throws {HandError} for a value that no hand has.
 */
export function payment(options: PaymentOptions): Payment {
  requireObject(options, 'options', '{ han: 3, fu: 30 }')
  const { han = 0, fu = 0, yakuman = 0, dealer = false, tsumo = false } = options
  const rules = orThrow((mistakes) => {
    checkValue(han, fu, yakuman, mistakes)
    for (const [field, value] of Object.entries({ dealer, tsumo })) {
      if (typeof value !== 'boolean') mistakes.push(badValue(field, value, 'true or false'))
    }
    return readRules(options, ['han', 'fu', 'yakuman', 'dealer', 'tsumo'], mistakes)
  })
  return paymentOf(basePoints(han, fu, Math.min(yakuman, rules.maxYakuman), rules), dealer, tsumo, rules)
}
