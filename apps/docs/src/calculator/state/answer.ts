import type { KanVerdict } from '@tilemark/core'
import { summarize, toJson, type Diagnostic, type Evaluation } from '@tilemark/mjt'
import { evaluate, readDraft, withOption, without, type Draft } from './draft.ts'
import { FULL_HAND, heldOf, isComplete, isFull, isShort, isWin, rackSize, type Held } from './hand.ts'
import { askedView, viewOf, withView } from './question.ts'
import { missingRedFives } from './supply.ts'

type Problem = Pick<Diagnostic, 'severity' | 'code' | 'message'>

export interface Answer {
  /** What to do next. */
  readonly guidance?: string
  readonly result?: Evaluation
  /** The kans that the hand has the tiles for. */
  readonly kans: readonly KanVerdict[]
  readonly problems: readonly Problem[]
  /** All of it in one line. For odds, this starts the search unless it has been run. */
  readonly summary: () => string
}

/** A hand that is still being entered has these, and they are no mistake yet. */
const UNFINISHED = ['wrong-tile-count', 'no-tiles']

const isError = ({ severity }: Problem): boolean => severity === 'error'

function guidanceFor(held: Held): string | undefined {
  const missing = FULL_HAND - rackSize(held)
  if (missing === FULL_HAND && !held.last) return 'Tap the tiles of your hand, or type them.'
  if (missing > 0) {
    const goal = !held.last ? 'see the waits' : isWin(held) ? 'see the score' : 'compare discards'
    return `Add ${missing} more ${missing === 1 ? 'tile' : 'tiles'} to ${goal}.`
  }
  if (!isFull(held)) return 'Add the winning tile for a score, or a draw to compare discards.'
  return !held.last && isComplete(held) ? 'The hand is complete. Choose its winning tile.' : undefined
}

function kansOf(draft: Draft): readonly KanVerdict[] {
  const { kans = [] } = toJson(evaluate(withOption(without(draft, ['kan', 'from']), 'show', 'kan')))
  return kans as readonly KanVerdict[]
}

/** A view whose short form is only tiles is named before them. */
function gistOf(result: Evaluation, draft: Draft): string {
  const summary = summarize(result)
  return /^\d+[mpsz]/.test(summary) ? `${viewOf(draft)}: ${summary}` : summary
}

/** What the calculator says about a body. */
export function answerTo(body: string): Answer {
  const draft = readDraft(body)
  const held = heldOf(draft)
  const evaluation = evaluate(readDraft(withView(body)))
  const short = held !== undefined && isShort(held)
  const problems: Problem[] = [
    // The form keeps its rules from one question to the next, whether or not each uses them.
    ...evaluation.diagnostics.filter(({ code }) => code !== 'unused-option' && !(short && UNFINISHED.includes(code))),
    ...(held ? missingRedFives(draft) : []).map(
      (message) => ({ severity: 'warning', code: 'no-red-five', message }) as const,
    ),
  ]
  const error = problems.find(isError)
  const result =
    (viewOf(draft) || draft.subject === '') && !evaluation.diagnostics.some(isError) ? evaluation : undefined
  // A shape, or a value with no tiles, is a whole question and no hand half entered.
  const whole = result !== undefined && (short ? viewOf(draft) !== 'waits' : askedView(draft) !== undefined)
  const guidance = held && !error && !whole ? guidanceFor(held) : undefined
  const gist = (): string | undefined =>
    result && (whole || !short || askedView(draft)) ? gistOf(result, draft) : guidance
  const kans = held && !short && !isWin(held) && !error ? kansOf(draft) : []
  return { guidance, result, kans, problems, summary: () => error?.message ?? gist() ?? '' }
}
