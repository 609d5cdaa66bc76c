// What the user asks about a hand: a view, or whether a kan may be declared.
import type { Tile } from '@tilemark/core'
import { evaluate, readDraft, valueOf, withOption, without, writeDraft, type Draft } from './draft.ts'
import { heldOf, isComplete, isFull, isShort, isWin, rackSize, withHeld, type Held, type WinBy } from './hand.ts'
import { WIN_CIRCUMSTANCES } from './situation.ts'

export interface Question {
  readonly view: string
  readonly label: string
  /** Whether it can be asked of this hand, which has 13 tiles or more. */
  readonly fits: (draft: Draft, held: Held) => boolean
}

/** After `cut=` or `play=`, the hand is no longer the one that is written. */
function mustDiscard(draft: Draft, held: Held): boolean {
  if (!valueOf(draft, 'cut') && !valueOf(draft, 'play')) return isFull(held)
  return !evaluate(withOption(draft, 'show', 'discards')).diagnostics.some(({ code }) => code === 'view-misfit')
}

const isWaiting = (draft: Draft, held: Held): boolean => !mustDiscard(draft, held)

const QUESTIONS: readonly Question[] = [
  { view: 'score', label: 'Score', fits: (_, held) => isWin(held) || (held.last !== undefined && isComplete(held)) },
  { view: 'waits', label: 'Waits', fits: isWaiting },
  { view: 'acceptance', label: 'Acceptance', fits: isWaiting },
  { view: 'upgrades', label: 'Upgrades', fits: isWaiting },
  { view: 'discards', label: 'Discards', fits: mustDiscard },
  { view: 'odds', label: 'Odds', fits: mustDiscard },
]

/** Odds need a turn. The control and the figure both show this one until the user sets another. */
const USUAL_TURN = 6

/** The options that choose a view where there is no `show=`. The first view comes first. */
const CHOSEN_BY = {
  score: ['ron', 'tsumo', 'value'],
  waits: ['compare'],
  kan: ['kan'],
  problem: ['answer'],
  placement: ['ryuukyoku'],
  needs: ['place'],
  table: ['east-discards', 'south-discards', 'west-discards', 'north-discards'],
}

export const isOffered = (shown: unknown): boolean => QUESTIONS.some(({ view }) => view === shown)

export function questionsFor(draft: Draft): Question[] {
  const held = heldOf(draft)
  return held && !isShort(held) ? QUESTIONS.filter(({ fits }) => fits(draft, held)) : []
}

/** The view that a body states, or that its options choose. A bare picture asks nothing. */
export function askedView(draft: Draft): string | undefined {
  const shown = valueOf(draft, 'show') as string | undefined
  return shown && shown !== 'tiles'
    ? shown
    : Object.entries(CHOSEN_BY).find(([, names]) => names.some((name) => valueOf(draft, name)))?.[0]
}

/** The view for a hand that asks none. A short hand has waits too, once it has a shape. */
function impliedView(draft: Draft): string | undefined {
  const held = heldOf(draft)
  if (valueOf(draft, 'partial')) return 'shape'
  // With tiles that make no hand, any view of a hand brings out the reason.
  if (!held) return 'waits'
  if (!isShort(held)) return mustDiscard(draft, held) ? 'discards' : 'waits'
  return !held.last && rackSize(held) % 3 === 1 && rackSize(held) > 1 ? 'waits' : undefined
}

export function viewOf(draft: Draft): string | undefined {
  return askedView(draft) ?? impliedView(draft)
}

/** A body with its view written out, so that a page or `mjt eval` makes of it what the calculator does. */
export function withView(body: string): string {
  const draft = readDraft(body)
  const implied = askedView(draft) ? undefined : impliedView(draft)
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
    ? isWin(held) || (!isShort(held) && !question.fits(draft, held))
    : ['tiles', 'river', 'kan'].includes(String(shown))
  return withoutKan(stale ? without(draft, ['show']) : draft)
}

/** Only a score is about a winning tile. For any other question of 14 tiles, that tile is a draw. */
export function ask(draft: Draft, view: string, winBy: WinBy): Draft {
  const held = heldOf(draft)!
  const cleared = without(withoutKan(draft), view === 'score' ? ['show'] : ['show', ...WIN_CIRCUMSTANCES])
  const last = held.last && ({ ...held.last, by: view === 'score' ? winBy : 'draw' } as const)
  const placed = withHeld(cleared, { ...held, last })
  const asked = view === 'odds' && !valueOf(draft, 'turn') ? withOption(placed, 'turn', USUAL_TURN) : placed
  return viewOf(asked) === view ? asked : withOption(asked, 'show', view)
}

export function askKan(draft: Draft, tile: Tile): Draft {
  return withOption(without(draft, ['show', 'from']), 'kan', tile)
}

/** The body that sets this hand as a problem, if it has a tile to discard. */
export function problemOf(draft: Draft): string | undefined {
  if (!questionsFor(draft).some(({ view }) => view === 'discards')) return undefined
  return writeDraft(withOption(ask(draft, 'discards', 'ron'), 'show', 'problem'))
}
