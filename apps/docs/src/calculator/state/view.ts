// Which view a body gets.
import { describeViews, type Evaluation, type ViewDescription } from '@tilemark/mjt'
import { evaluate, readDraft, states, textOf, tilesOf, valueOf, withOption, writeDraft, type Draft } from './draft.ts'
import { heldOf, isFull, isShort, rackSize, type Held } from './hand.ts'

export const VIEWS: readonly ViewDescription[] = describeViews()

/** Odds need a turn. This one is never stored, since it would also count in the score, as against "Last draw". */
const USUAL_TURN = 6

export const isChosen = ({ chosenBy }: ViewDescription, draft: Draft): boolean =>
  chosenBy.some((name) => valueOf(draft, name))

export const misfits = ({ diagnostics }: Evaluation): boolean => diagnostics.some(({ code }) => code === 'view-misfit')

/** After `cut=` or `play=`, the hand is no longer the one that is written. */
function mustDiscard(draft: Draft, held: Held): boolean {
  if (!valueOf(draft, 'cut') && !valueOf(draft, 'play')) return isFull(held)
  return !misfits(evaluate(withOption(draft, 'show', 'discards')))
}

/** The view that a body states, or that its options choose. A bare picture asks nothing. */
export function askedView(draft: Draft): string | undefined {
  const shown = valueOf(draft, 'show') as string | undefined
  return shown && shown !== 'tiles' ? shown : VIEWS.find((view) => isChosen(view, draft))?.name
}

/** The view for a hand that asks none. A short hand has waits too, once it has a shape. */
function impliedView(draft: Draft): string | undefined {
  const held = heldOf(draft)
  if (valueOf(draft, 'partial')) return 'shape'
  // With tiles that make no hand, any view of a hand brings out the reason.
  if (!held) return 'waits'
  // The waits know no goal.
  const hasGoal = !['', 'none'].includes(textOf(draft, 'toward'))
  if (!isShort(held)) return mustDiscard(draft, held) ? 'discards' : hasGoal ? 'acceptance' : 'waits'
  return !held.last && rackSize(held) % 3 === 1 && rackSize(held) > 1 ? 'waits' : undefined
}

export function viewOf(draft: Draft): string | undefined {
  return askedView(draft) ?? impliedView(draft)
}

/** Whether its view has odds: always, or with an option that asks for them. */
export function showsOdds(draft: Draft): boolean {
  const view = askedView(draft)
  const takesOdds = VIEWS.some(({ name, options }) => name === view && options.includes('odds'))
  return (
    view === 'odds' ||
    (takesOdds && !!(valueOf(draft, 'odds') ?? (states(draft, 'detours') || valueOf(draft, 'alone'))))
  )
}

/** The turn after the player's discards, or that of the longest other river. */
function likelyTurn(draft: Draft): number {
  const others = ['east', 'south', 'west', 'north'].map((seat) => tilesOf(draft, `${seat}-discards`).length)
  const own = tilesOf(draft, 'discards').length
  return Math.max(USUAL_TURN, ...(own > 0 ? [own + 1] : others))
}

/** The draft with what the calculator assumes written out, so that a page or `mjt eval` gives the same result. */
export function completed(draft: Draft): Draft {
  const asked = askedView(draft)
  const knowsTime = states(draft, 'turn') || (states(draft, 'wall') && !valueOf(draft, 'alone'))
  if (showsOdds(draft) && !knowsTime) return withOption(draft, 'turn', likelyTurn(draft))
  const shown = valueOf(draft, 'show')
  // A `show=` that can't be read stays, for its error to be seen.
  const implied = asked || (states(draft, 'show') && !shown) ? undefined : impliedView(draft)
  return implied || shown === 'tiles' ? withOption(draft, 'show', implied ?? '') : draft
}

/** The same for a body, which stays as it was typed if it lacks nothing. */
export function withView(body: string): string {
  const draft = readDraft(body)
  const whole = completed(draft)
  return whole === draft ? body : writeDraft(whole)
}
