import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as plugin from '@tilemark/markdown-it'
import * as eleventy from '@tilemark/markdown-it/eleventy'
import MarkdownIt15 from 'markdown-it'
import MarkdownIt14 from 'markdown-it-14'
import anchor from 'markdown-it-anchor'
import attrs from 'markdown-it-attrs'
import container from 'markdown-it-container'
import footnote from 'markdown-it-footnote'
import frontMatter from 'markdown-it-front-matter'
import { describe, expect, onTestFinished, test } from 'vitest'

const mjt = plugin.default
const WIN = "234m567p3455s 7'77z | ron=2s | seat=S"
const count = (html, text) => html.split(text).length - 1
const hands = (html) => count(html, 'role="img"')
const sprites = (html) => count(html, 'mjt-sprite')

test('exports', () => expect([Object.keys(plugin), Object.keys(eleventy)]).toEqual([['default'], ['default']]))

test('under Eleventy, tags and near misses get past the template engine, and its own variables do not', () => {
  let preprocess
  eleventy.default({ addPreprocessor: (...given) => (preprocess = given[2]), amendLibrary() {} }, { config: false })
  expect(preprocess({}, '{{#mjt:1m}} {{mjt|1m}} {{ mjt | json }}').match(/\{\{.*?\}\}/g)).toEqual(['{{ mjt | json }}'])
})

describe.each([
  [14, MarkdownIt14],
  [15, MarkdownIt15],
])('markdown-it %i', (_, MarkdownIt) => {
  const plain = new MarkdownIt().use(mjt)

  test('renderInline has its own sprite, and no block', () => {
    const html = plain.renderInline(`<<#mjt: ${WIN}>>`)
    expect([sprites(html), html.startsWith('<span')]).toEqual([1, true])
    expect(() => plain.renderInline('a\nb <<#mjt: 1m | bogus>>')).toThrow(/\n2:16: error/)
  })

  test('one page leaves nothing to the next', () => {
    const env = {}
    plain.render(`<<#mjt: ${WIN} | id=a>>`, env)
    expect(() => plain.render('<<#mjt: @a>>', env)).toThrow(/1:9: error/)
    expect(plain.render('Text', env)).toBe('<p>Text</p>\n')
  })

  test('a slug made from every token has the hand once', () => {
    const getTokensText = (tokens) => tokens.map(({ content }) => content).join('')
    expect(new MarkdownIt().use(anchor, { getTokensText }).use(mjt).render('# A <<#mjt: 22m>>')).toMatch(
      /^<h1 id="a-22m"/,
    )
  })

  test('an attribute of a fence needs a name', () => {
    const html = new MarkdownIt().use(attrs).use(mjt).render('```mjt {1 .wide}\n1m\n```')
    expect(/^<figure[^>]*>/.exec(html)[0]).toMatch(/^<figure class="[^"]* wide" style="[^"]*">$/)
  })

  test('using it twice changes only the options', () => {
    const source = '# <<#mjt:1m>>'
    const twice = new MarkdownIt().use(mjt).use(mjt, { lang: 'ja' })
    expect(twice.render(source)).toBe(new MarkdownIt().use(mjt, { lang: 'ja' }).render(source))
  })

  test('places a mistake in a table', () => {
    expect(() => plain.render('a | b\n-|-\n\\| | <<#mjt: 1m \\| bogus>>')).toThrow(/\n3:20: error/)
  })

  test('a comment hides its tags even with html: false', () => {
    expect(hands(plain.render('<!-- <<#mjt:bogus>> --> `<!--` <<#mjt:1m>> `-->`'))).toBe(1)
  })

  test('the typographer and linkify leave tags alone', () => {
    const source = `# <<#mjt:7'77z>>\n\n{{#mjt: 55"5z--1'1'1m | caption="a.com (c)"}} and more`
    expect(new MarkdownIt({ typographer: true, linkify: true }).use(mjt).render(source)).toBe(plain.render(source))
  })

  test('a heading keeps its hand in its slug, and shows it once', () => {
    const html = new MarkdownIt().use(anchor, { tabIndex: false }).use(mjt).render('# Wait <<#mjt:23m>> now')
    expect(html).toMatch(/^<h1 id="wait-2[^"]*3[^"]*-now">/)
    expect(html.replace(/<h1.*?>/, '<p>').replace('</h1>', '</p>')).toBe(plain.render('Wait <<#mjt:23m>> now'))
  })

  describe.each([
    ['before', new MarkdownIt().use(mjt).use(attrs).use(footnote)],
    ['after', new MarkdownIt().use(footnote).use(attrs).use(mjt)],
  ])('%s markdown-it-attrs and footnotes', (_, md) => {
    test.each(['- a\n\n@', 'a | b\n-|-\n1 | 2\n\n@', '- a\n@', '*a*@', 'a\n@', '# a @'])(
      'keeps the tag in %j',
      (page) => {
        const source = page.replace('@', '{{#mjt:1m}}')
        expect(md.render(source)).toBe(plain.render(source))
      },
    )

    test.each(['A \\{{#mjt:1m}}', '- a\n\n\\{{#mjt:1m}}', '*a*\\{{#mjt:1m}}'])('keeps the text of %j', (source) => {
      expect(md.render(source)).toBe(plain.render(source))
    })

    test("gives a fence's attributes to its figure", () => {
      expect(md.render('```mjt {.wide #one}\n1m\n```')).toMatch(/^<\w+ class="mjt[^"]* wide"[^>]* id="one">/)
    })

    test('draws and places tags in footnotes', () => {
      expect(hands(md.render('A[^1] b^[<<#mjt:1m>> c]\n\n[^1]: <<#mjt:2m>>'))).toBe(2)
      expect(() => md.render('[^1]: B <<#mjt:1m|bogus>>\n\nA[^1]')).toThrow(/\n1:19: error/)
      expect(() => md.render('A\n\nB^[<<#mjt:1m|bogus>>]')).toThrow(/\n3:14: error/)
    })
  })

  test('leaves no `{{` of a tag for Vue to read', () => {
    const source =
      '`{{#mjt:1m}}` \\{{#mjt:1m}} <<#mjt: 1m | caption={{ a }}>>\n\n<pre>{{#mjt:1m}}</pre>\n\n    {{#mjt:1m}}\n\n' +
      '{{ vue }}\n\n<script>a = "{{#mjt:1m}}"</script>'
    const html = new MarkdownIt({ html: true }).use(mjt).render(source)
    expect(html.match(/\{\{.{4}/g)).toEqual(['{{ vue', '{{#mjt'])
    expect(html).toContain('a = "{{#mjt:1m}}"')
  })

  test("a container's title is part of its page", () => {
    const md = new MarkdownIt().use(mjt)
    md.use(container, 'tip', { render: (tokens, at) => md.renderInline(tokens[at].info.trim().slice(3), {}) })
    const html = md.render(`::: tip <<#mjt:9p>> <<#mjt: @a | show=points>>\nText\n:::\n\n<<#mjt: ${WIN} | id=a>>`)
    expect(sprites(html)).toBe(1)
    expect(html.split('Text')[0]).toMatch(/9 of circles.*1,000/)
    expect(() => md.render('A\n\n::: tip <<#mjt:1m|bogus>>\n:::')).toThrow(/\n3:19: error/)
  })

  test('reads front matter from the source, or from env', () => {
    const japanese = plain.render('<<#mjt: 1m | lang=ja>>')
    const md = new MarkdownIt().use(frontMatter, () => {}).use(mjt)
    expect(md.render('---\nlang: ja\n---\n<<#mjt:1m>>').trim()).toBe(japanese.trim())
    expect(plain.render('<<#mjt:1m>>', { frontmatter: { mjt: { lang: 'ja' } } })).toBe(japanese)
  })

  test('serves a host that parses once and renders often, naming the file only then', () => {
    const folder = mkdtempSync(join(tmpdir(), 'mjt-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const source = '# A <<#mjt:1m>>\n\n<<#mjt:2m>>'
    const tokens = plain.parse(source, {})
    for (const lang of ['ja', 'en']) {
      writeFileSync(join(folder, 'mjt.config.json'), JSON.stringify({ lang }))
      const html = plain.renderer.render(tokens, plain.options, { currentDocument: { fsPath: join(folder, 'a.md') } })
      expect(html).toBe(new MarkdownIt().use(mjt, { lang }).render(source))
    }
  })
})
