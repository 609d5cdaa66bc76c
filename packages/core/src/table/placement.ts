import { HandError, error } from '../diagnostics.ts'
import { badValue } from '../rules/check.ts'
import { readSituation } from '../situation/read.ts'
import type { Setting } from '../situation/setting.ts'
import { notInSanma } from '../situation/three-players.ts'
import { checkScoreCount } from '../situation/scores.ts'
import { orThrow } from '../rules/ruleset.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Situation } from '../types/situation.ts'
import type { Placement } from '../types/table.ts'

export interface Standing extends Setting {
  readonly scores: readonly number[]
}

/** Reads a situation for its seat, round and scores. Its tiles are left to the functions that take a hand. */
export function requireStanding(situation: Situation): Standing {
  return orThrow((mistakes) => {
    const setting = readSituation(situation, mistakes)
    if (mistakes.length === 0 && !setting.scores) {
      mistakes.push(error('no-scores', 'scores', 'Placement needs the scores, by seat from East.'))
    }
    checkScoreCount(setting, mistakes)
    if (setting.seat === setting.rules.players) mistakes.push(notInSanma('seat', 'North seat'))
    if (setting.roundNumber > setting.rules.players) mistakes.push(notInSanma('roundNumber', 'fourth round of a wind'))
    return setting as Standing
  })
}

/** The places after some changes. Where no round number settles a tie, it is shared. */
export function placementOf(
  { scores: before, seat, roundNumber, rules }: Standing,
  deltas: readonly number[],
): Placement {
  const scores = before.map((score, index) => score + deltas[index]!)
  const bySeat = rules.ties === 'seat-order' && roundNumber > 0
  // The deal moves on one seat a round, so East in round 2 sat South in round 1.
  const firstSeat = (index: number): number => (index + roundNumber - 1) % rules.players
  const isAhead = (a: number, b: number): boolean =>
    scores[a]! > scores[b]! || (bySeat && scores[a] === scores[b] && firstSeat(a) < firstSeat(b))
  const places = scores.map((_, index) => 1 + scores.filter((_, other) => isAhead(other, index)).length)
  return { scores, places, place: places[seat]! }
}

/** The seats that tie with the player, where it would take the round's number to place them. */
export function unsettledTies({ seat, roundNumber, rules }: Standing, { scores }: Placement): number[] {
  if (rules.ties === 'shared' || roundNumber > 0) return []
  return [...scores.keys()].filter((other) => other !== seat && scores[other] === scores[seat])
}

export function tieError(others: readonly number[]): HandError {
  const message =
    `The player ties with ${others.map((other) => WINDS[other]).join(' and ')}, and a tie goes to whoever sat earlier in ` +
    "the first round. Give the round's number, as in round=S4."
  return new HandError([error('unsettled-tie', 'scores', message)])
}

/**
 * The scores and places after each seat's change: the `deltas` of a win, or `notenPayments`. With none, as they stand.
 * @throws {HandError} also if the player's place rests on a tie that nothing settles.
 */
export function placement(situation: Situation, deltas?: readonly number[]): Placement {
  const standing = requireStanding(situation)
  const { players } = standing.rules
  const changes = deltas ?? Array<number>(players).fill(0)
  if (!Array.isArray(changes) || changes.length !== players || !changes.every(Number.isInteger)) {
    throw new HandError([badValue('deltas', deltas, `a list of ${players} whole numbers`)])
  }
  const after = placementOf(standing, changes)
  const ties = unsettledTies(standing, after)
  if (ties.length > 0) throw tieError(ties)
  return after
}
