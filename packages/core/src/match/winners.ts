// Who may win on one tile, and how they share the honba and the sticks.
import { error } from '../diagnostics.ts'
import { orThrow, requireObject } from '../rules/ruleset.ts'
import type { Standing } from '../table/placement.ts'
import { NONE } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { HandStart, WinnerShare, Winners } from '../types/match.ts'
import type { Ruleset } from '../types/situation.ts'
import { readSeat, readSeats, readStart } from './read.ts'

function whyNotWinners(seats: readonly number[], from: number, { multipleRon }: Ruleset): string | undefined {
  if (seats.length === 0) return 'A win needs a winner.'
  if (seats.includes(from)) return "A player can't win by ron on their own discard."
  if (seats.length === 1) return undefined
  if (from === NONE) return 'Only one player can win by tsumo.'
  if (multipleRon === 'head-bump') {
    return 'Under these rules only the first player after the discarder wins. For others, write multiple-ron=double.'
  }
  return seats.length > 2 && multipleRon === 'double'
    ? 'Under these rules three wins on one tile are an abortive draw. For others, write multiple-ron=triple.'
    : undefined
}

export function sharesOf({ honba, sticks, rules }: Standing, winners: Winners, mistakes: Diagnostic[]): WinnerShare[] {
  const seats = readSeats(winners.seats, 'seats', rules, mistakes)
  const from = winners.from === undefined ? NONE : readSeat(winners.from, 'from', rules, mistakes)
  const riichi = readSeats(winners.riichi ?? [], 'riichi', rules, mistakes)
  const why = mistakes.length === 0 && whyNotWinners(seats, from, rules)
  if (why) mistakes.push(error('impossible-ending', 'seats', why))

  const turnsAfterDiscarder = (seat: number): number => (seat - from + 4) % 4
  const [nearest, ...others] = [...seats].sort((a, b) => turnsAfterDiscarder(a) - turnsAfterDiscarder(b))
  const paysEach = rules.multipleRonBonus === 'each'
  const takeBack = others.filter((seat) => paysEach && riichi.includes(seat))
  return seats.map((seat) => ({
    seat: WINDS[seat]!,
    honba: seat === nearest || paysEach ? honba : 0,
    sticks: seat === nearest ? sticks + riichi.length - takeBack.length : Number(takeBack.includes(seat)),
  }))
}

/**
 * The honba and the sticks that each winner takes, in the order of `seats`.
 * @throws {HandError} also for more winners than the rules allow.
 */
export function winnerShares(start: HandStart, winners: Winners): WinnerShare[] {
  const standing = readStart(start)
  requireObject(winners, 'winners', "{ seats: ['S', 'W'], from: 'E' }")
  return orThrow((mistakes) => sharesOf(standing, winners, mistakes))
}
