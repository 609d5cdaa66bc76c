import { getCurrentScope, onScopeDispose, watch } from 'vue'

/** How long the page may go without answering the user, in milliseconds. */
const SLICE = 12

/**
 * Runs a long job on each value of `source`, in slices between the user's events. A new value drops the job on the last.
 * The job yields wherever it may be interrupted.
 */
export function watchInSlices<Value>(source: () => Value, job: (value: Value) => Iterator<void>): void {
  let timer: ReturnType<typeof setTimeout> | undefined

  function work(steps: Iterator<void>): void {
    const end = performance.now() + SLICE
    while (!steps.next().done) if (performance.now() > end) return void (timer = setTimeout(work, 0, steps))
  }

  function start(value: Value): void {
    clearTimeout(timer)
    timer = setTimeout(work, 0, job(value))
  }

  watch(source, start, { immediate: true })
  if (getCurrentScope()) onScopeDispose(() => clearTimeout(timer))
}
