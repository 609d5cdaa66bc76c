// Validates what a caller says of a game.
import { error } from '../diagnostics.ts'
import { badValue, isList } from '../rules/check.ts'
import { requireObject } from '../rules/ruleset.ts'
import { ruleset } from '../situation/read.ts'
import { notInSanma } from '../situation/three-players.ts'
import { readWind } from '../situation/values.ts'
import { type Standing, requireStanding } from '../table/placement.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { HandStart } from '../types/match.ts'
import type { Ruleset } from '../types/situation.ts'

/** What is not stated is as in a game's first hand. */
export function readStart(start: HandStart): Standing {
  requireObject(start, 'start', "{ round: 'E', roundNumber: 1 }")
  const { players, startPoints } = ruleset(start)
  const scores = start.scores ?? Array<number>(players).fill(startPoints)
  return requireStanding({ ...start, scores, roundNumber: start.roundNumber ?? 1 })
}

export function readSeat(value: unknown, field: string, { players }: Ruleset, mistakes: Diagnostic[]): number {
  const seat = readWind(value, { field, mistakes })
  if (seat === players) mistakes.push(notInSanma(field, 'North seat'))
  return seat
}

export function readSeats(value: unknown, field: string, rules: Ruleset, mistakes: Diagnostic[]): number[] {
  if (!isList(value)) {
    mistakes.push(badValue(field, value, 'a list of seats'))
    return []
  }
  const seats = Array.from(value, (seat) => readSeat(seat, field, rules, mistakes))
  if (new Set(seats).size < seats.length) mistakes.push(error('bad-value', field, `${field} names a seat twice.`))
  return seats
}

export function isChanges(value: unknown, { players }: Ruleset): value is readonly number[] {
  return isList(value) && value.length === players && Array.from(value).every(Number.isInteger)
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0)
