import leven from 'leven'
import { squash } from './spelling.ts'

const LONGEST_WORD = 40

/** Edits between two words, where two neighbours that changed places are one. */
function slips(typed: string, word: string): number {
  const at = [...typed].findIndex((letter, index) => letter !== word[index])
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2)
  return Math.min(leven(typed, word), 1 + leven(swapped, word))
}

const consonants = (word: string): string => word.replace(/[aeiou]/g, '')
const sorted = (word: string): string => [...word].sort().join('')

/** Short words differ by a letter from words of another meaning (`han`, `kan`), and few people miss a first letter. */
function mostSlips(typed: string, word: string): number {
  if (sorted(typed) === sorted(word)) return word.length < 5 ? 1 : 2
  const length = Math.max(typed.length, word.length)
  if (typed[0] !== word[0]) return length < 6 ? 0 : 1
  if (length < 4) return typed.length === word.length ? 0 : 1
  return length < 8 ? 1 : length < 12 ? 2 : 3
}

/** The candidate that `word` most likely misspells or cuts short. A word that only looks a little alike is no help. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_WORD) return undefined
  const typed = squash(word)
  let best: string | undefined
  let fewest = Infinity
  for (const candidate of candidates) {
    const known = squash(candidate)
    const allowed = mostSlips(typed, known)
    const count = Math.abs(typed.length - known.length) > allowed ? Infinity : slips(typed, known)
    // Of two as near, the one with another vowel: `ryanman` is `ryanmen`, not `ryankan`.
    const rank = count + (consonants(typed) === consonants(known) ? 0 : 0.5)
    if (count <= allowed && rank < fewest) [best, fewest] = [candidate, rank]
  }
  return best ?? (typed.length < 3 ? undefined : candidates.find((candidate) => squash(candidate).startsWith(typed)))
}
