import { STICK } from '../situation/scores.ts'
import type { Setting } from '../situation/setting.ts'
import type { Ruleset } from '../types/situation.ts'
import { pointsOf, tsumoShare } from './payment.ts'

export function noDeltas(rules: Ruleset): number[] {
  return rules.players === 3 ? [0, 0, 0] : [0, 0, 0, 0]
}

/** Each seat's change when `seat` wins by tsumo, with `extra` more from each opponent. */
export function tsumoDeltas(base: number, seat: number, extra: number, rules: Ruleset): number[] {
  const deltas = noDeltas(rules)
  for (let payer = 0; payer < rules.players; payer++) {
    if (payer !== seat) pay(deltas, payer, seat, tsumoShare(base, seat === 0, payer === 0, rules) + extra)
  }
  return deltas
}

function pay(deltas: number[], payer: number, winner: number, points: number): void {
  deltas[payer]! -= points
  deltas[winner]! += points
}

/** What the winner gets for all honba. */
export function honbaPoints({ honba, rules }: Setting): number {
  return honba * rules.honbaPoints * (rules.players - 1)
}

/** What the winner gains in all. */
export function totalOf(points: number, setting: Setting): number {
  return points + honbaPoints(setting) + STICK * setting.sticks
}

/** Each seat's change for a tsumo, of whose base points the liable player answers for `liableBase`. */
function deltasByTsumo(base: number, liableBase: number, setting: Setting): number[] {
  const { seat, pao, rules } = setting
  const deltas = tsumoDeltas(base - liableBase, seat, liableBase ? 0 : setting.honba * rules.honbaPoints, rules)
  if (liableBase) pay(deltas, pao, seat, pointsOf(liableBase, seat === 0, true, rules) + honbaPoints(setting))
  deltas[seat]! += STICK * setting.sticks
  return deltas
}

/** The same for a ron, where the liable player pays half of that part. */
function deltasByRon(base: number, liableBase: number, setting: Setting): number[] {
  const { seat, from, pao, rules } = setting
  const deltas = noDeltas(rules)
  const liable = liableBase && pointsOf(liableBase, seat === 0, false, rules) / 2
  pay(deltas, from, seat, pointsOf(base, seat === 0, false, rules) - liable)
  if (liable) pay(deltas, pao, seat, liable)
  pay(deltas, liable && rules.paoHonba === 'liable' ? pao : from, seat, honbaPoints(setting))
  deltas[seat]! += STICK * setting.sticks
  return deltas
}

/** Each seat's change for either sort of win. */
export function deltasOf(base: number, liableBase: number, setting: Setting): number[] {
  return setting.tsumo ? deltasByTsumo(base, liableBase, setting) : deltasByRon(base, liableBase, setting)
}
