import { WIND_NAMES } from '@tilemark/core'
import { states, textOf, valueOf, withOption, without, type Draft } from './draft.ts'
import { heldOf, isWin, withArrival, type WinBy } from './hand.ts'
import { rulesOf } from './rules.ts'

interface Circumstance {
  readonly name: string
  readonly label: string
  /** Set if it goes with only one way of winning. */
  readonly by?: WinBy
}

export const CIRCUMSTANCES: readonly Circumstance[] = [
  { name: 'riichi', label: 'Riichi' },
  { name: 'double-riichi', label: 'Double riichi' },
  { name: 'ippatsu', label: 'Ippatsu' },
  { name: 'houtei', label: 'Last discard', by: 'ron' },
  { name: 'chankan', label: 'Robbing a kan', by: 'ron' },
  { name: 'renhou', label: 'Renhou', by: 'ron' },
  { name: 'haitei', label: 'Last draw', by: 'tsumo' },
  { name: 'rinshan', label: 'After a kan', by: 'tsumo' },
  { name: 'tenhou', label: 'Tenhou', by: 'tsumo' },
  { name: 'chiihou', label: 'Chiihou', by: 'tsumo' },
]

export const DEFAULT_WINDS = { seat: 'S', round: 'E' } as const

/** The way of winning that a draft states, or that one of its circumstances implies. */
export function winByOf(draft: Draft): WinBy | undefined {
  const stated = (['ron', 'tsumo'] as const).find((by) => valueOf(draft, by))
  return stated ?? CIRCUMSTANCES.find(({ name, by }) => by && valueOf(draft, name))?.by
}

export function setWinBy(draft: Draft, winBy: WinBy): Draft {
  const held = heldOf(draft)
  if (held?.last) return isWin(held) ? withArrival(draft, winBy) : draft
  // With no winning tile, as beside `value=`, the way of winning is a flag.
  const hasFlag = ['ron', 'tsumo', 'value'].some((name) => states(draft, name))
  return hasFlag ? withOption(without(draft, ['ron']), 'tsumo', winBy === 'tsumo') : draft
}

/** The winds at this table, each with its name. */
export function windsOf(draft: Draft): [wind: string, name: string][] {
  return WIND_NAMES.slice(0, rulesOf(draft).players).map((name) => [name[0]!, name])
}

export const seatOf = (draft: Draft): string => (valueOf(draft, 'seat') as string | undefined) ?? DEFAULT_WINDS.seat

export function otherSeats(draft: Draft): [wind: string, name: string][] {
  return windsOf(draft).filter(([wind]) => wind !== seatOf(draft))
}

/** A round's number, as in `round=E3`, has no control, and stays. */
export function setRound(draft: Draft, wind: string): Draft {
  return withOption(draft, 'round', wind + textOf(draft, 'round').slice(1))
}

/** Keeps the three riichi switches in a state that can happen. */
export function setCircumstance(draft: Draft, name: string, on: boolean): Draft {
  const rival = on ? { riichi: 'double-riichi', 'double-riichi': 'riichi' }[name] : undefined
  const changed = withOption(without(draft, rival ? [rival] : []), name, on)
  if (!valueOf(changed, 'ippatsu') || valueOf(changed, 'riichi') || valueOf(changed, 'double-riichi')) return changed
  return name === 'ippatsu' ? withOption(changed, 'riichi', true) : without(changed, ['ippatsu'])
}

/** The controls show two winds, so a body that they made states both. */
export function stateWinds(draft: Draft): Draft {
  const unstated = Object.entries(DEFAULT_WINDS).filter(([name]) => !states(draft, name))
  return unstated.reduce((stated, [name, wind]) => withOption(stated, name, wind), draft)
}
