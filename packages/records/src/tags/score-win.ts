// Scores a win of a record, and compares the result with the record's.
import { ruleset, score, type Ruleset, type Score, type Situation } from '@tilemark/core'
import type { Round } from '../game/log.ts'
import { liableSeat } from '../game/melds.ts'
import type { Rules, StatedWin } from '../game/model.ts'
import { HIDDEN, WINDS } from '../game/tiles.ts'
import type { PlayedWin } from '../game/win.ts'
import { handString, tileString } from './notation.ts'

export interface ScoredWin {
  readonly round: Round
  readonly stated: StatedWin
  readonly hand: string
  /** With the rules. */
  readonly situation: Situation
  readonly score: Score
  /** Whether the points and payments are the record's, as far as it gives them. */
  readonly paysAsStated: boolean
  /** The honba and sticks that were due to it, which a converted record may fail to pay. */
  readonly due: { readonly honba: number; readonly sticks: number }
}

/** Its fields are in the order of the tag's options. */
function situationOf(round: Round, win: PlayedWin, due: ScoredWin['due'], rules: Ruleset): Situation {
  const { stated, tile, circumstances: is } = win
  const { deal, players } = round.table
  const { riichi, kita, melds } = players[stated.seat]!
  const tsumo = stated.seat === stated.from
  const liable = liableSeat(melds, rules.paoSuukantsu) ?? stated.pao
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
    doraIndicator: tileString(round.indicators),
    // Records give the round's ura to a winner without riichi too.
    uraIndicator: (riichi && tileString(stated.ura.slice(0, round.indicators.length))) || undefined,
    honba: due.honba,
    sticks: due.sticks,
  }
}

function isPaidAsStated(result: Score, { points, deltas }: StatedWin): boolean {
  const paid = deltas?.every((delta, seat) => delta === result.deltas?.[seat]) ?? true
  return result.outcome === 'win' && paid && (points ?? result.points) === result.points
}

function scoreWin(round: Round, win: PlayedWin, isFirst: boolean, rules: Rules): ScoredWin {
  const { stated } = win
  const { table } = round
  const hand = handString(win.hand, table.players[stated.seat]!.melds)
  const due = { honba: isFirst ? table.deal.honba : 0, sticks: isFirst ? table.sticks : 0 }
  const played = Object.assign(situationOf(round, win, due, ruleset(rules)), rules)
  const scored = (situation: Situation): ScoredWin => {
    const result = score(hand, situation)
    return { round, stated, hand, situation, score: result, paysAsStated: isPaidAsStated(result, stated), due }
  }
  const asPlayed = scored(played)
  if (asPlayed.paysAsStated || !stated.deltas) return asPlayed

  // The table may have had no pao, and converters lose sticks, or the first winner of a double ron.
  const sticks = stated.deltas.reduce((sum, delta) => sum + delta) / 1000
  const departures: Situation[] = [{ pao: undefined }, { sticks }, { sticks, honba: 0 }]
  return (
    departures.map((departure) => scored({ ...played, ...departure })).find((each) => each.paysAsStated) ?? asPlayed
  )
}

export function isShown({ hand, tile }: PlayedWin): boolean {
  return tile !== HIDDEN && !hand.includes(HIDDEN)
}

/** From the discarder on, since only the first of them takes the honba and sticks. */
export function scoreWins(round: Round, rules: Rules): ScoredWin[] {
  const distance = ({ stated }: PlayedWin): number => (stated.seat - stated.from + 4) % 4
  const wins = round.wins.length > 1 ? round.wins.toSorted((one, other) => distance(one) - distance(other)) : round.wins
  return wins.filter(isShown).map((win) => scoreWin(round, win, win === wins[0], rules))
}
