import type { YakuId } from '@tilemark/core'
import { outlineTag, readOption, YAKU_NAMES } from '@tilemark/mjt'
import type { DefaultTheme, MarkdownEnv, Plugin } from 'vitepress'
import { decodeAttribute, FIGURE } from '../build/example-links.ts'
import { SITE } from '../build/pages.ts'
import { pageTerms } from './terms.ts'

function namesOf(id: string): string {
  if (!Object.hasOwn(YAKU_NAMES, id)) throw new Error(`<YakuFacts id="${id}" /> names no yaku.`)
  const { romanized, english, japanese, aliases } = YAKU_NAMES[id as YakuId]
  return [romanized, english, japanese, ...aliases].join(' ')
}

/** An example's hand with its last tile, and its caption. The working is the same from page to page. */
function gistOf(body: string): string {
  const { subject, options } = outlineTag({ body, form: 'block' })
  const read = options.map(({ text }) => readOption(text))
  const valueOf = (...names: string[]): string =>
    read.find((option) => names.includes(option?.name ?? '') && option!.value !== true)?.value.toString() ?? ''
  return ` ${valueOf('ron', 'tsumo', 'draw')}${subject.text}, ${valueOf('caption').replaceAll('<', ' ')} `
}

/** A page that is one component has no heading in its Markdown, so its front matter speaks for it. */
function headingOf({ frontmatter }: MarkdownEnv): string {
  const { title, description = '' } = frontmatter ?? {}
  return title ? `<h1>${String(title)}<a href="#"></a></h1>${String(description)}` : ''
}

/** A page's HTML as the index should read it. */
export function searchable(html: string, env: MarkdownEnv): string {
  if (!html.includes('<h1')) return headingOf(env)
  return html
    .replace(/<small>([^<]*)<\/small>/, '($1)') // The subtitle.
    .replace(/<YakuFacts id="([\w-]+)"\s*\/>/g, (_, id: string) => namesOf(id))
    .replace(/<a class="example-link"[^]*?<\/a>/g, '')
    .replace(FIGURE, (_, body: string) => gistOf(decodeAttribute(body)))
    .replace(/<span class="mjt-notation"[^>]*>([^<]*)/g, ' $1, ')
    .replace(/<\/(?:td|th|figcaption)>/g, ', $&')
    .replace(/&#x22;|&quot;/g, '"')
    .replace(/&#x27;|&#39;/g, "'")
}

export const search: DefaultTheme.Config['search'] = {
  provider: 'local',
  options: {
    // An excerpt would lack its page's sprite.
    disableDetailedView: true,
    _render: (source, env, md) => searchable(md.render(source, env), env),
    // VitePress sends this to the browser as text, where nothing calls it: the index is finished by then.
    miniSearch: { options: { tokenize: (text) => pageTerms(text) } },
  },
}

export function searchEngine(): Plugin {
  return {
    name: 'tilemark:search-engine',
    enforce: 'pre',
    resolveId: (id, importer) =>
      id === 'minisearch' && importer?.includes('VPLocalSearchBox') ? `${SITE}src/search/engine.ts` : null,
  }
}
