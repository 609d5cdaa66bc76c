import { preparation, type Evaluation } from '@tilemark/mjt'

/** The editor gets its turn after this long. */
const SLICE_MS = 10

/** Runs a tag's search for odds, if it has one, while the editor stays responsive. Gives the tag with its verdict. */
export async function prepare(evaluation: Evaluation, isWanted: () => boolean = () => true): Promise<Evaluation> {
  let until = performance.now() + SLICE_MS
  for (const steps = preparation(evaluation); isWanted();) {
    const step = steps.next()
    if (step.done) return step.value
    if (performance.now() < until) continue
    await new Promise((resolve) => setTimeout(resolve))
    until = performance.now() + SLICE_MS
  }
  return evaluation
}
