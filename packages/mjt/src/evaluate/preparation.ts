import { slowQuestionsOf } from './searches.ts'
import type { Evaluation } from './types.ts'

/**
 * The slow part of drawing a tag, such as a search for odds, in steps of a few milliseconds. Drawing does it anyway; a
 * host that must stay responsive runs it first, between other work. The first step is empty, and a tag that is quick to
 * draw has none. It returns the evaluation to draw, which is another only where searches were deferred.
 */
export function* preparation(evaluation: Evaluation): Generator<void, Evaluation> {
  const settled = evaluation.deferred ? yield* evaluation.deferred() : evaluation
  for (const { search } of slowQuestionsOf(settled)) yield* search.run()
  return settled
}
