import { expect, test } from 'vitest'
import { checkDocument } from '../src/index.ts'
import { bodiesOf, slice, sourceOf, tagsOf } from './support.js'

test.each([
  ['raw and escaped tags', '<p><<#mjt:1m>> &lt;&lt;#mjt:2m&gt;&gt; {{#mjt:3m}}', ['1m', '2m', '3m']],
  ['entities', '{{#mjt:5&quot;5z&nbsp;1&#x27;m}}', ['5"5z\u00a01\'m']],
  ['code', '<code><b>{{#mjt:x}}</b></code><pre>{{#mjt:x}}</pre><kbd>{{#mjt:x}}</kbd>{{#mjt:1m}}', ['1m']],
  ['scripts and styles', '<script>a<b; "</p>{{#mjt:x}}"</script><style>{{#mjt:x}}</style>{{#mjt:1m}}', ['1m']],
  ['edit fields', '<textarea><p>{{#mjt:x}}</textarea><div contenteditable><p>{{#mjt:x}}</div>{{#mjt:1m}}', ['1m']],
  [
    'comments, attributes and the title',
    '<title>{{#mjt:x}}</title><!-- {{#mjt:x}} --><img alt="> {{#mjt:x}}">{{#mjt:1m}}',
    ['1m'],
  ],
  ['a backslash', '\\{{#mjt:x}} \\&lt;&lt;#mjt:x>>', []],
])('%s', (_, text, bodies) => expect(bodiesOf(text, 'html')).toEqual(bodies))

test('maps a body back through entities and line ends', () => {
  const text = '\uFEFF<p>&#x1F004; &lt;&lt;#mjt:55&quot;5z\r\n | 40px&gt;&gt;</p>'
  const [tag] = tagsOf(text, 'html')
  expect(slice(text, tag.span)).toBe('&lt;&lt;#mjt:55&quot;5z\r\n | 40px&gt;&gt;')
  expect([sourceOf(text, tag, '"'), sourceOf(text, tag, '40px')]).toEqual(['&quot;', '40px'])
})

test('a tag is a block when it is all of a paragraph', () => {
  const text =
    '<p>\n {{#mjt:1m}}\n</p><p>a {{#mjt:2m}}</p><p>a <b>{{#mjt:3m}}</b></p><p>{{#mjt:4m}}<br>a</p><h1>{{#mjt:5m}}</h1>'
  expect(tagsOf(text, 'html').map(({ form }) => form)).toEqual(['block', 'inline', 'inline', 'inline', 'inline'])
})

test('a tag that an element cuts is unclosed', () => {
  expect(checkDocument('<p>{{#mjt:1m<b>2m</b>}}', { format: 'html' }).problems).toMatchObject([
    { code: 'unclosed-tag', column: 4 },
  ])
})
