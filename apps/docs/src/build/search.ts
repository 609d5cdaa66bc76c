import type { YakuId } from '@tilemark/core'
import { YAKU_NAMES } from '@tilemark/mjt'
import type { DefaultTheme } from 'vitepress'

/**
 * A query's words. A tile string keeps its marks, and Japanese is set apart from the letters beside it.
 * VitePress sends this function to the browser as text, so it may use nothing outside itself.
 */
export function queryTerms(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]|''/g, '"')
  const tiles = /(?:(?:\d['"]?)+[mpszx])+(?![a-z])/
  const japanese = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/u
  const word = /[\p{sc=Latin}\d]+/u
  return plain.match(new RegExp(`${tiles.source}|${japanese.source}|${word.source}`, 'gu')) ?? []
}

/** A search matches the starts of terms. So a hand is also listed from each of its suits on, and Japanese from each sign. */
export function pageTerms(text: string): string[] {
  return queryTerms(text).flatMap((term) => {
    const starts = /^\d/.test(term) ? /^|(?<=[mpszx])\d/g : /^|[^\p{sc=Latin}\d]/gu
    return Array.from(term.matchAll(starts), ({ index }) => term.slice(index))
  })
}

function namesOf(id: string): string {
  if (!Object.hasOwn(YAKU_NAMES, id)) throw new Error(`<YakuFacts id="${id}" /> names no yaku.`)
  const { romanized, english, japanese, aliases } = YAKU_NAMES[id as YakuId]
  return [romanized, english, japanese, ...aliases].join(' ')
}

/** A page's HTML as the index should read it. */
export function searchable(html: string): string {
  return html
    .replace(/<small>([^<]*)<\/small>/, '($1)') // The subtitle.
    .replace(/<YakuFacts id="([\w-]+)"\s*\/>/g, (_, id: string) => namesOf(id))
    .replace(/<a class="example-link"[^]*?<\/a>/g, '')
    .replace(/<figure [^>]*>([^]*?<\/svg>)[^]*?(<figcaption[^]*?)?<\/figure>/g, '$1 $2') // The hand, not its working.
    .replace(/<\/(?:title|td|th|figcaption)>/g, ' $&')
    .replace(/&#x22;|&quot;/g, '"')
    .replace(/&#x27;|&#39;/g, "'")
}

export const search: DefaultTheme.Config['search'] = {
  provider: 'local',
  options: {
    // An excerpt would lack its page's sprite.
    disableDetailedView: true,
    _render: (source, env, md) => searchable(md.render(source, env)),
    miniSearch: {
      // The browser only loads the finished index, so it never calls this one.
      options: { tokenize: pageTerms },
      searchOptions: {
        tokenize: queryTerms,
        combineWith: 'AND',
        // One wrong sign makes another hand, or another yaku.
        fuzzy: (term: string) => (/^[a-z]{5,}$/.test(term) ? 0.2 : false),
      },
    },
  },
}
