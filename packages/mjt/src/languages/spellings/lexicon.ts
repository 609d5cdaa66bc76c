import { CHINESE_SPELLINGS } from './chinese.ts'
import { ENGLISH_SPELLINGS } from './english.ts'
import { JAPANESE_SPELLINGS } from './japanese.ts'
import { extendKey, isGap, keyOf, tidy } from './letters.ts'
import { numberAt } from './numbers.ts'
import type { Keyword, Spellings, Words } from './spellings.ts'

export const SPELLINGS: readonly Spellings[] = [ENGLISH_SPELLINGS, JAPANESE_SPELLINGS, CHINESE_SPELLINGS]

/** A pattern's source for any spelling of these keywords, the longest first: `(?:draws|tsumo|draw|ツモ|…)`. */
export function anyOf(...keywords: readonly Keyword[]): string {
  const words = SPELLINGS.flatMap((language) => keywords.flatMap((key) => language.keywords[key]?.split(', ') ?? []))
  return `(?:${words.sort((one, other) => other.length - one.length).join('|')})`
}

/** A word, a number or a sign. */
interface Token {
  /** Empty for a space, or a word that adds nothing. */
  readonly meaning: string
  readonly start: number
  readonly end: number
}

export interface Translation {
  /** The meanings, each followed by one space, as far as the text could be read. */
  readonly words: string
  readonly isWhole: boolean
  /** The text from the word at this offset of `words` on. */
  readonly restFrom: (offset: number) => string
}

/** Without it, a letter typed a thousand times would be one long vowel from each of its places. */
const LONGEST_WORD = 60
const LETTER = /[a-z]/
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/[\s"“”「」『』!。\u200b-\u200d\u2060]/, ''],
  [/[,、]/, ','],
  [/[/・·•]/, '/'],
  [/\p{Pd}/u, '-'],
  [/[([【〔]/, '('],
  [/[)\]】〕]/, ')'],
  [/[:=→]/, ':'],
  [/[x×*]/, 'x'],
  [/[+&]/, '+'],
  [/\./, '.'],
]

/** Some sections of every language's spellings, as one dictionary. It is built when it is first asked. */
export class Lexicon {
  private readonly sections: (spellings: Spellings) => readonly Words[]
  private readonly meanings = new Map<string, string>()
  private readonly beginnings = new Set<string>()

  constructor(sections: (spellings: Spellings) => readonly Words[]) {
    this.sections = sections
  }

  /** Each spelling, with its meaning. */
  entries(): [string, string][] {
    return [...new Set(SPELLINGS.flatMap(this.sections))]
      .flatMap((words) => Object.entries(words))
      .flatMap(([meaning, list]) => list.split(', ').map((word): [string, string] => [word, meaning]))
  }

  /** The meaning of a text that is one word. */
  find(text: string): string | undefined {
    this.build()
    return this.meanings.get(keyOf(text))
  }

  /** Cuts a text into the fewest words. It needs no spaces, as `リーチイッパツ` has none. */
  translate(written: string): Translation {
    this.build()
    const text = tidy(written)
    const best: { count: number; last?: Token }[] = [{ count: 0 }]
    for (let start = 0; start < Math.min(text.length, best.length); start++) {
      if (!best[start]) continue
      const count = best[start]!.count + 1
      for (const last of this.tokensAt(text, start)) {
        if (count < (best[last.end]?.count ?? Infinity)) best[last.end] = { count, last }
      }
    }
    const reached = best.length - 1
    const tokens: Token[] = []
    for (let token = best[reached]!.last; token; token = best[token.start]!.last) if (token.meaning) tokens.push(token)
    tokens.reverse()
    return {
      words: tokens.map(({ meaning }) => `${meaning} `).join(''),
      isWhole: reached === text.length,
      restFrom: (offset) => {
        let start = tokens.find(({ meaning }) => (offset -= meaning.length + 1) < 0)?.start ?? reached
        while (LETTER.test(text.charAt(start)) && LETTER.test(text.charAt(start - 1))) start--
        return text.slice(start)
      },
    }
  }

  /** The meanings of a text that can be read to its end, with spaces between. */
  read(text: string): string | undefined {
    const { words, isWhole } = this.translate(text)
    return isWhole ? words.trimEnd() : undefined
  }

  private build(): void {
    if (this.meanings.size > 0) return
    for (const [word, meaning] of this.entries()) {
      const key = keyOf(word)
      this.meanings.set(key, meaning)
      for (let length = 1; length <= key.length; length++) this.beginnings.add(key.slice(0, length))
    }
  }

  private tokensAt(text: string, start: number): Token[] {
    const tokens = isGap(text[start]!) ? [] : this.wordsAt(text, start)
    const number = numberAt(text, start)
    if (number) tokens.push({ meaning: String(number.value), start, end: number.end })
    const sign = SIGNS.find(([pattern]) => pattern.test(text[start]!))
    if (sign) tokens.push({ meaning: sign[1], start, end: start + 1 })
    return tokens
  }

  private wordsAt(text: string, start: number): Token[] {
    const tokens: Token[] = []
    let key = ''
    for (let end = start + 1; end <= Math.min(text.length, start + LONGEST_WORD); end++) {
      const longer = extendKey(key, text[end - 1]!)
      if (!this.beginnings.has(longer)) break
      // The `n` of `chun n` doesn't lengthen `chun`.
      const mayEnd = longer !== key || !(isGap(text[end - 1]!) || isGap(text[end - 2]!))
      key = longer
      const meaning = mayEnd ? this.meanings.get(key) : undefined
      if (meaning !== undefined && !isFragment(text, start, end)) tokens.push({ meaning, start, end })
    }
    return tokens
  }
}

/** One letter of a longer word, such as the `s` of a plural, or the first digit of a longer number. */
function isFragment(text: string, start: number, end: number): boolean {
  if (/\d\d/.test(text.slice(end - 1, end + 1))) return true
  return end - start === 1 && /[a-z]{2}/.test(text.slice(Math.max(start - 1, 0), end + 1)) && LETTER.test(text[start]!)
}
