// All that a real table adds to a search, worked out once as plain numbers.
import { threatsOf } from '../danger/threats.ts'
import { isIppatsuBroken } from '../game/passed.ts'
import { honbaPoints } from '../scoring/deltas.ts'
import { hasMelds } from '../situation/others.ts'
import type { CountedPosition } from '../situation/position.ts'
import { STICK } from '../situation/scores.ts'
import { inRiichi } from '../situation/setting.ts'
import { digitAt } from '../tiles/counts.ts'
import { IPPATSU_KEPT } from './figures.ts'
import { type Flow, flowOf } from './flow.ts'
import { type Folding, foldingLater } from './folding.ts'
import { RANKS } from './red-rank.ts'
import { type Rounds, turnOf } from './rounds.ts'
import { type Danger, dangerOf } from './stakes.ts'
import { type Delay, type Stance, type Standing, delayOf, stanceOf } from './stances.ts'
import type { Start } from './start.ts'

/** How riichi stands with the first hand. */
interface FirstRiichi {
  /** Whether the situation states it, and whether its stick is paid already. */
  readonly riichi: boolean
  readonly isLocked: boolean
  readonly han: number
  readonly oneShot: number
}

export interface Outlook extends Readonly<Record<Standing, Stance>> {
  readonly flow: Flow
  readonly danger: Danger
  readonly delay: Delay
  readonly shares: Rounds['shares']
  /** By the draws left. Absent if no seat threatens. */
  readonly folding: readonly Folding[] | undefined
  /** The honba and the sticks that a win collects, but for the player's own. */
  readonly pot: number
  readonly mayDeclare: boolean
  /** The chance that a riichi keeps its ippatsu for a round. */
  readonly oneShot: number
  readonly first: FirstRiichi
}

function firstRiichiOf(position: CountedPosition, discarding: boolean, oneShot: number): FirstRiichi {
  const { hand, setting } = position
  const riichi = inRiichi(setting)
  const isLocked = riichi && (!discarding || setting.turnedAt.length > 0)
  const isUnbroken =
    hand.melds.length === 0 && !setting.kita && !setting.others.some((seat) => hasMelds(seat) || seat.kita)
  const isFirstDiscard = discarding && turnOf(setting) === 1 && setting.discards.length === 0
  const isJustDeclared = setting.turnedAt[0] === setting.discards.length - 1
  // A discard in riichi ends the one-shot chance.
  const keepsOneShot = !discarding && (setting.ippatsu || (isJustDeclared && !isIppatsuBroken(position)))
  return {
    riichi,
    isLocked,
    han: setting.doubleRiichi || (isFirstDiscard && isUnbroken) ? 2 : 1,
    oneShot: !isLocked || keepsOneShot ? oneShot : 0,
  }
}

export function outlookOf(
  start: Omit<Start, 'outlook'>,
  rounds: Rounds,
  against: readonly number[] | undefined,
): Outlook {
  const { position, unseen } = start
  const { hand, setting } = position
  const { rules, scores, seat } = setting
  const threats = threatsOf(position, against)
  const oneShot = rules.allowIppatsu ? IPPATSU_KEPT : 0
  const first = firstRiichiOf(position, start.discarding, oneShot)
  const flow = flowOf({ position, threats, turn: turnOf(setting), unseen: start.wall, isLocked: first.isLocked })

  const drawn = flow.draw.map((chance, tile) => chance * digitAt(unseen[(tile / RANKS) | 0]!, tile % RANKS))
  const anyDraw = drawn.reduce((sum, chance) => sum + chance, 0) || 1
  const meanOf = (figures: readonly number[]): number =>
    drawn.reduce((sum, chance, tile) => sum + chance * figures[tile]!, 0) / anyDraw
  const meanDangers = threats.map((threat) => {
    const { risks, losses } = dangerOf([threat], setting)
    return { threat, risk: meanOf(risks), loss: meanOf(losses) }
  })
  const company = { setting, threats, rounds, meanDangers }
  const [building, danger] = [stanceOf('building', company), dangerOf(threats, setting)]

  // Each riichi on show has put down a stick, whether or not `sticks` says so.
  const othersSticks = setting.others.filter(({ turnedAt }) => turnedAt.length > 0).length
  const sticks = Math.max(othersSticks, setting.sticks - Number(first.isLocked))
  return {
    flow,
    danger,
    delay: delayOf(company),
    shares: rounds.shares,
    building,
    quiet: stanceOf('quiet', company),
    riichi: stanceOf('riichi', company),
    folding: threats.length > 0 ? foldingLater(start, { building, danger }) : undefined,
    pot: honbaPoints(setting) + STICK * sticks,
    mayDeclare: hand.closed && !(rules.bust && scores && scores[seat]! < STICK),
    oneShot,
    first,
  }
}
