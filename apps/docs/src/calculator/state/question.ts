// What the user asks about a hand: a view, or whether a kan may be declared.
import type { Tile } from '@tilemark/core'
import type { ViewDescription } from '@tilemark/mjt'
import { bodyOf, hasError } from './aside.ts'
import { evaluate, KAN_FROM, omit, optionsWith, valueOf, withOption, without, type Draft } from './draft.ts'
import { heldOf, isComplete, isSameHand, isShort, isWin, withArrival, type WinBy } from './hand.ts'
import { isClaim } from './remarks.ts'
import { completed, isChosen, VIEWS, viewOf } from './view.ts'

/** These can be made of any hand, so they are offered only where an option chooses them. A kan has its own buttons. */
const FIT_ANY_HAND = ['tiles', 'river', 'table', 'kan']
const KAN_QUESTION = ['kan', KAN_FROM]

/** A view that can do without a hand, as the score can, is about a win. */
const isAboutWin = (view: unknown): boolean => VIEWS.some(({ name, needs }) => name === view && needs === 'nothing')

export function ask(form: Draft, view: string, winBy: WinBy): Draft {
  const held = heldOf(form)!
  const cleared = without(form, ['show', ...KAN_QUESTION])
  const asked = isAboutWin(view) && isComplete(held) ? withArrival(cleared, winBy) : cleared
  return viewOf(asked) === view ? asked : withOption(asked, 'show', view)
}

export function askKan(form: Draft, tile: Tile): Draft {
  return withOption(without(form, ['show', KAN_FROM]), 'kan', tile)
}

/** Whether the view can be made of all the hand's tiles. The waits of 14 tiles would leave the last one out. */
function fits(form: Draft, { name }: ViewDescription, winBy: WinBy): boolean {
  const asked = ask(omit(form, isClaim), name, winBy)
  const body = bodyOf(isAboutWin(name) ? asked : withArrival(asked, 'draw'), winBy)
  const evaluation = evaluate(completed(body))
  const draw = body.options.find((option) => option.name === 'draw')
  return (
    viewOf(body) === name &&
    !hasError(evaluation) &&
    !optionsWith('unused-option', evaluation).includes(draw?.text ?? '')
  )
}

/** The views to offer for a hand of 13 tiles or more: the usual one, and each other figure of mjt that fits. */
export function questionsFor(form: Draft, winBy: WinBy): string[] {
  const held = heldOf(form)
  if (!held || isShort(held)) return []
  const plain = without(form, ['show', ...KAN_QUESTION])
  const figures = VIEWS.filter(
    (view) => view.form === 'figure' && (!FIT_ANY_HAND.includes(view.name) || isChosen(view, plain)),
  )
  const usual = viewOf(plain)
  return figures.filter((view) => view.name === usual || fits(form, view, winBy)).map(({ name }) => name)
}

/** The question after an edit. A view is kept through a correction, but a new win shows its score. */
export function withoutStaleQuestion(before: Draft, after: Draft): Draft {
  if (isSameHand(before, after)) return after
  const [old, held, shown] = [heldOf(before), heldOf(after), valueOf(after, 'show')]
  const isNewWin = held && isWin(held) && !(old && isWin(old))
  // A link names even the usual view, which must still follow the tiles.
  const wasUsual = shown === viewOf(without(before, ['show']))
  const isStale =
    wasUsual || (isNewWin && !isAboutWin(shown)) || ['tiles', 'river', 'kan', 'problem'].includes(String(shown))
  return without(after, isStale ? ['show', ...KAN_QUESTION] : KAN_QUESTION)
}
