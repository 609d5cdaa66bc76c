// The form is all that the user has set. The body is the part of it that the present question can have, and the rest
// is set aside, so that looking at another question loses nothing.
import type { Evaluation } from '@tilemark/mjt'
import { evaluate, KAN_FROM, omit, optionsWith, readDraft, states, valueOf, without, type Draft } from './draft.ts'
import { heldOf, isFull, isWin, withArrival, type WinBy } from './hand.ts'
import { isClaim } from './remarks.ts'
import { CIRCUMSTANCES, seatOf } from './situation.ts'
import { completed, misfits } from './view.ts'

export function formOf(body: Draft, aside: string): Draft {
  const { options } = readDraft(`|${aside}`)
  // A winning tile that is set aside stands in the body as a draw.
  const isWinner = ({ name }: { name?: string }): boolean => name === 'ron' || name === 'tsumo'
  const rest = options.some(isWinner) ? without(body, ['draw']) : body
  return {
    ...rest,
    options: [...options.filter(isWinner), ...rest.options, ...options.filter((one) => !isWinner(one))],
  }
}

export function asideOf(form: Draft, body: Draft): string {
  const left = form.options.filter((option) => !body.options.includes(option))
  return left.map(({ text }) => text).join(' | ')
}

/** How the tile in question comes: from another player, or from the wall. Nothing where the question is what to discard. */
function wayOf(draft: Draft, winBy: WinBy): WinBy | undefined {
  const held = heldOf(draft)
  if (valueOf(draft, 'kan') || valueOf(draft, 'show') === 'kan') return valueOf(draft, KAN_FROM) ? 'ron' : 'tsumo'
  return held && isFull(held) && !isWin(held) ? undefined : winBy
}

function withoutUnfitCircumstances(draft: Draft, winBy: WinBy): Draft {
  const way = wayOf(draft, winBy)
  const unfit = CIRCUMSTANCES.filter(({ by }) => by && by !== way).map(({ name }) => name)
  const held = heldOf(draft)
  const mayWin = draft.subject === '' || !held || isWin(held)
  const hasDiscarder = mayWin && way === 'ron' && !states(draft, 'kan') && valueOf(draft, 'from') !== seatOf(draft)
  return without(draft, hasDiscarder ? unfit : [...unfit, 'from'])
}

export const hasError = ({ diagnostics }: Evaluation): boolean =>
  diagnostics.some(({ severity }) => severity === 'error')

/** The part of a form that its question can have. */
export function bodyOf(form: Draft, winBy: WinBy): Draft {
  const held = heldOf(form)
  const asksOfWin = held && isFull(held) && isWin(held) && (states(form, 'show') || states(form, 'kan'))
  // For most questions but the score, the winning tile has to be a draw.
  const tries = (asksOfWin ? [form, withArrival(form, 'draw')] : [form]).map((tried) => {
    const body = withoutUnfitCircumstances(tried, winBy)
    return { body, evaluation: evaluate(completed(omit(body, isClaim))) }
  })
  const fitting =
    tries.find(({ evaluation }) => !hasError(evaluation)) ?? tries.find(({ evaluation }) => !misfits(evaluation))
  if (!fitting && states(form, 'show')) return bodyOf(without(form, ['show']), winBy)
  const { body } = fitting ?? tries[0]!
  if (!body.options.some(isClaim)) return body
  const aboutOtherQuestions = optionsWith('nothing-to-check', evaluate(completed(body)))
  return omit(body, ({ text }) => aboutOtherQuestions.includes(text))
}
