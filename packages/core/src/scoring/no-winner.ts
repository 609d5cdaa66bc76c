// Payments for a hand that nobody won.
import { error } from '../diagnostics.ts'
import { badValue } from '../rules/check.ts'
import { orThrow, readRules } from '../rules/ruleset.ts'
import { type Setting, readSituation, readWind } from '../situation/read.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { ChomboPenalty, NagashiMangan, NotenOptions, SeatOptions } from '../types/score.ts'
import type { Ruleset } from '../types/situation.ts'
import { tsumoDeltas } from './deltas.ts'
import { MANGAN_BASE, paymentOf } from './payment.ts'

function checkSeat(field: string, seat: number, rules: Ruleset, mistakes: Diagnostic[]): void {
  if (seat >= rules.players) mistakes.push(error('not-in-sanma', field, 'Three-player rules have no North seat.'))
}

function readSeat(options: SeatOptions | undefined): Setting {
  return orThrow((mistakes) => {
    const setting = readSituation(options, mistakes)
    checkSeat('seat', setting.seat, setting.rules, mistakes)
    if (options?.dealer && setting.seat > 0) mistakes.push(error('conflict', 'dealer', 'dealer needs the East seat.'))
    return setting
  })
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
export function notenPayments(options: NotenOptions): number[] {
  return orThrow((mistakes) => {
    const rules = readRules(options, ['tenpai'], mistakes)
    const listed = Array.isArray(options.tenpai)
    if (!listed) mistakes.push(badValue('tenpai', options.tenpai, 'a list of seats'))
    const ready = new Set(listed ? options.tenpai.map((wind) => readWind('tenpai', wind, mistakes)) : [])
    checkSeat('tenpai', Math.max(...ready), rules, mistakes)
    const noten = rules.players - ready.size
    const pot = 1000 * (rules.players - 1)
    return Array.from({ length: rules.players }, (_, seat) =>
      noten && ready.size ? pot / (ready.has(seat) ? ready.size : -noten) : 0,
    )
  })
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
