import type { MoveWord, Step, Wind } from '@tilemark/core'

/** From what the readers know, such as `dealer mangan`, to the ways of writing it, with commas between. */
export type Words = Readonly<Record<string, string>>

/**
 * What writers of one language type. A tag may use any of it, whatever the page's language.
 * Give a word once: `letters.ts` covers its width, case, kana, long vowels and forms of characters.
 */
export interface Spellings {
  /** Numbers as words. Digits and numerals need no entry. */
  readonly numbers: Words
  readonly winds: Words
  /** What stands beside a wind, or after the number of a count. */
  readonly table: Words
  readonly yesOrNo: Words
  /** Options' names. */
  readonly options: Words
  /** The values of options that have a list of them. */
  readonly choices: Words
  /** What a list of tiles may hold beside tiles. */
  readonly tileLists: Words
  readonly shanten: Words
  /** Han, limits and payments. */
  readonly values: Words
  /** The rest of `expect=`. */
  readonly results: Words
  /** The ends of a range in `expect=`. `at-least` stands before its amount or after it, and `or-more` and `short-of` only after. */
  readonly ranges: Words
  /** What `needs=` says beside a value. */
  readonly needs: Words
  /** What `toward=` takes beside yaku and values. */
  readonly goals: Words
  /** Names beyond those that the views print, and the small words of a list. */
  readonly yaku: Words
  /** Words that are found inside a value just as they stand here, but for width and case: see `anyOf`. */
  readonly keywords: Readonly<Partial<Record<Keyword, string>>>
  /** The seats and words of `moves=`, beside the verbs of steps. They are found as `keywords` are. */
  readonly moves: Readonly<Partial<Record<MoveWord | Wind, string>>>
  /** By option, names that people try for it and that look nothing like it. They get a suggestion. */
  readonly guesses?: Words
  /** Words that a claim can't use, by the reason. */
  readonly unclear: Readonly<Partial<Record<Unclear, string>>>
}

/** The verbs of steps, the small words of lists, and what may follow the name of a shape. */
export type Keyword =
  | Step['type']
  | 'then'
  | 'and'
  | 'with'
  | 'dama'
  | 'pass'
  | 'fold'
  | 'nobody'
  | 'abortive'
  | 'including'
  | 'open'
  | 'closed'
  | 'points'
  | 'shape'
  | 'end'

export type Unclear = 'all-last' | 'away' | 'red' | 'no-yaku-itself' | 'local-yaku'
