import type { Aim } from './tap.ts'

/** All of the calculator's state at one moment. Undo also brings back where taps went. */
export interface Step extends Aim {
  /** The notation of the present question. */
  readonly body: string
  /** Options that are set, but that the present question can't have: `ron=2s | from=W` while discards are shown. */
  readonly aside: string
  /** The names of the options that the latest change to the hand or its situation has dropped. */
  readonly dropped: readonly string[]
}

export interface Timeline {
  readonly earlier: readonly Step[]
  readonly now: Step
  readonly undone: readonly Step[]
}

const MOST_STEPS = 200

export const BLANK: Step = { body: '', aside: '', winBy: 'ron', target: 'hand', takenOut: [], dropped: [] }
export const START: Timeline = { earlier: [], now: BLANK, undone: [] }

/** A timeline that a tab stored. Its steps may have only a body and a way of winning. */
export function revive({ earlier, now, undone }: Timeline): Timeline {
  const whole = (step: Step): Step => ({ ...BLANK, ...step })
  return { earlier: earlier.map(whole), now: whole(now), undone: undone.map(whole) }
}

export function advance(timeline: Timeline, step: Step): Timeline {
  const { earlier, now } = timeline
  if (step.body === now.body && step.aside === now.aside && step.winBy === now.winBy) return timeline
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
