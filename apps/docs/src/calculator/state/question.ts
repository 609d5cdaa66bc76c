// What the user asks about a hand: a view, or whether a kan may be declared.
import type { Tile } from '@tilemark/core'
import { readDraft, valueOf, withOption, without, writeDraft, type Draft } from './draft.ts'
import { heldOf, isComplete, isFull, isShort, isWin, rackSize, withHeld, type Held, type WinBy } from './hand.ts'
import { WIN_CIRCUMSTANCES } from './situation.ts'

export interface Question {
  readonly view: string
  readonly label: string
  /** Whether it can be asked of this hand, which has 13 tiles or more. */
  readonly fits: (held: Held) => boolean
}

const isWaiting = (held: Held): boolean => !isFull(held)

const QUESTIONS: readonly Question[] = [
  { view: 'score', label: 'Score', fits: (held) => isWin(held) || (held.last !== undefined && isComplete(held)) },
  { view: 'waits', label: 'Waits', fits: isWaiting },
  { view: 'discards', label: 'Discards', fits: isFull },
]

export function questionsFor(held: Held | undefined): Question[] {
  return held && !isShort(held) ? QUESTIONS.filter(({ fits }) => fits(held)) : []
}

/** The view that a body states, or that its options choose. A bare picture asks nothing. */
export function askedView(draft: Draft): string | undefined {
  const shown = valueOf(draft, 'show') as string | undefined
  if (shown && shown !== 'tiles') return shown
  if (valueOf(draft, 'ron') || valueOf(draft, 'tsumo')) return 'score'
  return valueOf(draft, 'kan') ? 'kan' : undefined
}

/** The view for a hand that asks none. A short hand has waits too, once it has a shape. */
function impliedView(held: Held | undefined): string | undefined {
  // With tiles that make no hand, any view of a hand brings out the reason.
  if (!held) return 'waits'
  if (isFull(held)) return 'discards'
  return !held.last && rackSize(held) % 3 === 1 && rackSize(held) > 1 ? 'waits' : undefined
}

export function viewOf(draft: Draft): string | undefined {
  return askedView(draft) ?? impliedView(heldOf(draft))
}

/** A body with its view written out, so that a page or `mjt eval` makes of it what the calculator does. */
export function withView(body: string): string {
  const draft = readDraft(body)
  const implied = askedView(draft) ? undefined : impliedView(heldOf(draft))
  return implied || valueOf(draft, 'show') === 'tiles' ? writeDraft(withOption(draft, 'show', implied ?? '')) : body
}

/** With a kan, `from=` names who discarded its tile, and so goes with it. */
function withoutKan(draft: Draft): Draft {
  return valueOf(draft, 'kan') ? without(draft, ['kan', 'from']) : draft
}

/** After the tiles change. A view is kept through a correction, and so is one that the calculator doesn't offer. */
export function dropStaleQuestion(draft: Draft): Draft {
  const [held, shown] = [heldOf(draft)!, valueOf(draft, 'show')]
  const question = QUESTIONS.find(({ view }) => view === shown)
  const stale = question
    ? isWin(held) || (!isShort(held) && !question.fits(held))
    : ['tiles', 'river', 'kan'].includes(String(shown))
  return withoutKan(stale ? without(draft, ['show']) : draft)
}

/** Only a score is about a winning tile. For any other question of 14 tiles, that tile is a draw. */
export function ask(draft: Draft, view: string, winBy: WinBy): Draft {
  const held = heldOf(draft)!
  const cleared = without(withoutKan(draft), view === 'score' ? ['show'] : ['show', ...WIN_CIRCUMSTANCES])
  const last = held.last && ({ ...held.last, by: view === 'score' ? winBy : 'draw' } as const)
  const asked = withHeld(cleared, { ...held, last })
  return viewOf(asked) === view ? asked : withOption(asked, 'show', view)
}

export function askKan(draft: Draft, tile: Tile): Draft {
  return withOption(without(draft, ['show', 'from']), 'kan', tile)
}
