// Scores a win of a record, and compares the result with the record's.
import { ruleset, score, type Score, type Situation, type Tile } from '@tilemark/core'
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
  /** Without the rules. */
  readonly situation: Situation
  readonly score: Score
  /** Whether the points and payments are the record's, as far as it gives them. */
  readonly paysAsStated: boolean
  /** The honba and sticks that were due to it, which a converted record may fail to pay. */
  readonly due: { readonly honba: number; readonly sticks: number }
}

function situationOf(round: Round, { stated, tile, circumstances }: PlayedWin, rules: Rules): Situation {
  const { deal, players } = round.table
  const { riichi, kita, melds } = players[stated.seat]!
  const { allowIppatsu, renhouValue, paoSuukantsu } = ruleset(rules)
  const unused = [!allowIppatsu && 'ippatsu', renhouValue === 'none' && 'renhou']
  const tsumo = stated.seat === stated.from
  const liable = liableSeat(melds, paoSuukantsu) ?? stated.pao
  const string = (tiles: readonly Tile[]): string | undefined => tileString(tiles) || undefined
  return {
    ...(tsumo ? { tsumo: tile } : { ron: tile, from: WINDS[stated.from] }),
    round: WINDS[deal.wind],
    seat: WINDS[stated.seat],
    ...Object.fromEntries(circumstances.filter((name) => !unused.includes(name)).map((name) => [name, true])),
    // A liable player who deals in pays it all, as any discarder does.
    pao: liable === undefined || liable === stated.from ? undefined : WINDS[liable],
    kita: kita || undefined,
    doraIndicator: string(round.indicators),
    // Records give the round's ura to a winner without riichi too.
    uraIndicator: riichi && string(stated.ura.slice(0, round.indicators.length)),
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
  const played = { ...situationOf(round, win, rules), ...due }
  const scored = (situation: Situation): ScoredWin => {
    const result = score(hand, { ...situation, ...rules })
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
  return round.wins
    .toSorted((one, other) => distance(one) - distance(other))
    .flatMap((win, index) => (isShown(win) ? [scoreWin(round, win, index === 0, rules)] : []))
}
