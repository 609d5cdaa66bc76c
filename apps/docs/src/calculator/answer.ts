import { evaluateTags, summarize, toJson, type Diagnostic, type Evaluation } from '@tilemark/mjt'
import { readDraft, valueOf, withOption, without, writeDraft, type Draft } from './draft.ts'
import { FULL_HAND, heldOf, isComplete, type Held } from './hand.ts'

export interface Answer {
  /** What to do next. */
  readonly guidance?: string
  /** The result first, then the kans of an unfinished hand. */
  readonly views: readonly Evaluation[]
  readonly problems: readonly Diagnostic[]
  /** All of it in one line. */
  readonly summary: string
}

const isError = ({ severity }: Diagnostic): boolean => severity === 'error'

function evaluate(draft: Draft): Evaluation {
  return evaluateTags([{ body: writeDraft(draft), form: 'block' }])[0]!
}

function guidanceFor(held: Held): string | undefined {
  const missing = FULL_HAND - held.size
  if (held.size === 0) return 'Tap the tiles of your hand, or type them.'
  if (missing > 0) return `Add ${missing} more ${missing === 1 ? 'tile' : 'tiles'} to see the waits.`
  if (missing === 0) return 'Add the winning tile for a score, or a draw to compare discards.'
  return !held.last && isComplete(held) ? 'The hand is complete. Choose its winning tile.' : undefined
}

/** The view that fits a hand for which the body asks none. A short hand has waits too, once it has a shape. */
function viewFor({ size }: Held): string | undefined {
  if (size > FULL_HAND) return 'discards'
  return size % 3 === 1 && size > 1 ? 'waits' : undefined
}

function kansOf({ standalone }: Evaluation): Evaluation[] {
  const kans = evaluate(withOption(without(readDraft(standalone), ['caption']), 'show', 'kan'))
  return (toJson(kans).kans as unknown[] | undefined)?.length ? [kans] : []
}

/** What the calculator says about a body. */
export function answerTo(body: string): Answer {
  const written = readDraft(body)
  const draft = valueOf(written, 'show') === 'tiles' ? without(written, ['show']) : written
  const held = heldOf(draft)
  const asked = ['show', 'ron', 'tsumo', 'kan'].some((name) => valueOf(draft, name))
  // With tiles that make no hand, any view of a hand brings out the reason.
  const view = asked ? undefined : held ? viewFor(held) : 'waits'
  const result = evaluate(view ? withOption(draft, 'show', view) : draft)

  const partial = held !== undefined && !asked && held.size < FULL_HAND
  const problems = result.diagnostics.filter(
    ({ code }) => !(partial && ['wrong-tile-count', 'no-tiles'].includes(code)),
  )
  const error = problems.find(isError)
  const guidance = held && !asked && !error ? guidanceFor(held) : undefined
  const shown = (asked || view) && !result.diagnostics.some(isError)
  const unfinished = !partial && ['waits', 'discards'].includes(String(view ?? valueOf(draft, 'show')))
  const views = shown ? [result, ...(unfinished ? kansOf(result) : [])] : []
  const summary = error?.message ?? (shown && !partial ? summarize(result) : (guidance ?? ''))
  return { guidance, views, problems, summary }
}
