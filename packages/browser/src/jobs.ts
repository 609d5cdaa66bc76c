/** The page gets its turn after this long. */
const SLICE_MS = 10

interface Job<Result> {
  readonly steps: Iterator<void, Result>
  /** False once the tag has changed, or has been drawn anew. */
  readonly isWanted: () => boolean
  finish(result: Result): void
}

const queue: Job<unknown>[] = []
let isScheduled = false

function schedule(): void {
  if (!isScheduled && queue.length > 0) setTimeout(work)
  isScheduled = queue.length > 0
}

function work(): void {
  const until = performance.now() + SLICE_MS
  try {
    do {
      const job = queue.shift()!
      if (!job.isWanted()) continue
      const step = job.steps.next()
      if (step.done) job.finish(step.value)
      else queue.unshift(job)
      // Laying out a drawing takes longer than making it. Asking for a size does that now, within the slice.
      document.documentElement.getBoundingClientRect()
    } while (queue.length > 0 && performance.now() < until)
  } finally {
    isScheduled = false
    schedule()
  }
}

/** Takes a job's steps a few at a time, after those of the jobs before it, and then finishes it. */
export function runLater<Result>(job: Job<Result>): void {
  queue.push(job)
  schedule()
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
