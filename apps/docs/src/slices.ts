import { runInSlices } from '@tilemark/shared'
import { watch, type WatchCallback } from 'vue'

/**
 * Runs a long job on each value of `source`, in slices between the user's events. A new value drops the job on the last.
 * The job yields wherever it may be interrupted.
 */
export function watchInSlices<Value>(source: () => Value, job: (value: Value) => Iterator<void>): void {
  const start: WatchCallback<Value> = (value, _, onCleanup) => {
    let isWanted = true
    onCleanup(() => (isWanted = false))
    const steps = job(value)
    setTimeout(() => void runInSlices(steps, () => isWanted))
  }
  watch(source, start, { immediate: true })
}
