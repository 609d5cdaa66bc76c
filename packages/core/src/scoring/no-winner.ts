// Payments for a hand that nobody won.
import { HandError } from '../diagnostics.ts'
import { badValue, isList } from '../rules/check.ts'
import { requireObject } from '../rules/ruleset.ts'
import { requirePosition } from '../situation/position.ts'
import { ruleset } from '../situation/read.ts'
import type { Setting } from '../situation/setting.ts'
import type { ChomboPenalty, NagashiMangan, NotenOptions, SeatOptions } from '../types/score.ts'
import type { Ruleset } from '../types/situation.ts'
import { noDeltas, tsumoDeltas } from './deltas.ts'
import { MANGAN_BASE, paymentOf } from './payment.ts'

/** Options for one seat are checked as the situation of any valid hand. */
function readSeat(options: SeatOptions | undefined): Setting {
  return requirePosition('1z', options).setting
}

/**
 * What nagashi mangan pays a seat, or nothing under rules without it.
 * @throws {HandError}
 */
export function nagashiMangan(options?: SeatOptions): NagashiMangan | undefined {
  const { seat, rules } = readSeat(options)
  if (!rules.nagashiMangan) return undefined
  return { ...paymentOf(MANGAN_BASE, seat === 0, true, rules), deltas: tsumoDeltas(MANGAN_BASE, seat, 0, rules) }
}

/**
 * Each seat's change at an exhaustive draw, from East on.
 * @throws {HandError}
 */
export function notenPayments(given: NotenOptions): number[] {
  requireObject(given, 'options', "{ tenpai: ['E'] }")
  const { tenpai, ...options } = given
  const rules = ruleset(options)
  if (!isList(tenpai)) throw new HandError([badValue('tenpai', tenpai, 'a list of seats')])
  const ready = new Set(tenpai.map((seat) => readSeat({ ...options, seat: seat ?? String(seat) }).seat))
  return notenDeltas(ready, rules)
}

export function notenDeltas(ready: ReadonlySet<number>, rules: Ruleset): number[] {
  return noDeltas(rules).map((_, seat) => notenDelta(ready.has(seat), ready.size, rules.players))
}

/** One seat's change at an exhaustive draw, when so many seats are `ready` in all. */
export function notenDelta(isReady: boolean, ready: number, players: number): number {
  const noten = players - ready
  const pot = 1000 * (players - 1)
  return noten && ready ? pot / (isReady ? ready : -noten) : 0
}

/**
 * What a chombo costs a seat.
 * @throws {HandError}
 */
export function chomboPenalty(options?: SeatOptions): ChomboPenalty {
  const { seat, rules } = readSeat(options)
  const points = rules.chomboPoints
  if (!rules.chomboMangan) return { points }
  return { points, deltas: tsumoDeltas(MANGAN_BASE, seat, 0, rules).map((delta) => -delta) }
}
