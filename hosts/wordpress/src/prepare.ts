import { preparation, type Evaluation } from '@tilemark/mjt'

/** The editor gets its turn after this long. */
const SLICE_MS = 10

/** Does the slow part of drawing a tag, such as a search for odds, while the editor stays responsive. */
export async function prepare(evaluation: Evaluation, isWanted: () => boolean = () => true): Promise<void> {
  let until = performance.now() + SLICE_MS
  for (const steps = preparation(evaluation); isWanted() && !steps.next().done;) {
    if (performance.now() < until) continue
    await new Promise((resolve) => setTimeout(resolve))
    until = performance.now() + SLICE_MS
  }
}
