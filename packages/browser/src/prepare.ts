/** The page gets its turn after this long. */
const SLICE_MS = 10

interface Job {
  readonly steps: Iterator<void>
  /** False once the tag has changed, or has been drawn anew. */
  readonly isWanted: () => boolean
  readonly finish: () => void
}

const queue: Job[] = []

function work(): void {
  const until = performance.now() + SLICE_MS
  try {
    do {
      const job = queue.shift()!
      if (!job.isWanted()) continue
      if (job.steps.next().done) job.finish()
      else queue.unshift(job)
    } while (queue.length > 0 && performance.now() < until)
  } finally {
    if (queue.length > 0) setTimeout(work)
  }
}

/** Takes a tag's steps a few at a time, after those of the tags before it, and then finishes it. */
export function prepareLater(job: Job): void {
  if (queue.push(job) === 1) setTimeout(work)
}

/** Stands where a tag will be drawn. */
export function pendingElement(): Element {
  const element = document.createElement('span')
  element.className = 'mjt-pending'
  element.setAttribute('aria-busy', 'true')
  element.textContent = '…'
  return element
}
