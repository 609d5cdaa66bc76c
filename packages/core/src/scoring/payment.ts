import type { Limit, Payment } from '../types/score.ts'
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

function limitOf(base: number): Limit | undefined {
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
