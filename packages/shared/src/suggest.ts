import leven from 'leven'

const LONGEST_WORD = 40

/** The candidate that `word` most likely misspells, if any is near enough. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.toLowerCase()
  if (typed.length > LONGEST_WORD) return undefined
  let best: string | undefined
  let fewestEdits = typed.length < 4 ? 2 : Math.floor(typed.length / 4) + 2
  for (const candidate of candidates) {
    const edits = leven(typed, candidate.toLowerCase())
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits]
  }
  return best ?? (typed.length < 3 ? undefined : candidates.find((candidate) => candidate.startsWith(typed)))
}
