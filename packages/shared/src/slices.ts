/** How long a page or a server may go without answering, in milliseconds. */
const SLICE_MS = 10

/** Jobs share the deadline, so that many short ones in a row take their turns too. */
let deadline = 0

/** Runs a job that yields wherever it may be interrupted, and lets other work in. A job no longer wanted gives nothing. */
export async function runInSlices<Result>(
  steps: Iterator<unknown, Result>,
  isWanted: () => boolean = () => true,
): Promise<Result | undefined> {
  while (isWanted()) {
    const step = steps.next()
    if (step.done) return step.value
    if (performance.now() < deadline) continue
    await new Promise((resolve) => setTimeout(resolve))
    deadline = performance.now() + SLICE_MS
  }
  return undefined
}
