// The goal that the hand is counted toward.
import { GOAL_YAKU } from '@tilemark/core'
import { YAKU_NAMES } from '@tilemark/mjt'
import { evaluate, optionsWith, withOption, without, type Draft } from './draft.ts'
import { heldOf, isWin } from './hand.ts'
import { completed } from './view.ts'

const OTHER_NAMES: Readonly<Record<string, string>> = { yakuhai: 'Yakuhai', dragon: 'Any dragon' }

const nameOf = (yaku: string): string => OTHER_NAMES[yaku] ?? YAKU_NAMES[yaku as keyof typeof YAKU_NAMES].romanized

/** The goals on offer, by group: each as `toward=` gives it, and its label. */
export const GOALS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  Shape: [
    ['good wait', 'A good wait'],
    ['standard', 'Four sets and a pair'],
  ],
  'Value by ron, at least': [
    ...[2000, 2600, 3900, 5200, 7700].map((points) => [`${points}`, points.toLocaleString('en')] as const),
    ['mangan', 'Mangan'],
    ['haneman', 'Haneman'],
    ['baiman', 'Baiman'],
  ],
  Yaku: GOAL_YAKU.map((yaku) => [yaku, nameOf(yaku)]),
}

/** Sets the goal, or with `''` takes it out. A view that knows no goal gives way to one that does. */
export function setGoal(form: Draft, goal: string): Draft {
  const aimed = withOption(form, 'toward', goal)
  const isIdle = optionsWith('unused-option', evaluate(completed(aimed))).includes(`toward=${goal}`)
  if (!isIdle) return aimed
  const held = heldOf(aimed)
  // A winning tile would choose the score. Under another view it stands as a draw.
  return held && isWin(held) ? withOption(aimed, 'show', 'discards') : without(aimed, ['show'])
}
