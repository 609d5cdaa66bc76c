// Scores a win of a record, and compares the result with the record's.
import {
  ruleset,
  score,
  tableWin,
  WINDS,
  type Ruleset,
  type Score,
  type Situation,
  type TableWin,
} from '@tilemark/core'
import type { Round } from '../game/round.ts'
import { seatsAfterDiscarder, type Rules, type StatedWin } from '../game/model.ts'
import { HIDDEN } from '../game/tiles.ts'
import type { PlayedWin } from '../game/win.ts'

export interface ScoredWin {
  readonly round: Round
  readonly stated: StatedWin
  readonly hand: string
  /** With the rules. */
  readonly situation: Situation
  readonly score: Score
  /** Whether the points and payments are the record's, as far as it gives them. */
  readonly paysAsStated: boolean
  /** The honba and sticks that the rules give it. */
  readonly due: Bonus
  /** Those that the record pays it, unless the scores after the round show that it was paid its due. */
  readonly paid: Bonus
}

interface Bonus {
  readonly honba: number
  readonly sticks: number
}

interface Readings {
  readonly byRules: ScoredWin
  readonly byRecord: ScoredWin
}

/** The situation's fields are in the order of the tag's options. */
function playedOf({ table, deal }: Round, { stated, tile, hand }: PlayedWin, due: Bonus, rules: Ruleset): TableWin {
  const { seat, pao } = stated
  const isTsumo = seat === stated.from
  // The record may show a hidden hand, and its winning draw, only with the win.
  const players = table.players.with(seat, { ...table.players[seat]!, hand: isTsumo ? [...hand, tile] : hand })
  const last = isTsumo ? ({ type: 'draw', seat, tile } as const) : table.last
  const won = tableWin({ ...table, rules, players, last }, seat, stated.ura)
  const { tsumo, ron, from } = won.situation
  const situation = { tsumo, ron, from, round: WINDS[deal.wind], ...won.situation, ...due }
  if (pao !== undefined && pao !== stated.from) situation.pao ??= WINDS[pao]
  return { hand: won.hand, situation }
}

function isPaidAsStated(result: Score, { points, deltas }: StatedWin): boolean {
  const paid = deltas?.every((delta, seat) => delta === result.deltas?.[seat]) ?? true
  return result.outcome === 'win' && paid && (points ?? result.points) === result.points
}

/** With three players and no tsumo loss, Mahjong Soul states a tsumo's points without the shares that make up for it. */
function statedOf({ stated }: PlayedWin, { players, tsumoLoss }: Ruleset): StatedWin {
  const lacksShares = players === 3 && !tsumoLoss && stated.seat === stated.from && stated.deltas
  return lacksShares ? { ...stated, points: undefined } : stated
}

/** A win as the rules score it, and with the honba and sticks that the record pays. Mostly the two are one. */
function readingsOf(round: Round, win: PlayedWin, isFirst: boolean, rules: Rules): Readings {
  const { table } = round
  const fields = ruleset(rules)
  const stated = statedOf(win, fields)
  const due = { honba: isFirst ? round.deal.honba : 0, sticks: isFirst ? table.sticks : 0 }
  const { hand, situation: circumstances } = playedOf(round, win, due, fields)
  const played = Object.assign(circumstances, rules)
  const scored = (situation: Situation, paid = due): ScoredWin => {
    const result = score(hand, situation)
    return { round, stated, hand, situation, score: result, paysAsStated: isPaidAsStated(result, stated), due, paid }
  }
  const byRules = scored(played)
  if (byRules.paysAsStated || !stated.deltas) return { byRules, byRecord: byRules }
  const withoutPao = scored({ ...played, pao: undefined })
  if (withoutPao.paysAsStated) return { byRules: withoutPao, byRecord: withoutPao }

  // Converters lose a stick, add one for a riichi tile that was ronned, or pay a double ron's honba to both winners.
  const sticks = stated.deltas.reduce((sum, delta) => sum + delta) / 1000
  const byRecord = [round.deal.honba, 0]
    .map((honba) => scored({ ...played, honba, sticks }, { honba, sticks }))
    .find(({ paysAsStated }) => paysAsStated)
  if (!byRecord) return { byRules, byRecord: byRules }
  // The win's value is the record's, so only its payments are put right.
  return { byRules: { ...byRules, stated: { ...stated, deltas: byRules.score.deltas }, paysAsStated: true }, byRecord }
}

/** Whether some wins' payments lead from a round's scores to those that follow it. */
function leadsOn({ scores, scoresAfter, table }: Round, wins: readonly ScoredWin[]): boolean {
  const change = (seat: number): number =>
    wins.reduce((sum, win) => sum + (win.score.deltas?.[seat] ?? 0), table.players[seat]!.deposited ? -1000 : 0)
  return scores?.every((before, seat) => before + change(seat) === scoresAfter?.[seat]) ?? false
}

/**
 * The scores after the round decide between two readings. Without them, a win is never paid more than is due, since a
 * converter's surplus comes from nowhere. It may be paid less, since a typed record may be wrong in its deal instead.
 */
function settle(round: Round, readings: readonly Readings[]): ScoredWin[] {
  const byRules = readings.map((each) => each.byRules)
  if (readings.every((each) => each.byRecord === each.byRules) || leadsOn(round, byRules)) return byRules
  const byRecord = readings.map((each) => each.byRecord)
  if (leadsOn(round, byRecord)) return byRecord
  return byRecord.map((win, at) => {
    const { paid, due } = win
    const isOverpaid = paid.sticks > due.sticks || paid.honba > due.honba
    return isOverpaid ? { ...byRules[at]!, paid } : win
  })
}

export function isShown({ hand, tile }: PlayedWin): boolean {
  return tile !== HIDDEN && !hand.includes(HIDDEN)
}

/** From the discarder on, since only the first of them takes the honba and sticks. */
export function scoreWins(round: Round, rules: Rules): ScoredWin[] {
  const distance = ({ stated }: PlayedWin): number => seatsAfterDiscarder(stated)
  const wins = round.wins.length > 1 ? round.wins.toSorted((one, other) => distance(one) - distance(other)) : round.wins
  return settle(
    round,
    wins.filter(isShown).map((win) => readingsOf(round, win, win === wins[0], rules)),
  )
}
