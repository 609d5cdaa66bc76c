import { runInSlices } from '@tilemark/shared'

interface Job<Result> {
  readonly steps: Iterator<void, Result>
  /** False once the tag has changed, or has been drawn anew. */
  readonly isWanted: () => boolean
  finish(result: Result): void
}

let queue: Promise<unknown> = Promise.resolve()

function* withLayout<Result>(job: Job<Result>): Generator<void, void> {
  for (let isDone = false; !isDone;) {
    yield
    const step = job.steps.next()
    if (step.done) job.finish(step.value)
    isDone = step.done === true
    // Laying out a drawing takes longer than making it. Asking for a size does that now, within the slice.
    document.documentElement.getBoundingClientRect()
  }
}

/** Takes a job's steps a few at a time, after those of the jobs before it, and then finishes it. */
export function runLater<Result>(job: Job<Result>): void {
  queue = queue.then(() => runInSlices(withLayout(job), job.isWanted)).catch(reportError)
}

export function runNow<Result>(steps: Iterator<void, Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** Stands where a tag will be drawn. */
export function pendingElement(): Element {
  const element = document.createElement('span')
  element.className = 'mjt-pending'
  element.setAttribute('aria-busy', 'true')
  element.textContent = '…'
  return element
}
