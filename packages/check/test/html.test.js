import { describe, expect, test } from 'vitest'
import { folded, FORM_CASES, HTML_CASES, WIKI_CASES } from '../../shared/test/html-cases.js'
import { checkDocument } from '../src/index.ts'
import { bodiesOf, slice, sourceOf, tagsOf } from './support.js'

describe.each(['html', 'markdown'])('in %s', (format) => {
  test.each(HTML_CASES)('%s', (_, html, bodies, codes = []) => {
    const { tags, problems } = checkDocument(`<section>${html}</section>`, { format })
    expect([tags.map(({ body }) => folded(body)), problems.map(({ code }) => code)]).toEqual([bodies, codes])
  })
})

test.each(WIKI_CASES)('in wiki text: %s', (_, text, bodies) => {
  expect(bodiesOf(text, 'wiki').map(folded)).toEqual(bodies)
})

test.each(FORM_CASES)('%s has the full view: %s', (html, isFull) => {
  expect(tagsOf(`<section>${html}</section>`, 'html').map(({ form }) => form !== 'inline')).toEqual([isFull])
})

test('the title holds no tag, and a head with no end tag hides none', () => {
  expect(bodiesOf('<head><title>{{#mjt:x}}</title><p>{{#mjt:1m}}', 'html')).toEqual(['1m'])
})

test('maps a body back through entities and line ends', () => {
  const text = '\uFEFF<p>&#x1F004; &lt;&lt;#mjt:55&quot;5z\r\n | 40px&gt;&gt;</p>'
  const [tag] = tagsOf(text, 'html')
  expect(slice(text, tag.span)).toBe('&lt;&lt;#mjt:55&quot;5z\r\n | 40px&gt;&gt;')
  expect([sourceOf(text, tag, '"'), sourceOf(text, tag, '40px')]).toEqual(['&quot;', '40px'])
})

test.each([
  ['<pre><code class="language-mjt">1m\n<b>40px</b></code></pre >', ''],
  ['<div class="language-mjt"><div><pre>1m\n40px</pre></div></div>', ''],
  ['<mjt-hand id="a" body="1m | 40px"></mjt-hand>', ''],
  ['<mjt-hand body="1m | 40px" />', ''],
  ['{{#mjt:1m | <b>40px</b>}}', ''],
  ['{{#mjt:1m</i> | <b class="a">40px}}', '</i><b class="a">'],
])('%s is replaced whole, but for %j', (written, kept) => {
  const text = `<div><i>a ${written} b</div>`
  const [tag] = tagsOf(text, 'html')
  expect([slice(text, tag.span), sourceOf(text, tag, '40px'), tag.keptMarkup ?? '']).toEqual([written, '40px', kept])
})

test.each([
  ['html', `${'<div>'.repeat(200_000)}{{#mjt:1m}}`],
  ['markdown', `${'>'.repeat(2000)} {{#mjt:1m}}`],
  ['markdown', `${'- '.repeat(2000)} no tag`],
  ['mdx', `${'> '.repeat(2000)} {{#mjt:1m}}`],
])('%s that nests too deep to be read is an error', (format, text) => {
  expect(checkDocument(text, { format }).problems).toMatchObject([{ severity: 'error', code: 'too-deep' }])
})

test('the deepest Markdown that is allowed is read', () => {
  expect(checkDocument(`${'>'.repeat(99)} {{#mjt:1m}}`)).toMatchObject({ tags: [{ body: '1m' }], problems: [] })
})
