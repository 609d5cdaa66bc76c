// VitePress's search box loads this in place of MiniSearch, whose own ranking knows no hands and no questions.
import type { Tile } from '@tilemark/core'
import MiniSearch, { type Options, type SearchResult } from 'minisearch'
import { stemmer } from 'stemmer'
import { HAND_TERM, queryTiles, queryWords } from './terms.ts'

const BOOST = { title: 4, titles: 3, text: 1 }
/** These pages name everything in passing, and the page that explains it should come first. */
const MINOR_PAGES =
  /\/(?:glossary|manual\/(?:architecture|site|releasing|calculator|rulesets|options|getting-started|first-post|\w+-api))(?:#|$)/
const MINOR_WEIGHT = 0.4
/** A page's opening section speaks for the whole page. */
const OPENING_WEIGHT = 1.5

const byScore = (a: SearchResult, b: SearchResult): number => b.score - a.score
const isOpening = ({ titles }: SearchResult): boolean => (titles as string[]).length === 0

/** How many more tiles a hand's term has than `wanted`, or Infinity if it lacks one. */
function spareTiles(term: string, wanted: readonly Tile[]): number {
  const spare: string[] = term.slice(HAND_TERM.length).match(/../g) ?? []
  for (const tile of wanted) {
    if (!spare.includes(tile)) return Infinity
    spare.splice(spare.indexOf(tile), 1)
  }
  return spare.length
}

/** The sections with a hand that holds these tiles, the closest first. */
function findHand(index: MiniSearch, wanted: readonly Tile[]): SearchResult[] {
  const sections = index.search(HAND_TERM, { tokenize: (term) => [term], prefix: true, fuzzy: false })
  return sections
    .map((section) => {
      const spare = Math.min(...section.terms.map((term) => spareTiles(term, wanted)))
      return { ...section, match: {}, score: (section.id.includes('/guide/') ? 1.1 : 1) / (1 + spare) }
    })
    .filter(({ score }) => score > 0)
    .sort(byScore)
}

/** A word matches its other forms. One that the site doesn't have is taken to be unfinished, or misspelt. */
function findWord(index: MiniSearch, word: string): SearchResult[] {
  const options = { tokenize: (term: string) => [term], boost: BOOST, prefix: false, fuzzy: false }
  // One wrong sign makes another yaku.
  if (!/^[a-z]+$/.test(word)) return index.search(word, { ...options, prefix: !/^\d/.test(word) })
  const found = index.search(stemmer(word), options)
  return found.length > 0 ? found : index.search(word, { ...options, prefix: true, fuzzy: word.length > 4 && 0.2 })
}

/** A section needn't have every word of a question, but each that it lacks costs it dearly. */
function findWords(index: MiniSearch, words: readonly string[]): SearchResult[] {
  const hits = new Map<string, SearchResult[]>()
  for (const hit of words.flatMap((word) => findWord(index, word))) hits.set(hit.id, [...(hits.get(hit.id) ?? []), hit])
  const sections = Array.from(hits, ([id, found]) => {
    const weight = (MINOR_PAGES.test(id) ? MINOR_WEIGHT : 1) * (isOpening(found[0]!) ? OPENING_WEIGHT : 1)
    const score = found.reduce((sum, hit) => sum + hit.score, 0) * found.length ** 2 * weight
    return { ...found[0]!, score, match: Object.assign({}, ...found.map(({ match }) => match)) }
  })
  return sections.sort(byScore)
}

export default {
  loadJSON(json: string, options: Options): { search: (query: string) => SearchResult[] } {
    const index = MiniSearch.loadJSON(json, options)
    return {
      search(query) {
        const tiles = queryTiles(query)
        return tiles ? findHand(index, tiles) : findWords(index, [...new Set(queryWords(query))])
      },
    }
  },
}
