import {
  planOdds,
  type Hand,
  type OddsOptions,
  type OddsOutcome,
  type OddsPlan,
  type SearchResult,
} from '@tilemark/core'

const MOST_KEPT = 2000

/** A map that forgets what has gone unused for longest. */
class Latest<Value> {
  readonly #values = new Map<string, Value>()

  get(key: string): Value | undefined {
    const value = this.#values.get(key)
    return value && this.set(key, value)
  }

  set(key: string, value: Value): Value {
    this.#values.delete(key)
    if (this.#values.size >= MOST_KEPT) this.#values.delete(this.#values.keys().next().value!)
    this.#values.set(key, value)
    return value
  }
}

// Both outlive a page, so that drawing what was checked, or checking after a keystroke, searches nothing again.
const searches = /* @__PURE__ */ new Latest<OddsSearch>()
const results = /* @__PURE__ */ new Latest<SearchResult>()

/** The search that was last under way, which a later caller takes up. Its tables are large, so only one is kept. */
let underWay: { readonly search: OddsSearch; readonly steps: Iterator<void, OddsOutcome | undefined> } | undefined

/** One question for the core's odds. It is searched when its outcome is first needed, and never again. */
export class OddsSearch {
  readonly #plan: OddsPlan
  #outline: OddsOutcome | undefined
  #outcome: OddsOutcome | undefined
  #first: OddsSearch = this

  private constructor(plan: OddsPlan) {
    this.#plan = plan
  }

  /** @throws {HandError} for a mistake in the question. */
  static of(hand: Hand, options: OddsOptions): OddsSearch {
    const plan = planOdds(hand, options)
    return searches.get(plan.key) ?? searches.set(plan.key, new OddsSearch(plan))
  }

  get key(): string {
    return this.#plan.key
  }

  /** Its rows and mistakes with no draws left, which take no search. */
  get outline(): OddsOutcome {
    return (this.#outline ??= this.#plan.outline())
  }

  get outcome(): OddsOutcome {
    return finish(this.run())
  }

  /** Takes its outcome from an earlier one with the same key, which a very long page has pushed out of `searches`. */
  follow(first: OddsSearch): void {
    while (first.#first !== first) first = first.#first
    this.#first = first
  }

  /** Searches in short steps. It pauses before it begins, unless the outcome is known. */
  *run(): Generator<void, OddsOutcome> {
    if (this.#first !== this) return yield* this.#first.run()
    let own: typeof underWay
    while (!this.#outcome) {
      yield
      if (this.#outcome) break
      own ??= underWay?.search === this ? underWay : { search: this, steps: this.#plan.steps(results) }
      this.#outcome = own.steps.next().value ?? undefined
      underWay = this.#outcome ? undefined : own
    }
    return this.#outcome
  }
}

/** Takes all the steps of a job at once. */
export function finish<Result>(steps: Iterator<void, Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}
