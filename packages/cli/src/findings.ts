import type { Problem } from '@tilemark/shared'
import type { Call } from './command.ts'
import type { Document, Refusal } from './input/document.ts'
import { annotate } from './terminal/annotations.ts'
import type { Output } from './terminal/output.ts'
import type { Progress } from './terminal/progress.ts'
import { tally, type Tally } from './terminal/tally.ts'

/** Gathers the problems of a run and prints them as they come. A config file's count once, however many pages it has. */
export class Findings {
  readonly totals: Tally = { errors: 0, warnings: 0 }
  /** The problems, kept only if there is no `out` to print them on. */
  readonly unprinted: Problem[] = []
  readonly #seen = new Set<string>()
  readonly #out: Output | undefined
  readonly #progress: Progress
  readonly #call: Call

  constructor(out: Output | undefined, progress: Progress, call: Call) {
    this.#out = out
    this.#progress = progress
    this.#call = call
  }

  async add(document: Document | Refusal): Promise<void> {
    if ('refused' in document) return this.take([document.refused])
    const fresh = document.configProblems.filter((problem) => !this.#seen.has(JSON.stringify(problem)))
    for (const problem of fresh) this.#seen.add(JSON.stringify(problem))
    await this.take(fresh)
    await this.take(document.problems, document.text)
  }

  async take(problems: readonly Problem[], source?: string): Promise<void> {
    if (problems.length === 0) return
    const { errors, warnings } = tally(problems)
    this.totals.errors += errors
    this.totals.warnings += warnings
    await this.#progress.clear()
    if (this.#out) {
      // The tables of characters' widths are slow to load, and most runs have no problem to show.
      const { describeProblems } = await import('./terminal/report.ts')
      for (const text of describeProblems(problems, source, this.#out)) await this.#out.write(text)
    } else for (const problem of problems) this.unprinted.push(problem)

    const { flags, env, stderr } = this.#call
    if (flags.has('github')) await (this.#out ?? stderr).write(annotate(problems, env.GITHUB_WORKSPACE ?? '.'))
  }
}
