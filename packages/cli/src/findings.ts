import type { Problem } from '@tilemark/mjt/host'
import type { Document, Refusal } from './input/document.ts'
import type { Output } from './terminal/output.ts'
import type { Progress } from './terminal/progress.ts'
import { describeProblems } from './terminal/report.ts'

/** Gathers the problems of a run and prints them as they come. A config file's count once, however many pages it has. */
export class Findings {
  readonly problems: Problem[] = []
  readonly #seen = new Set<string>()
  readonly #out: Output | undefined
  readonly #progress: Progress

  constructor(out: Output | undefined, progress: Progress) {
    this.#out = out
    this.#progress = progress
  }

  async add(document: Document | Refusal): Promise<void> {
    if ('refused' in document) return this.take([document.refused])
    const fresh = document.configProblems.filter((problem) => !this.#seen.has(JSON.stringify(problem)))
    for (const problem of fresh) this.#seen.add(JSON.stringify(problem))
    await this.take(fresh)
    await this.take(document.problems, document.text)
  }

  async take(problems: readonly Problem[], source?: string): Promise<void> {
    for (const problem of problems) this.problems.push(problem)
    if (!this.#out || problems.length === 0) return
    await this.#progress.clear()
    await this.#out.write(describeProblems(problems, source, this.#out))
  }
}
