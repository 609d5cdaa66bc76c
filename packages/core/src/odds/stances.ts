// What the other seats do to the player in each round. It depends on how the player stands.
import type { Threat } from '../danger/threats.ts'
import { honbaPoints } from '../scoring/deltas.ts'
import { isInView, meldsOf } from '../situation/others.ts'
import type { Setting } from '../situation/setting.ts'
import {
  CLOSED_SEAT,
  ENDINGS,
  LATER_RIICHI,
  RON_COSTS,
  OPEN_HAND_STAYS,
  RIICHI_SEAT,
  TENPAI_AT_DRAW,
  TURNS_AHEAD_PER_CALL,
} from './figures.ts'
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

interface Ending {
  readonly byTurn: readonly number[]
  readonly tsumo: number
  readonly dealIn: number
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
  /** The mean danger of a draw to each threat: its chance, and that chance times the cost. */
  readonly meanDangers: readonly { readonly threat: Threat; readonly risk: number; readonly loss: number }[]
}

/** What one other seat does in a round at some turn. */
interface Pressure {
  /** The chances that it ends the hand, and that it does so off a discard whose danger is not counted by tile. */
  readonly ends: number
  readonly dealIn: number
  readonly loss: number
}

function pressureOf(seat: number, ending: Ending, { setting, threats }: Company): (turn: number) => Pressure {
  const threat = threats.find((one) => one.seat === seat)
  const ronValue = ronValueOf(seat, threat, setting)
  const tsumoCost = tsumoCostOf(seat, ronValue, setting)
  if (threat?.inRiichi) {
    const { tsumo, ron } = RIICHI_SEAT
    return () => ({ ends: tsumo + ron, dealIn: 0, loss: tsumo * tsumoCost })
  }
  const shown = setting.others.find((other) => other.seat === seat && isInView(other))
  const calls = shown ? meldsOf(shown).length : 0
  const share = (shown && calls === 0 ? CLOSED_SEAT : 1) / 3
  // As far as it is tenpai already, its waits are known, and `risk` has them.
  const [unaware, aware] = [ending.dealIn * (1 - (threat?.ready ?? 0)), ending.dealIn * (threat?.ready ?? 0)]
  return (turn) => {
    const pace = share * atTurn(ending.byTurn, turn + TURNS_AHEAD_PER_CALL * calls)
    const loss = pace * (ending.tsumo * tsumoCost + unaware * (ronValue + honbaPoints(setting)))
    return { ends: pace * (1 - aware), dealIn: pace * unaware, loss }
  }
}

export function stanceOf(standing: Standing, company: Company): Stance {
  const { setting, threats, rounds, meanDangers } = company
  const anyRiichi = standing === 'riichi' || threats.some(({ inRiichi }) => inRiichi)
  const { dealIn } = standing === 'building' ? ENDINGS.building : ENDINGS.quiet
  const ending = anyRiichi ? { ...ENDINGS.againstRiichi, dealIn } : ENDINGS[standing]
  const seats = [0, 1, 2, 3].filter((seat) => seat !== setting.seat && seat < setting.rules.players)
  const pressures = seats.map((seat) => pressureOf(seat, ending, company))
  const [lasts, losses, dealIns]: [number[], number[], number[]] = [[], [], []]
  for (const [left, share] of rounds.shares.entries()) {
    let [ends, loss, unaware] = [0, 0, 0]
    for (const pressure of pressures) {
      const round = pressure(rounds.made + rounds.draws - left)
      ends += round.ends
      loss += round.loss
      unaware += round.dealIn
    }
    lasts.push(1 - share * ends)
    losses.push(share * loss)
    dealIns.push(share * unaware)
  }

  const staysIn = ({ inRiichi }: Threat): number => (inRiichi || !anyRiichi ? 1 : OPEN_HAND_STAYS)
  let [passes, riskLoss] = [1, 0]
  for (const { threat, risk, loss } of meanDangers) {
    passes *= 1 - staysIn(threat) * risk
    riskLoss += staysIn(threat) * loss
  }
  const readyAtDraw = seats.map((seat) => {
    const threat = threats.find((one) => one.seat === seat)
    return Math.max(threat ? staysIn(threat) * threat.ready : 0, TENPAI_AT_DRAW[anyRiichi ? 'againstRiichi' : 'usual'])
  })
  return { lasts, losses, dealIns, risk: 1 - passes, riskLoss, atDraw: atDrawOf(standing !== 'building', readyAtDraw) }
}

/** What a tenpai loses by coming later: another seat may have declared riichi by then. */
export interface Delay {
  /** By the draws left, the chance that it deals in for that reason. */
  readonly risks: readonly number[]
  readonly cost: number
}

export function delayOf({ setting, threats, rounds }: Company): Delay {
  const isFirst = !threats.some(({ inRiichi }) => inRiichi)
  const risks = [0]
  for (let made = 0, none = 1; made < rounds.draws; made++) {
    none *= 1 - rounds.shares[rounds.draws - made]! * atTurn(LATER_RIICHI.byTurn, rounds.made + made)
    risks.unshift(isFirst ? LATER_RIICHI.dealIn * (1 - none) : 0)
  }
  return { risks, cost: RON_COSTS.riichi + honbaPoints(setting) }
}
