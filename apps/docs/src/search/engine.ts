// Ranks the site's sections for a question.
import type { Face } from '@tilemark/core'
import MiniSearch from 'minisearch'
import { Dictionary, type Name } from './dictionary.ts'
import { RANKS, type IndexFile, type Section } from './index-file.ts'
import { readQuery, tellingWords, type Phrase } from './query.ts'
import {
  HAND_TERM,
  isLatin,
  japaneseTerm,
  joinPieces,
  kindsOf,
  pageTerms,
  pairTerms,
  piecesOf,
  stemOf,
} from './terms.ts'

const MOST_RESULTS = 12
const BOOST = { heading: 3, parents: 3, text: 1 }
/** MiniSearch's own `d` favours long lists, such as that of every option, which have most words somewhere. */
const BM25 = { k: 1.2, b: 0.7, d: 0.1 }
/** A page's opening section speaks for the whole page. */
const OPENING_WEIGHT = 1.5
/** The home page, the glossary and the list of options name everything in passing, so they come first only as a definition. */
const PASSING_PAGES = /^(?:guide\/glossary|manual\/options)?(?:#|$)/
const PASSING_WEIGHT = 0.4
/** The manual has sections on a term's notation. Where they match no better, the guide's, on the term itself, come first. */
const MANUAL_WEIGHT = 0.85
/** A word of the question counts for more than another word for the same thing. */
const SYNONYM_WEIGHT = 0.7
/** What a hand, or a page's own name, scores: about as much as a rare word in a heading. */
const FULL_SCORE = 20

/** By a section's place in the index. */
type Scores = Map<number, number>

/** The higher score of each section that is in any of the lists. */
function best(lists: readonly Iterable<readonly [number, number]>[]): Scores {
  const scores: Scores = new Map()
  for (const list of lists) for (const [id, score] of list) scores.set(id, Math.max(score, scores.get(id) ?? 0))
  return scores
}

/** A heading or a table's row is a definition only of a name that has no better one. */
function definitionsOf(name: Name | undefined): Scores {
  const all = [...(name?.definitions ?? [])]
  const better = all.filter(([, rank]) => rank > RANKS.heading)
  return new Map(better.length > 0 ? better : all)
}

/** How many more tiles a hand's term has than `wanted`, or Infinity if it lacks one. */
function spareTiles(term: string, wanted: readonly string[]): number {
  const spare: string[] = term.slice(HAND_TERM.length).match(/../g) ?? []
  for (const tile of wanted) {
    if (!spare.includes(tile)) return Infinity
    spare.splice(spare.indexOf(tile), 1)
  }
  return spare.length
}

export class SearchEngine {
  private readonly sections: readonly Section[]
  private readonly names: Dictionary
  private readonly words: MiniSearch

  constructor({ sections, names }: IndexFile) {
    this.sections = sections
    this.names = new Dictionary(names)
    const searchOptions = { tokenize: (term: string) => [term], boost: BOOST, bm25: BM25 }
    this.words = new MiniSearch({ fields: Object.keys(BOOST), tokenize: pageTerms, searchOptions })
    sections.forEach(({ headings, text }, id) =>
      this.words.add({ id, heading: headings.at(-1), parents: headings.slice(0, -1).join(), text }),
    )
  }

  /** The best section of each page. If the question is one name, the sections that define it come first. */
  search(text: string): Section[] {
    const { hands, phrases } = readQuery(text, this.names)
    const parts = [...hands.map((hand) => this.findHand(hand)), ...phrases.flatMap((phrase) => this.findPhrase(phrase))]
    const pairs = pairTerms(phrases.flatMap(({ words }) => words)).map((term) => this.findTerm(term))
    const names = [...hands.map((hand) => this.nameOf(hand)), ...phrases.map(({ name }) => name)]
    const ranks = names.length === 1 ? definitionsOf(names[0]) : undefined

    const ranked = [...best(parts).keys()]
      .map((id) => {
        // A section needn't have every word, but each that it lacks costs it dearly.
        const found = parts.filter((scores) => scores.has(id))
        const sum = [...parts, ...pairs].reduce((sum, scores) => sum + (scores.get(id) ?? 0), 0)
        const score = sum * found.length ** 2 * this.weightOf(id)
        return { section: this.sections[id]!, rank: ranks?.get(id) ?? 0, score }
      })
      .sort((a, b) => b.rank - a.rank || b.score - a.score)

    const byPage = new Map<string, Section>()
    for (const { section } of ranked) {
      const page = section.link.replace(/#.*/, '')
      if (!byPage.has(page)) byPage.set(page, section)
    }
    return [...byPage.values()].slice(0, MOST_RESULTS)
  }

  private weightOf(id: number): number {
    const { link, headings } = this.sections[id]!
    const ofPlace = PASSING_PAGES.test(link) ? PASSING_WEIGHT : headings.length === 1 ? OPENING_WEIGHT : 1
    return link.startsWith('manual/') ? MANUAL_WEIGHT * ofPlace : ofPlace
  }

  private nameOf(hand: readonly Face[]): Name | undefined {
    return hand.length === 1 ? this.names.findTile(hand[0]!) : undefined
  }

  /** The sections with a hand that holds these tiles. The closest scores most. */
  private findHand(hand: readonly Face[]): Scores {
    const wanted = kindsOf(hand)
    const holders = wanted.length === 0 ? [] : this.words.search(HAND_TERM, { prefix: true })
    const scores = holders.map(({ id, terms }): [number, number] => {
      const spare = Math.min(...terms.map((term) => spareTiles(term, wanted)))
      return [id as number, FULL_SCORE / (1 + spare)]
    })
    const definitions = Array.from(this.nameOf(hand)?.definitions ?? [], ([id]) => [id, FULL_SCORE] as const)
    return best([scores.filter(([, score]) => score > 0), definitions])
  }

  private findTerm(term: string, prefix = false, fuzzy = 0): Scores {
    return new Map(this.words.search(term, { prefix, fuzzy }).map(({ id, score }) => [id as number, score]))
  }

  /** A word matches its other forms. One that the site doesn't have is taken to be unfinished, or misspelt. */
  private findWord(word: string, mayGuess: boolean): Scores {
    // One wrong character makes another yaku.
    if (!isLatin(word)) return this.findTerm(japaneseTerm(word), true)
    const found = this.findTerm(stemOf(word))
    return found.size > 0 || !mayGuess || /\d/.test(word) ? found : this.findTerm(word, true, word.length > 4 ? 0.2 : 0)
  }

  /** The sections that have every word of a synonym. */
  private findSynonym(synonym: string): [number, number][] {
    const lists = tellingWords(joinPieces(piecesOf(synonym))).map((word) => this.findWord(word, false))
    const ids = [...(lists[0]?.keys() ?? [])].filter((id) => lists.every((scores) => scores.has(id)))
    const meanOf = (id: number): number => lists.reduce((sum, scores) => sum + scores.get(id)!, 0) / lists.length
    return ids.map((id) => [id, SYNONYM_WEIGHT * meanOf(id)])
  }

  /** The scores for each word of a phrase. A synonym or a definition of the phrase stands for all of them. */
  private findPhrase({ words, name }: Phrase): Scores[] {
    if (!name) return words.map((word) => this.findWord(word, true))
    const whole = best([
      ...Array.from(name.synonyms, (synonym) => this.findSynonym(synonym)),
      Array.from(name.definitions, ([id, rank]) => [id, (FULL_SCORE * rank) / RANKS.page] as const),
    ])
    return words.length === 0 ? [whole] : words.map((word) => best([whole, this.findWord(word, false)]))
  }
}
