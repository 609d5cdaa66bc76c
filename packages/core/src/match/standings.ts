// A game's final result: leftover sticks, places, and points with uma and oka.
import { HandError, error } from '../diagnostics.ts'
import { badValue } from '../rules/check.ts'
import { noDeltas } from '../scoring/deltas.ts'
import { STICK, totalMismatch, totalOf } from '../situation/scores.ts'
import { type Standing, placementOf, requireStanding } from '../table/placement.ts'
import type { Standings } from '../types/match.ts'
import type { Ruleset, Situation } from '../types/situation.ts'
import { isChanges, sum } from './read.ts'

/** JPML's uma, by how many players have the starting points or more. */
const FLOATING_UMA = [
  [8, 4, -4, -8],
  [12, -1, -3, -8],
  [8, 4, -4, -8],
  [8, 3, 1, -12],
  [0, 0, 0, 0],
]

/** The seats that hold one place, in the order of the first round. */
function holders(places: readonly number[], place: number, { roundNumber, rules }: Standing): number[] {
  const firstSeat = (seat: number): number => (seat + roundNumber + rules.players - 1) % rules.players
  return [...places.keys()].filter((seat) => places[seat] === place).sort((a, b) => firstSeat(a) - firstSeat(b))
}

function unsettled(what: string): HandError {
  const message = `${what} goes to whoever sat earlier in the first round. Give the round's number, as in round=S4.`
  return new HandError([error('unsettled-tie', 'scores', message)])
}

/** One player's part of some points. It is in whole hundreds, and the first of them takes what is left over. */
function partOf(points: number, seat: number, seats: readonly number[], { roundNumber }: Standing): number {
  const part = Math.floor(points / seats.length / 100) * 100
  const leftOver = points - part * seats.length
  if (leftOver !== 0 && roundNumber === 0) throw unsettled("What players who tie can't share evenly")
  return seat === seats[0] ? part + leftOver : part
}

function umaOf(scores: readonly number[], { uma, players, startPoints }: Ruleset): readonly number[] {
  const byPlace = uma === 'floating' ? FLOATING_UMA[scores.filter((score) => score >= startPoints).length]! : uma
  if (byPlace.length === players) return byPlace
  const example = players === 3 ? 'uma=15, 0, -15' : 'uma=15, 5, -5, -15'
  const message = `The uma is for ${byPlace.length} players, and ${players} play. Give one for each place, as in ${example}.`
  throw new HandError([error('no-uma', 'uma', message)])
}

function rounded(score: number, { rounding }: Ruleset): number {
  if (rounding === 'none') return score
  return Math.sign(score) * Math.floor((Math.abs(score) + (rounding === 'half-up' ? 500 : 499)) / 1000) * 1000
}

/**
 * The result of a game that ends on a situation's `scores` and `sticks`. `penalties` come off each seat's result.
 * @throws {HandError} also if the scores don't total what the players began with, or nothing settles a tie.
 */
export function standings(situation: Situation, penalties?: readonly number[]): Standings {
  const standing = requireStanding(situation)
  const { rules, sticks, roundNumber } = standing
  const lost = penalties ?? noDeltas(rules)
  if (!isChanges(lost, rules)) {
    throw new HandError([badValue('penalties', penalties, `a list of ${rules.players} whole numbers`)])
  }
  const total = totalOf(standing.scores, sticks)
  if (total !== rules.players * rules.startPoints) {
    throw new HandError([error('score-total', 'scores', totalMismatch(total, standing))])
  }
  const { places } = placementOf(standing, noDeltas(rules))
  if (rules.ties === 'seat-order' && roundNumber === 0 && new Set(places).size < places.length) throw unsettled('A tie')

  const leaders = holders(places, 1, standing)
  const takesSticks = (seat: number): boolean => rules.leftoverSticks === 'first' && leaders.includes(seat)
  const scores = standing.scores.map(
    (score, seat) => score + (takesSticks(seat) ? sticks * partOf(STICK, seat, leaders, standing) : 0),
  )
  const returned = rules.returnPoints || rules.startPoints
  const oka = rules.players * (returned - rules.startPoints)
  const uma = umaOf(standing.scores, rules).map((thousands) => Math.round(thousands * 1000))
  const bonuses = places.map((place, seat) => {
    const tied = holders(places, place, standing)
    return partOf(sum(uma.slice(place - 1, place - 1 + tied.length)) + (place === 1 ? oka : 0), seat, tied, standing)
  })
  const counted = scores.map((score) => rounded(score, rules))
  // First place makes up for the rounding, so that the points keep their total.
  const points = counted.map((score, seat) => {
    const correction = leaders.includes(seat) ? partOf(sum(scores) - sum(counted), seat, leaders, standing) : 0
    return (score + correction - returned + bonuses[seat]! - lost[seat]!) / 1000
  })
  return { scores, places, bonuses: bonuses.map((bonus) => bonus / 1000), points }
}
