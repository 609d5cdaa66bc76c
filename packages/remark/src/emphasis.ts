// By CommonMark, `は**{{#mjt:5m}}**を` has no emphasis, since brackets are punctuation. A tag counts as a word.
import type { Construct, State, Token } from 'micromark-util-types'

/** Lets the `**` or `~~` just before a tag open. */
export function openEmphasis(before: Token | undefined): void {
  if (before && flankingRuns.has(before)) before._open = true
}

const flankingRuns = new WeakSet<Token>()

/** Reads a run of `*` or `~` as the other constructs do, and lets it close if it follows a tag. */
export const closeEmphasis: Construct = {
  tokenize(effects, ok, nok) {
    const followsTag = this.events.at(-1)?.[1].type === 'mjtTag'
    const end: State = (code) => {
      const run = this.events.at(-1)![1]
      flankingRuns.add(run)
      if (followsTag) run._close = true
      return ok(code)
    }
    return (code) => {
      const others = [this.parser.constructs.text[code!] ?? []].flat().filter((other) => other !== closeEmphasis)
      return others.length > 0 ? effects.attempt(others, end, nok)(code) : nok(code)
    }
  },
}
