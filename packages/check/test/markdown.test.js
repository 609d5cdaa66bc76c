import { describe, expect, test } from 'vitest'
import { checkDocument } from '../src/index.ts'
import { bodiesOf, slice, sourceOf, tagsOf } from './support.js'

describe.each(['markdown', 'mdx'])('%s', (format) => {
  test.each([
    ['text, headings, lists and links', '# <<#mjt:1m>>\n\n- {{#mjt:2m}}\n- [<<#mjt:3m>>](a)\n', ['1m', '2m', '3m']],
    [
      'code and escapes',
      '`<<#mjt:x>>` \\<<#mjt:x>>\n\n```md\na\n\n<<#mjt:x>>\n\n- {{#mjt:x}}\n```\n\n<<#mjt:1m>>',
      ['1m'],
    ],
    ['a fence with blank lines', '```mjt\n1m\n\n40px\n```\n', ['1m\n\n40px']],
    ['front matter', '---\ntitle: <<#mjt:x>>\n\na: b\n---\n<<#mjt:1m>>', ['1m']],
    ['a comment', '<!--\n\n<<#mjt:x>>\n\n-->\n\n<<#mjt:1m>>', ['1m']],
    ['a footnote', 'a[^1]\n\n[^1]: b\n\n    <<#mjt:1m>>\n', ['1m']],
  ])('%s', (_, text, bodies) => expect(bodiesOf(text, format)).toEqual(bodies))

  test('maps a wrapped tag in a quote, with a byte-order mark and CRLF', () => {
    const text = '\uFEFF# 東\r\n\r\n> 😀 <<#mjt:123m\r\n>   | 40px>>\r\n'
    const [tag] = tagsOf(text, format)
    expect(slice(text, tag.span)).toBe('<<#mjt:123m\r\n>   | 40px>>')
    expect(sourceOf(text, tag, '40px')).toBe('40px')
  })

  test('warns of a tag that a table cuts', () => {
    const { problems } = checkDocument('| a | b |\n|-|-|\n| <<#mjt:1m | 40px>> |\n', { format })
    expect(problems).toMatchObject([{ code: 'tag-cut-by-table', severity: 'warning', line: 3, column: 3 }])
  })
})

test.each([
  ['elements that span paragraphs', '<Tabs>\n\n    <<#mjt:1m>>\n\n{{#mjt:2m}}\n\n</Tabs>\n', ['1m', '2m']],
  ['expressions and attributes', '{/* a\n\n<<#mjt:x>>\n\n*/}\n\na <A b="<<#mjt:x>>" c={"{"} /> <<#mjt:1m>>', ['1m']],
  ['exports', 'export const a = `\n\n<<#mjt:x>>\n\n`\n\n<<#mjt:1m>>', ['1m']],
  ['an expression that never closes', 'a {b\n\n{c\n\n<<#mjt:1m>>', ['1m']],
  ['braces nested thousands deep', `${'{a='.repeat(20_000)}${'}'.repeat(20_000)}\n\n<<#mjt:1m>>`, ['1m']],
  [
    'a skipped element',
    '<div className="mjt-skip">\n\n<<#mjt:x>>\n\n</div>\n\n<code><<#mjt:x>></code> <<#mjt:1m>>',
    ['1m'],
  ],
  [
    'elements that hold a body',
    '<mjt-hand body="1m" />\n\na <mjt-hand>2m</mjt-hand> <mjt-hand body={b} />',
    ['1m', '2m'],
  ],
  ['components named like elements', '<Code><<#mjt:1m>></Code>', ['1m']],
  ["Docusaurus's heading ids", '## <<#mjt:1m>> {#one}\n\n<<#mjt:2m>>', ['1m', '2m']],
])('MDX with %s', (_, text, bodies) => expect(bodiesOf(text, 'mdx')).toEqual(bodies))

test('indented text is code in Markdown alone', () => {
  expect([bodiesOf('    <<#mjt:1m>>', 'markdown'), bodiesOf('    <<#mjt:1m>>', 'mdx')]).toEqual([[], ['1m']])
})

test('where the engines differ on a lazy line of HTML, the page is read as remark and GitHub read it', () => {
  expect(bodiesOf('- <<#mjt:5m>>\n</pre>\n</pre>\n~~~\n2. <<#mjt:6m>>\n', 'markdown')).toEqual(['5m', '6m'])
})
