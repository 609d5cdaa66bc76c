import type { OddsSearch } from './search.ts'

/** The hands that a page's odds may take, after which its new questions are refused. */
export const PAGE_BUDGET = 30_000_000
/** What a hand that is too far from tenpai counts as. It is an error anyway, so a page gets few of them. */
const COST_OF_REFUSAL = PAGE_BUDGET / 4
/** No question takes more: the searches that are small enough for a broader one, and two that reach the core's bound. */
const MOST_PER_QUESTION = 1_200_000

/**
 * Counts the hands of one page's searches, each once, and whether or not it was cached. So a page gets the same verdict
 * everywhere. A search is run for its count only when that could decide a verdict, which a short page never needs.
 */
export class PageBudget {
  #spent = 0
  readonly #admitted = new Map<string, OddsSearch>()
  readonly #uncounted: OddsSearch[] = []
  readonly #counted = new Set<string>();

  /** Whether a question may be searched: the page has asked it already, or those before it left some of the budget. */
  *admit(search: OddsSearch): Generator<void, boolean> {
    const first = this.#admitted.get(search.key)
    if (first) {
      search.follow(first)
      return true
    }
    while (this.#spent < PAGE_BUDGET && this.#spent + this.#uncounted.length * MOST_PER_QUESTION >= PAGE_BUDGET) {
      yield* this.count(this.#uncounted.shift()!)
    }
    if (this.#spent >= PAGE_BUDGET) return false
    this.#admitted.set(search.key, search)
    this.#uncounted.push(search)
    return true
  }

  /** Runs a search, and counts it. */
  *count(search: OddsSearch): Generator<void> {
    const { hands, refusal } = yield* search.run()
    for (const [key, count] of hands) {
      if (!this.#counted.has(key)) this.#spent += refusal ? COST_OF_REFUSAL : count
      this.#counted.add(key)
    }
  }
}
