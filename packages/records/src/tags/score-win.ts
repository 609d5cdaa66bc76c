// Scores a win of a record, and compares the result with the record's.
import { ruleset, score, WINDS, writeTiles, type Ruleset, type Score, type Situation } from '@tilemark/core'
import type { Round } from '../game/round.ts'
import { liableSeat } from '../game/melds.ts'
import { seatsAfterDiscarder, type Rules, type StatedWin } from '../game/model.ts'
import { HIDDEN } from '../game/tiles.ts'
import type { PlayedWin } from '../game/win.ts'
import { handString } from './notation.ts'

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

/** Its fields are in the order of the tag's options. */
function situationOf(round: Round, win: PlayedWin, due: Bonus, rules: Ruleset): Situation {
  const { stated, tile, circumstances: is } = win
  const { deal } = round
  const { players } = round.table
  const { riichi, kita, melds } = players[stated.seat]!
  const tsumo = stated.seat === stated.from
  const liable = liableSeat(melds, rules.paoSuukantsu) ?? stated.pao
  const indicators = rules.kanDora ? round.table.indicators : round.table.indicators.slice(0, 1)
  return {
    tsumo: tsumo ? tile : undefined,
    ron: tsumo ? undefined : tile,
    from: tsumo ? undefined : WINDS[stated.from],
    round: WINDS[deal.wind],
    seat: WINDS[stated.seat],
    riichi: riichi === 'riichi',
    doubleRiichi: riichi === 'double-riichi',
    ippatsu: is.ippatsu && rules.allowIppatsu,
    rinshan: is.rinshan,
    chankan: is.chankan,
    haitei: is.haitei,
    houtei: is.houtei,
    tenhou: is.firstTurn && tsumo && stated.seat === 0,
    chiihou: is.firstTurn && tsumo && stated.seat > 0,
    renhou: is.firstTurn && !tsumo && rules.renhouValue !== 'none',
    // A liable player who deals in pays it all, as any discarder does.
    pao: liable === undefined || liable === stated.from ? undefined : WINDS[liable],
    kita: kita || undefined,
    doraIndicator: writeTiles(indicators),
    // Records give the round's ura to a winner without riichi too.
    uraIndicator: (riichi && rules.uraDora && writeTiles(stated.ura.slice(0, indicators.length))) || undefined,
    honba: due.honba,
    sticks: due.sticks,
  }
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
  const hand = handString(win.hand, table.players[stated.seat]!.melds)
  const due = { honba: isFirst ? round.deal.honba : 0, sticks: isFirst ? table.sticks : 0 }
  const played = Object.assign(situationOf(round, win, due, fields), rules)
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
