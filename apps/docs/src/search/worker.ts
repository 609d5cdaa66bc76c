// The search runs in a worker. Unlike a module that failed to load, a new worker is fetched again.
import { SearchEngine } from './engine.ts'
import { INDEX_FILE, type IndexFile, type Section } from './index-file.ts'

/** `found` is absent if the index could not be loaded. */
export interface Answer {
  readonly query: string
  readonly found?: readonly Section[]
}

const engine = fetch(import.meta.env.BASE_URL + INDEX_FILE)
  .then(async (response) => new SearchEngine((await response.json()) as IndexFile))
  .catch(() => undefined)

async function answer(query: string): Promise<void> {
  postMessage({ query, found: (await engine)?.search(query) } satisfies Answer)
}

addEventListener('message', ({ data }: MessageEvent<string>) => void answer(data))
