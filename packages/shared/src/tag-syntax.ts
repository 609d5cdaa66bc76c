/** A tag's brackets. Typographers make the last pair from the first. */
export const CLOSERS: Readonly<Record<string, string>> = { '<': '>>', '{': '}}', '«': '»' }

/** The end of the tag that `opener` begins. */
export const closerOf = (opener: string): string => CLOSERS[opener[0]!] ?? '>>'

/** Two letters that our name has, and each slip of it. Most text has none, and they are the quickest to look for. */
const TWO_LETTERS = /[mjｍ][jtｊ]/i
/** `mjt`, or a slip such as `mtj`. A slip opens nothing within a longer word (`mjlog`), after a word, or in `.mjs`. */
const NAME_OR_SLIP = /[mjｍ][jtｊ](?:[tｔ]|(?<!(?:\.|[a-z],? )..)j?[a-z]?t?(?![a-z]))/i

/** A quick test for text that can't hold a tag, even a misspelled one. Most text can't. */
export const mayHoldTags = (text: string): boolean => TWO_LETTERS.test(text) && NAME_OR_SLIP.test(text)

/**
 * What follows the name on a fence's first line, if the name is ours: `mjt`, `mjt{1}`, `mjt:hand.txt` or `{.mjt}`, but
 * not `mjt.config.json`.
 */
export function afterFenceName(info: string): string | undefined {
  const name = /^\s*(?:\{\s*\.?|[.#＃])?(?:mjt|ｍｊｔ)(?![\w.-])/i.exec(info)
  return name ? info.slice(name[0].length) : undefined
}

/** What a wiki's template leaves of a tag when its parameter is empty or not given: no tiles, and no option with a value. */
export const isEmptyWikiTag = (body: string): boolean =>
  /^\s*(?:\{\{\{[^{}]*\}\}\}\s*)*(?:[|;]|$)/.test(body) && !/[=:]\s*[^\s|;{]/.test(body)
