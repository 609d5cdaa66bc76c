// Reads a question as the hands, names and words that it asks about.
import type { Face } from '@tilemark/core'
import type { Dictionary, Name } from './dictionary.ts'
import { FILLERS, joinPieces, piecesOf, splitHands, wholeHand } from './terms.ts'

/** Particles and endings are in hiragana, and these ask what or how. A word in hiragana is found only as a name. */
const JAPANESE_FILLERS = /\p{sc=Hiragana}+|何|意味|方法|教/gu
/** In words or Japanese characters. */
const LONGEST_NAME = 16

/** Words that stand together in a question: a name of one or more, or a lone word that is no name. */
export interface Phrase {
  readonly words: readonly string[]
  readonly name?: Name
}

export interface Query {
  readonly hands: readonly (readonly Face[])[]
  readonly phrases: readonly Phrase[]
}

/** The words of a text that `joinPieces` made, without the fillers. */
export function tellingWords(text: string): string[] {
  return text.split(' ').filter((word) => word !== '' && word !== 'ー' && !FILLERS.has(word))
}

/** A lone kana, or hiragana before another script, as in `のカン`: that is a particle. */
const PARTICLE = /^[ぁ-ヺー]$|^[ぁ-ゖ].*[^ぁ-ゖー]/
/** These go on with the syllable before them, so no name ends there. */
const SYLLABLE_END = /^[ゃゅょっんャュョッンー]/

function mayBeName(pieces: readonly string[], start: number, end: number): boolean {
  const text = pieces.slice(start, end).join('')
  return !PARTICLE.test(text) && !FILLERS.has(text) && !SYLLABLE_END.test(pieces[end] ?? '')
}

/** The longest name that begins at `start`. */
function nameAt(pieces: readonly string[], start: number, names: Dictionary): { end: number; name: Name } | undefined {
  for (let end = Math.min(pieces.length, start + LONGEST_NAME); end > start; end--) {
    const name = mayBeName(pieces, start, end) && names.find(pieces.slice(start, end))
    if (name) return { end, name }
  }
  return undefined
}

export function readQuery(text: string, names: Dictionary): Query {
  const hand = wholeHand(text)
  if (hand) return { hands: [hand], phrases: [] }

  const { hands, prose } = splitHands(text)
  const pieces = piecesOf(prose)
  const phrases: Phrase[] = []
  let unnamed: string[] = []
  const addUnnamed = (): void => {
    phrases.push(...tellingWords(joinPieces(unnamed).replace(JAPANESE_FILLERS, ' ')).map((word) => ({ words: [word] })))
    unnamed = []
  }
  for (let start = 0; start < pieces.length;) {
    const found = nameAt(pieces, start, names)
    if (found) {
      addUnnamed()
      phrases.push({ words: tellingWords(joinPieces(pieces.slice(start, found.end))), name: found.name })
    } else unnamed.push(pieces[start]!)
    start = found?.end ?? start + 1
  }
  addUnnamed()
  // A question of nothing but fillers may be the start of a word.
  return { hands, phrases: phrases.length + hands.length > 0 ? phrases : pieces.map((word) => ({ words: [word] })) }
}
