// The verdicts that rest on a search. They come after all else and are never cached, as one depends on the tags before it.
import { withCommas } from '@tilemark/shared'
import { error } from '../diagnostics.ts'
import { locate, type Example } from '../position/example.ts'
import { PAGE_BUDGET, PageBudget } from '../search/budget.ts'
import { finish } from '../search/search.ts'
import type { Diagnostic } from '../types.ts'
import type { SlowQuestion } from '../views/view.ts'
import { merge } from './merge.ts'
import { WORKING, type Evaluation, type Resolved, type Working } from './types.ts'

/** Those of each ruleset. */
function slowQuestionsOf({ [WORKING]: { result } }: Evaluation): SlowQuestion[] {
  return result?.answers.flatMap(({ answer }) => result.view.slow?.(answer) ?? []) ?? []
}

function* errorsOf(evaluation: Evaluation, example: Example, budget: PageBudget): Generator<void, Diagnostic[]> {
  const { view, answers } = evaluation[WORKING].result!
  const found: Diagnostic[][] = []
  for (const { answer } of answers) {
    const ofRuleset: Diagnostic[] = []
    for (const question of view.slow?.(answer) ?? []) {
      if (!(yield* budget.admit(question.search))) {
        const message = `The odds so far have used up the page's budget of ${withCommas(PAGE_BUDGET)} hands. Split the page, or write detours=0 for hands that are far from tenpai.`
        return [error('page-budget', message, example.tilesSpan)]
      }
      const errors = yield* question.checkBySearching()
      if (errors === 'refused') {
        yield* budget.count(question.search)
        return [locate({ ...question.search.outcome.refusal!, span: undefined }, example)]
      }
      ofRuleset.push(...errors)
    }
    found.push(ofRuleset)
  }
  const situations = answers.map(({ position }) => position.situation)
  return merge(situations, found)
}

function withoutResult(evaluation: Evaluation, deferred?: Working['deferred']): Evaluation {
  return { ...evaluation, [WORKING]: { display: evaluation[WORKING].display, deferred } }
}

/** Fills `settled` with the tags that search, in the page's order. It pauses only where a search must run. */
function* settle(page: readonly Resolved[], settled: Map<number, Evaluation>): Generator<void> {
  const budget = new PageBudget()
  for (const [index, { evaluation, example }] of page.entries()) {
    if (slowQuestionsOf(evaluation).length === 0) continue
    const errors = yield* errorsOf(evaluation, example!, budget)
    const diagnostics = [...evaluation.diagnostics, ...errors].sort((one, other) => one.span.start - other.span.start)
    settled.set(index, errors.length === 0 ? evaluation : { ...withoutResult(evaluation), diagnostics })
  }
}

/** A page's evaluations, with those verdicts. With `defers`, a tag whose verdict awaits a search gets it from `preparation`. */
export function withSearchVerdicts(page: readonly Resolved[], defers: boolean): Evaluation[] {
  const settled = new Map<number, Evaluation>()
  const steps = settle(page, settled)
  if (defers) steps.next()
  else finish(steps)
  function* awaited(index: number): Generator<void, Evaluation> {
    for (; !settled.has(index); steps.next()) yield
    return settled.get(index)!
  }
  return page.map(({ evaluation }, index) => {
    if (settled.has(index) || slowQuestionsOf(evaluation).length === 0) return settled.get(index) ?? evaluation
    return withoutResult(evaluation, () => awaited(index))
  })
}

/**
 * The slow part of drawing a tag, such as a search for odds, in steps of a few milliseconds. Drawing does it anyway; a
 * host that must stay responsive runs it first, between other work. The first step is empty, and a tag that is quick to
 * draw has none. It returns the evaluation to draw, which is another only where searches were deferred.
 */
export function* preparation(evaluation: Evaluation): Generator<void, Evaluation> {
  const { deferred } = evaluation[WORKING]
  const settled = deferred ? yield* deferred() : evaluation
  for (const { search } of slowQuestionsOf(settled)) yield* search.run()
  return settled
}
