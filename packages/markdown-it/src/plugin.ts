import { toHtml } from '@tilemark/mjt'
import { finishPage, readPluginOptions, renderPage, type PageResult, type PluginOptions } from '@tilemark/host'
import { mayHoldTags } from '@tilemark/shared'
import type { MarkdownIt, StateCore, Token } from 'markdown-it'
import { pageOf } from './env.ts'
import { listTags, type TokenTag } from './list-tags.ts'
import { fillTokens, shapeTokens } from './place-results.ts'
import { addRenderRules, hideFromVue } from './render-rules.ts'
import { addTagSyntax, hideFromAttrs, metaOf } from './tokenize.ts'

interface Page {
  readonly tags: readonly TokenTag[]
  readonly source: string
  readonly file: string | undefined
  readonly frontMatter: unknown
  /** From parsing, until the first rendering uses it. */
  result: PageResult | undefined
}

/** By their `mjt_sprite` tokens: a host may parse with one `env` and render with another. */
const pages = new WeakMap<Token, Page>()
const installed = new WeakMap<MarkdownIt, { options: PluginOptions }>()

/** markdown-it 14, 15 and the copy inside VitePress each have types of their own. */
export type AnyMarkdownIt = Record<'core' | 'inline' | 'renderer' | 'utils', object>

/** Draws, scores and checks the mjt tags of a page. */
export function markdownItMjt(instance: AnyMarkdownIt, options?: PluginOptions | null): void {
  const md = instance as MarkdownIt
  const setup = { options: readPluginOptions(options) }
  // Eleventy amends its one instance again on each rebuild.
  if (installed.has(md)) return void Object.assign(installed.get(md)!, setup)
  installed.set(md, setup)

  /** While a page is rendered, the HTML of the tags in its containers' titles, by their source. */
  let titles: Map<string, string | undefined> | undefined

  const draw = ({ tags, ...page }: Page): PageResult =>
    renderPage({ ...page, tags: tags.map(({ found }) => found) }, setup.options)

  function parsePage(state: StateCore): void {
    if (!mayHoldTags(state.src)) return
    const tags = listTags(state)
    const sprite = new state.Token('mjt_sprite', '', 0)
    state.tokens.push(sprite)
    if (tags.length === 0) return
    if (state.inlineMode && tags.every(({ token }) => titles?.has(token.content))) {
      for (const { token } of tags) metaOf(token).html = titles?.get(token.content)
      return
    }
    const page: Page = { tags, source: state.src, ...pageOf(state.env), result: undefined }
    page.result = draw(page)
    shapeTokens(state, tags, page.result)
    pages.set(sprite, page)
  }

  function finish(sprite: Token, page: Page, env: unknown): void {
    // VS Code names the file only now, and renders the same tokens again after the config has changed.
    const file = pageOf(env).file ?? page.file
    const result = (file === page.file && page.result) || draw({ ...page, file })
    page.result = undefined
    finishPage(result, setup.options)
    fillTokens(page.tags, result)
    metaOf(sprite).html = result.sprite ? toHtml(result.sprite) : ''
  }

  addTagSyntax(md)
  md.core.ruler.after('inline', 'mjt_hide_from_attrs', hideFromAttrs)
  md.core.ruler.before('linkify', 'mjt', parsePage)
  addRenderRules(md)

  const render = md.renderer.render
  md.renderer.render = function (tokens, renderOptions, env) {
    const sprite = tokens.findLast(({ type }) => type === 'mjt_sprite')
    if (!sprite) return render.call(this, tokens, renderOptions, env)
    const outer = titles
    const page = pages.get(sprite)
    if (page) {
      finish(sprite, page, env)
      const inTitles = page.tags.filter(({ place }) => place === 'title')
      titles = new Map(inTitles.map(({ token }) => [token.content, metaOf(token).html]))
    }
    try {
      return hideFromVue(render.call(this, tokens, renderOptions, env))
    } finally {
      titles = outer
    }
  }
}
