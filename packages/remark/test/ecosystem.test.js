import { readFileSync } from 'node:fs'
import { compile, evaluate } from '@mdx-js/mdx'
import * as plugin from '@tilemark/remark'
import { toString } from 'mdast-util-to-string'
import { format } from 'prettier'
import * as runtime from 'react/jsx-runtime'
import { renderToStaticMarkup } from 'react-dom/server'
import rehypeRaw from 'rehype-raw'
import rehypeSanitize from 'rehype-sanitize'
import rehypeSlug from 'rehype-slug'
import rehypeStringify from 'rehype-stringify'
import { remark } from 'remark'
import remarkDirective from 'remark-directive'
import remarkFrontmatter from 'remark-frontmatter'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import remarkSmartypants from 'remark-smartypants'
import { unified } from 'unified'
import { describe, expect, test, vi } from 'vitest'
import { both, ENGINES, labels, select, treeOf, unresolvedUses } from './engines.js'

const { default: remarkMjt, rehypeMjt } = plugin
const QUIET = { onDiagnostic() {} }

const html = (source, before = [], after = []) =>
  String(
    unified()
      .use([remarkParse, remarkMjt, ...before, remarkRehype, ...after, rehypeStringify])
      .processSync(source),
  )

const PAGE = `# The wait <<#mjt:23m>>

Call {{#mjt: 55"5z | 40px}} or <<#mjt:7'77z>>, "as you like".

<<#mjt: 234m567p3455s 7'77z | ron=2s | seat=S | expect=1 han 30 fu 1,000>>

{{#mjt: 1'23m-4'56p}}

\`\`\`mjt
123m456p23499s55z
show: waits
\`\`\`
`

test('exports', () =>
  expect(Object.keys(plugin).sort()).toEqual(['default', 'listTags', 'rehypeMjt', 'remarkMjtSyntax', 'scanTree']))

test('draws tiles with no leave for raw HTML', () => {
  expect(treeOf(html(PAGE))).toEqual(treeOf(ENGINES['markdown-it'](PAGE)))
  expect([labels(html(PAGE)).length > 5, unresolvedUses(html(PAGE))]).toEqual([true, []])
})

test('smart quotes and directives leave tags alone', () => {
  const smart = html(PAGE, [remarkSmartypants, remarkDirective])
  expect(smart).toBe(html(PAGE).replace('"as you like"', '“as you like”'))
})

test('a heading keeps its hand, for slugs and contents', () => {
  const processor = remark().use(remarkMjt)
  const source = '# Wait <<#mjt:23m>>\n\n# Wait <<#mjt:78p>>'
  const { children } = processor.runSync(processor.parse(source), source)
  expect(toString(children[0])).toMatch(/^Wait (23m|2, 3 of characters)$/)
  const slugs = select('h1', html(source, [], [rehypeSlug])).map(({ properties }) => properties.id)
  expect(slugs).toEqual([expect.stringMatching(/^wait-2.*3/), expect.stringMatching(/^wait-7.*8/)])
})

test('problems are messages on the file', () => {
  const processor = remark().use(remarkMjt, { ...QUIET, onError: 'warn' })
  const { messages } = processor.processSync({ path: 'a.md', value: '\uFEFFA <<#mjt: 1m | bogus>>' })
  const place = { start: { line: 1, column: 16 }, end: { line: 1, column: 21 } }
  expect(messages).toMatchObject([{ file: 'a.md', source: 'mjt', fatal: false, place }])
})

test('reads front matter, and no tags in it', () => {
  const source = '---\nlang: ja-JP\ntitle: <<#mjt:bogus>>\n---\n\n<<#mjt:1m>>'
  expect(html(source, [remarkFrontmatter])).toBe(html('<<#mjt: 1m | lang=ja>>'))
})

describe('after rehype-sanitize', () => {
  test('rehypeMjt gives the whole page', () => {
    expect(treeOf(html(PAGE, [], [rehypeSanitize, rehypeMjt]))).toEqual(treeOf(html(PAGE)))
  })

  test("the author's HTML is still cleaned", () => {
    const steps = [remarkParse, remarkMjt, [remarkRehype, { allowDangerousHtml: true }], rehypeRaw, rehypeSanitize]
    const source = '<div onclick="a()"><<#mjt:1m>><script>b()</script><code class="language-mjt-tag-9">c</code></div>'
    const page = String(
      unified()
        .use([...steps, rehypeMjt, rehypeStringify])
        .processSync(source),
    )
    expect([labels(page).length, unresolvedUses(page)]).toEqual([1, []])
    expect(page).not.toMatch(/a\(\)|b\(\)/)
  })
})

test('MDX renders the same page, and React has no complaint', async () => {
  const complaints = vi.spyOn(console, 'error')
  const { default: Page } = await evaluate(`${PAGE}\n<b>{1 + 1}</b>`, { ...runtime, remarkPlugins: [remarkMjt] })
  const page = renderToStaticMarkup(runtime.jsx(Page, {}))
  expect([labels(page), unresolvedUses(page), complaints.mock.calls]).toEqual([labels(html(PAGE)), [], []])
  expect(page).toContain('<b>2</b>')
})

describe("a replay's script", () => {
  const source = `\`\`\`mjt\n${readFileSync(new URL('../../../ref/replay.txt', import.meta.url), 'utf8').replace(/ \|\s/g, '\n')}\`\`\`\n`
  const scripts = (page) => page.match(/<script>.*?customElements\.define.*?<\/script>/g)?.length ?? 0

  test('is on the page once, from either plugin, unless a setting or a preview leaves it out', () => {
    expect(scripts(both(`${source}\n${source}`).html)).toBe(1)
    for (const options of [{ script: false }, { preview: true }])
      expect(both(source, options).html).not.toMatch(/<script|<mjt-replay/)
  })

  test.each(['mdx', 'md'])("is code of the page's module in MDX, as %s", async (format) => {
    const options = { format, remarkPlugins: [remarkMjt] }
    expect(String(await compile(source, options))).toMatch(/^\(function\(\)\{.*customElements\.define/m)
    const { default: Page } = await evaluate(source, { ...runtime, ...options })
    expect(renderToStaticMarkup(runtime.jsx(Page, {}))).toMatch(/^(?![^]*<script)[^]*<mjt-replay data-replay=/)
  })

  test('is not written back into Markdown', () => {
    expect(String(remark().use(remarkMjt).processSync(source))).toBe(source)
  })
})

test.each([
  PAGE,
  'Text \\<<#mjt:1m>> and \\{{ #MJT: 1m}}, but \\\\<<#mjt:1m>>\n',
  '> * A <<#mjt: 123m\n>   | caption=*a* _b_ [c]>>\n>\n>   ```mjt title\n>   1m\n>   ```\n',
  '| a                   |\n| ------------------- |\n| <<#mjt: 1m \\| 9px>> |\n',
  '![a \\* <<#mjt: 1m | caption=*>> \\<<#mjt:2m>>](a.png) [<<#mjt:1m>> \\{{#mjt:1m}}](b)\n',
  '<div><<#mjt:1m>></div>\n\nUnclosed <<#mjt: 1m\n',
])('remark-stringify writes back %j', (source) => {
  expect(String(remark().use(remarkGfm).use(remarkMjt, QUIET).processSync(source))).toBe(source)
})

describe.each(['markdown', 'mdx'])("Prettier's %s", (parser) => {
  const source = `${PAGE}\n| a |\n|-|\n| <<#mjt: 1m \\| 40px>> {{#mjt: 2m; 40px}} |\n\n* \\<<#mjt:1m>> \\{{#mjt:1m}}\n`

  test.each(['preserve', 'always', 'never'])('changes no tag with proseWrap: %s', async (proseWrap) => {
    for (const printWidth of [20, 40, 80]) {
      const formatted = await format(source, { parser, proseWrap, printWidth })
      for (const render of Object.values(ENGINES)) expect(treeOf(render(formatted))).toEqual(treeOf(render(source)))
    }
  })
})
