import type { WinBy } from './hand.ts'

/** All of the calculator's state at one moment. */
export interface Step {
  readonly body: string
  /** It may be chosen before there is a winning tile to write it with. */
  readonly winBy: WinBy
}

export interface Timeline {
  readonly earlier: readonly Step[]
  readonly now: Step
  readonly undone: readonly Step[]
}

const MOST_STEPS = 200

export const START: Timeline = { earlier: [], now: { body: '', winBy: 'ron' }, undone: [] }

export function advance(timeline: Timeline, step: Step): Timeline {
  const { earlier, now } = timeline
  if (step.body === now.body && step.winBy === now.winBy) return timeline
  return { earlier: [...earlier, now].slice(-MOST_STEPS), now: step, undone: [] }
}

export function undo(timeline: Timeline): Timeline {
  const { earlier, now, undone } = timeline
  return earlier.length > 0
    ? { earlier: earlier.slice(0, -1), now: earlier.at(-1)!, undone: [now, ...undone] }
    : timeline
}

export function redo(timeline: Timeline): Timeline {
  const { earlier, now, undone } = timeline
  return undone.length > 0 ? { earlier: [...earlier, now], now: undone[0]!, undone: undone.slice(1) } : timeline
}
