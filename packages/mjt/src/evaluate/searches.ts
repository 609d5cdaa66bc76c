// The verdicts that rest on a search. They come after all else and are never cached, as one depends on the tags before it.
import { withCommas } from '@tilemark/shared'
import { error } from '../diagnostics.ts'
import { locate, type Example } from '../position/example.ts'
import { PAGE_BUDGET, PageBudget } from '../search/budget.ts'
import { finish } from '../search/search.ts'
import type { Diagnostic } from '../types.ts'
import type { SlowQuestion } from '../views/view.ts'
import { merge } from './merge.ts'
import type { Evaluation, Resolved } from './types.ts'

/** One for each ruleset, or none. */
export function slowQuestionsOf({ result }: Evaluation): SlowQuestion[] {
  return result?.answers.flatMap(({ answer }) => result.view.slow?.(answer) ?? []) ?? []
}

function* errorsOf(evaluation: Evaluation, example: Example, budget: PageBudget): Generator<void, Diagnostic[]> {
  const found: Diagnostic[][] = []
  for (const question of slowQuestionsOf(evaluation)) {
    if (!(yield* budget.admit(question.search))) {
      const message = `The odds before this tag have used up the page's budget of ${withCommas(PAGE_BUDGET)} hands. Split the page, or write detours=0 for hands that are far from tenpai.`
      return [error('page-budget', message, example.tilesSpan)]
    }
    const errors = yield* question.checkBySearching()
    if (errors === 'refused') {
      yield* budget.count(question.search)
      return [locate({ ...question.search.outcome.refusal!, span: undefined }, example)]
    }
    found.push(errors)
  }
  const situations = evaluation.result!.answers.map(({ position }) => position.situation)
  return merge(situations, found)
}

/** Fills `settled` with the tags that search, in the page's order. It pauses only where a search must run. */
function* settle(page: readonly Resolved[], settled: Map<number, Evaluation>): Generator<void> {
  const budget = new PageBudget()
  for (const [index, { evaluation, example }] of page.entries()) {
    if (slowQuestionsOf(evaluation).length === 0) continue
    const errors = yield* errorsOf(evaluation, example!, budget)
    const diagnostics = [...evaluation.diagnostics, ...errors].sort((one, other) => one.span.start - other.span.start)
    settled.set(index, errors.length === 0 ? evaluation : { ...evaluation, result: undefined, diagnostics })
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
    return { ...evaluation, result: undefined, deferred: () => awaited(index) }
  })
}
