import { furiten, shanten, tenpai, ukeire, type Furiten, type ImprovingTile } from '@tilemark/core'
import type { ResultJson, WaitJson } from '../../json.ts'
import { tileString } from '../../layout.ts'
import type { HandPosition } from '../../position/position.ts'
import { betweenTurns } from '../../position/situation.ts'
import { valuedWaits, type ValuedWait } from '../../position/waits.ts'
import { scoreFields } from '../../report/score-json.ts'

export interface Progress {
  readonly shanten: number
  readonly improving: readonly ImprovingTile[]
  readonly waits: readonly ValuedWait[]
  /** At an exhaustive draw, where some rules accept a wait that the player's own melds have used up. */
  readonly tenpai: boolean
  readonly furiten?: Furiten
}

function misfit({ hand, waiting }: HandPosition): string | undefined {
  if (waiting) return undefined
  return `This hand has ${hand.size} tiles, so it must discard before it waits. Name a discard with cut=, or write show=discards.`
}

function ask({ waiting, situation }: HandPosition): Progress {
  const [hand, quiet] = [waiting!, betweenTurns(situation)]
  return {
    waits: valuedWaits(hand, situation),
    shanten: shanten(hand, quiet),
    improving: ukeire(hand, quiet),
    tenpai: tenpai(hand, quiet),
    furiten: furiten(hand, quiet),
  }
}

export function waitFields({ ron, tsumo, ...wait }: ValuedWait): WaitJson {
  return { ...wait, ron: ron && scoreFields(ron), tsumo: tsumo && scoreFields(tsumo) }
}

function json(progress: Progress): ResultJson {
  return {
    shanten: progress.shanten,
    improving: tileString(progress.improving),
    waits: progress.waits.map(waitFields),
    furiten: progress.furiten,
  }
}

function suggest(progress: Progress): string[] {
  if (progress.shanten !== 0) return [`shanten=${progress.shanten}`]
  return [`waits=${tileString(progress.waits) || 'none'}`, ...(progress.furiten ? ['expect=furiten'] : [])]
}

/** What the views of a hand that waits for a tile share. They leave its new tile out. */
export const ABOUT_PROGRESS = {
  needs: 'hand',
  misfit,
  focus: (position: HandPosition): HandPosition => ({ ...position, discarding: undefined }),
  ask,
  json,
  suggest,
} as const
