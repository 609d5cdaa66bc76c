// A record is untrusted, so each value is checked as it is taken.
import { quote, RecordError } from '../error.ts'
import type { FinalResult } from '../game/model.ts'

export type Fields = Readonly<Record<string, unknown>>

export function wrong(what: string, value: unknown): never {
  throw new RecordError(`The record has ${quote(value)} where ${what} should be.`)
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function fieldsOf(value: unknown, what: string): Fields {
  return isFields(value) ? value : wrong(what, value)
}

export function listOf(value: unknown, what: string): readonly unknown[] {
  return Array.isArray(value) ? value : wrong(what, value)
}

/** Some writers put numbers in quotes, as in `"+2000"`. */
export function wholeNumber(value: unknown, what: string, most = 999, least = 0): number {
  const number = typeof value === 'string' && /^[+-]?\d+$/.test(value) ? Number(value) : value
  const isInRange = typeof number === 'number' && Number.isInteger(number) && number >= least && number <= most
  return isInRange ? number : wrong(what, value)
}

export function pointsOf(value: unknown): number {
  return wholeNumber(value, 'points', 9_999_999, -9_999_999)
}

export function optional<T>(value: unknown, read: (value: unknown) => T): T | undefined {
  return value === undefined || value === null ? undefined : read(value)
}

/** Most formats number the chairs, which stay put as the deal goes round. This turns them into seats from East. */
export class Seating {
  readonly players: number
  readonly dealer: number

  constructor(players: number, dealer: unknown) {
    this.players = players
    this.dealer = wholeNumber(dealer, 'the dealer', players - 1)
  }

  seat(chair: unknown): number {
    return (wholeNumber(chair, 'a player', this.players - 1) - this.dealer + this.players) % this.players
  }

  /** A value for each seat. With three players, a fourth chair is empty. */
  each<T>(byChair: (chair: number) => T): T[] {
    const values: T[] = []
    for (let seat = 0; seat < this.players; seat++) values.push(byChair((this.dealer + seat) % this.players))
    return values
  }

  points(list: unknown): number[] {
    return this.each((chair) => pointsOf(listOf(list, "each player's points")[chair]))
  }

  /** For what only a match needs. A list that is absent, or has no number for some chair, is no fault of the record. */
  numbersIfAny(list: unknown): number[] | undefined {
    const values = Array.isArray(list) ? this.each((chair) => Number.parseFloat(String(list[chair]))) : [NaN]
    return values.every(Number.isFinite) ? values : undefined
  }

  final(scores: unknown, points?: unknown): FinalResult | undefined {
    const last = this.numbersIfAny(scores)
    return last && { scores: last, points: this.numbersIfAny(points) }
  }

  names(list: unknown): string[] {
    return this.each((chair) => (Array.isArray(list) && typeof list[chair] === 'string' ? list[chair] : ''))
  }
}
