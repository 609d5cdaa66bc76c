// What the other seats do to the player in each round. It depends on how the player stands.
import type { Threat } from '../danger/threats.ts'
import { honbaPoints } from '../scoring/deltas.ts'
import type { Setting } from '../situation/setting.ts'
import { ENDINGS, OPEN_HAND_STAYS, QUIET_SEAT, READY_SEAT, TENPAI_AT_DRAW } from './table-figures.ts'
import type { Rounds } from './rounds.ts'
import { atDrawOf, ronValueOf, tsumoCostOf } from './stakes.ts'

/** A hand that is not tenpai, a quiet one that is, or one in riichi. */
export type Standing = 'building' | 'quiet' | 'riichi'

/** Each list is by the draws left. */
export interface Stance {
  /** The chance that the hand outlasts the others' turns, what they cost, and the chance of dealing in unawares. */
  readonly lasts: readonly number[]
  readonly losses: readonly number[]
  readonly dealIns: readonly number[]
  /** The chance that a draw which is thrown away deals in to a threat, and that chance times the cost. */
  readonly risk: number
  readonly riskLoss: number
  /** The mean noten payment. */
  readonly atDraw: number
}

/** A figure that is given for every fourth turn, at any turn. */
function atTurn(figures: readonly number[], turn: number): number {
  const place = Math.min(turn / 4, figures.length - 1)
  const below = Math.floor(place)
  return figures[below]! + (place - below) * ((figures[below + 1] ?? 0) - figures[below]!)
}

export interface Company {
  readonly setting: Setting
  readonly threats: readonly Threat[]
  readonly rounds: Rounds
  /** The mean danger of a draw to one threat: its chance, and that chance times the cost. */
  readonly meanDanger: (threat: Threat) => readonly [risk: number, loss: number]
}

export function stanceOf(standing: Standing, { setting, threats, rounds, meanDanger }: Company): Stance {
  const anyRiichi = standing === 'riichi' || threats.some(({ inRiichi }) => inRiichi)
  const { byTurn, tsumo } = anyRiichi ? ENDINGS.againstRiichi : ENDINGS[standing]
  const dealInShare = standing === 'building' ? ENDINGS.building.dealIn : ENDINGS.quiet.dealIn
  const honba = honbaPoints(setting)
  // Each sum is for one round: `known` from the seats that may be tenpai now, and `later` for each unit of `byTurn`.
  const [known, later] = [
    { ends: 0, loss: 0 },
    { ends: 0, loss: 0 },
  ]
  let [passes, riskLoss] = [1, 0]
  const readyAtDraw: number[] = []

  for (let seat = 0; seat < setting.rules.players; seat++) {
    if (seat === setting.seat) continue
    const threat = threats.find((one) => one.seat === seat)
    const stays = threat?.inRiichi || !anyRiichi ? 1 : OPEN_HAND_STAYS
    const ready = stays * (threat?.ready ?? 0)
    const ronValue = ronValueOf(seat, threat, setting)
    const tsumoCost = tsumoCostOf(seat, ronValue, setting)
    known.ends += ready * (READY_SEAT.tsumo + READY_SEAT.ron)
    known.loss += ready * READY_SEAT.tsumo * tsumoCost

    const isShown = setting.others.some((other) => other.seat === seat)
    const share = ((1 - ready) * (isShown ? QUIET_SEAT : 1)) / 3
    later.ends += share
    later.loss += share * (tsumo * tsumoCost + dealInShare * (ronValue + honba))

    const [risk, loss] = threat ? meanDanger(threat) : [0, 0]
    passes *= 1 - stays * risk
    riskLoss += stays * loss
    readyAtDraw.push(Math.max(ready, anyRiichi ? TENPAI_AT_DRAW.againstRiichi : TENPAI_AT_DRAW.usual))
  }

  const { draws, shares, made } = rounds
  const byDraws = (figure: (pace: number) => number): number[] =>
    shares.map((share, left) => share * figure(atTurn(byTurn, made + draws - left)))
  return {
    lasts: byDraws((pace) => known.ends + pace * later.ends).map((ends) => 1 - ends),
    losses: byDraws((pace) => known.loss + pace * later.loss),
    dealIns: byDraws((pace) => pace * later.ends * dealInShare),
    risk: 1 - passes,
    riskLoss,
    atDraw: atDrawOf(standing !== 'building', readyAtDraw),
  }
}
