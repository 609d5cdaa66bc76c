// The seats that may win on the player's discard.
import { HandError, error } from '../diagnostics.ts'
import { letGoIn, orderIn } from '../game/passed.ts'
import { statedTable } from '../game/stated-table.ts'
import { badValue } from '../rules/check.ts'
import { hasMelds, meldsOf } from '../situation/others.ts'
import type { CountedPosition } from '../situation/position.ts'
import type { OtherSeat } from '../situation/setting.ts'
import { notInSanma } from '../situation/three-players.ts'
import { readWind } from '../situation/values.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { dangerOf, readyOf } from './chances.ts'
import { cluesOf } from './clues.ts'

export interface Threat {
  readonly seat: number
  readonly inRiichi: boolean
  /** Its chance of tenpai, which is 1 in riichi. */
  readonly ready: number
  /** By kind, the chance that it wins on that tile now, `ready` included. */
  readonly dealIn: readonly number[]
  /** Whether its one-shot chance is still open. */
  readonly ippatsu: boolean
}

/** The seats that `against` names, or nothing if it is not given. */
export function readAgainst(
  against: unknown,
  { setting }: CountedPosition,
  mistakes: Diagnostic[],
): number[] | undefined {
  if (against === undefined) return undefined
  if (!Array.isArray(against)) throw new HandError([badValue('against', against, 'a list of seats')])
  const seats = [...new Set(against.map((wind) => readWind(wind, { field: 'against', mistakes })))]
  if (seats.includes(setting.seat)) {
    mistakes.push(
      error('conflict', 'against', `against needs another seat than the player's own, ${WINDS[setting.seat]}.`),
    )
  }
  if (seats.includes(setting.rules.players)) mistakes.push(notInSanma('against', 'North seat'))
  return seats
}

function threatens(other: OtherSeat): boolean {
  return other.turnedAt.length > 0 || meldsOf(other).some(({ type }) => type !== 'closed-kan')
}

function hasIppatsu(position: CountedPosition, seat: number): boolean {
  const { hand, setting } = position
  const other = setting.others.find((stated) => stated.seat === seat)
  if (!other || !setting.rules.allowIppatsu || setting.afterCall) return false
  const { turnedAt, discards } = other
  // A river that is too short for the turn has gone on since.
  if (turnedAt[0] !== discards.length - 1 || discards.length < setting.turn - 1) return false
  const hasCalls = hand.melded.some(Boolean) || setting.others.some(hasMelds)
  return !hasCalls || !orderIn(position, statedTable(position)).interrupted[seat]
}

/** By default, the seats in riichi and those with calls on show. */
export function threatsOf(position: CountedPosition, against?: readonly number[]): Threat[] {
  const seats = against ?? position.setting.others.filter(threatens).map(({ seat }) => seat)
  const letGo = seats.length > 0 ? letGoIn(position) : []
  return seats.map((seat) => {
    const clues = cluesOf(position, seat, letGo[seat]!)
    const dealIn = dangerOf(clues).map((danger) => danger.dealIn)
    return { seat, inRiichi: clues.inRiichi, ready: readyOf(clues), dealIn, ippatsu: hasIppatsu(position, seat) }
  })
}
