import { preparation, type Evaluation } from '@tilemark/mjt'
import { computed, shallowRef, type ComputedRef } from 'vue'
import { watchInSlices } from './slices.ts'

export const SEARCHING = 'Working out the odds…'

/** Whether drawing it now would start a search, as for odds. */
export function isSlow(evaluation: Evaluation): boolean {
  return !preparation(evaluation).next().done
}

/** Those of the evaluations that must not be drawn yet, since their searches are still running. */
export function useWaiting(evaluations: () => readonly Evaluation[]): ComputedRef<ReadonlySet<Evaluation>> {
  const slow = computed(() => new Set(evaluations().filter(isSlow)))
  const finished = shallowRef<ReadonlySet<Evaluation>>()
  watchInSlices(
    () => slow.value,
    function* (batch) {
      for (const evaluation of batch) yield* preparation(evaluation)
      if (batch.size > 0) finished.value = batch
    },
  )
  return computed(() => (finished.value === slow.value ? new Set() : slow.value))
}
