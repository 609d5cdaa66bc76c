import { EvaluationCache, preparation, type Evaluation } from '@tilemark/mjt'

export const SEARCHING = 'Working out the odds…'

/** With it, evaluating never searches. A tag that needs a search is slow until `preparation` has run. */
export const deferringCache = (): EvaluationCache => new EvaluationCache({ deferSearches: true })

/** Whether drawing it now would start a search, as for odds. */
export function isSlow(evaluation: Evaluation): boolean {
  return !preparation(evaluation).next().done
}
