import { ref, shallowRef, type Ref } from 'vue'
import type { Answer } from './worker.ts'

interface Search {
  /** The latest answer. There is none until the index has loaded. */
  readonly answer: Ref<Answer | undefined>
  readonly failed: Ref<boolean>
  /** Loads the search at the first question, and again at the first one after a failure. */
  readonly ask: (query: string) => void
}

export function useSearch(): Search {
  const answer = shallowRef<Answer>()
  const failed = ref(false)
  let worker: Worker | undefined

  function fail(): void {
    worker?.terminate()
    worker = answer.value = undefined
    failed.value = true
  }

  function ask(query: string): void {
    failed.value = false
    if (!worker) {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
      worker.onerror = fail
      worker.onmessage = ({ data }: MessageEvent<Answer>) => (data.found ? (answer.value = data) : fail())
    }
    worker.postMessage(query)
  }

  return { answer, failed, ask }
}
