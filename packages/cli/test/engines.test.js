// The two engines of `mjt render`, with every extension that they enable, and the scanner of `mjt check`.
import { checkDocument } from '@tilemark/check'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { render as markdownIt } from '../src/render/markdown-it.ts'
import { render as remark } from '../src/render/remark.ts'

const BLOCKS = [
  ...['%', 'a\n%', '# %', '% ##\n---', '> %', '- %', '1. a\n   - %', '<div>\n\n%\n\n</div>'],
  ...['- [ ] %', '- [x] %', '1. [X] %', '> - [ ] a\n>\n>   %', '- [ ] a\n  - [ ] %'],
  ...['| a | b |\n| - | - |\n| % | `c \\| d` |', '| % |\n| - |', 'a[^@]\n\n[^@]: %', 'a[^@]\n\n[^@]: b\n\n    %'],
]
const INLINES = [
  ...['%', '%', 'a %', '**%**', 'は*%*を', '_%_', '~~%~~', 'は~~%~~を', '[%](a)', '![%](a)', '`%`', '\\%', '^[%]'],
  ...['<b>%</b>', '<code>%</code>', 'a<!-- % -->', 'www.example.com %', 'https://example.com/ %', '"%" -- &amp;'],
]
// An unknown option is quoted in its error, which shows both the body as it was read and its place.
const TAGS = [
  '<<#mjt: 123m456p; bogus@>>',
  '{{#mjt:1m;caption=*a* [b] "c";bogus@}}',
  '«#mjt:1m;bogus@»',
  '<<mjt: 1m@>>',
]

const one = (list) => fc.constantFrom(...list)
const line = fc
  .array(fc.tuple(one(INLINES), one(TAGS)), { minLength: 1, maxLength: 3 })
  .map((pairs) => pairs.map(([place, tag]) => place.replace('%', tag)).join(' '))
const page = fc
  .array(fc.tuple(one(BLOCKS), line), { minLength: 1, maxLength: 4 })
  .map((blocks) =>
    blocks.map(([place, text], index) => place.replace('%', text).replaceAll('@', index)).join('\n\n***\n\n'),
  )

const placed = ({ line, column, endColumn, message }) => `${line}:${column}-${endColumn} ${message}`

function read(render, source) {
  const problems = []
  const html = render(source, { config: false, onError: 'warn', onDiagnostic: (found) => problems.push(placed(found)) })
  const errors = Array.from(html.matchAll(/<(\w+) class="mjt-error".*?<code>(.*?)<\/code>/g), ([, name, body]) => [
    name,
    body,
  ])
  return { problems, errors: errors.sort() }
}

test('find the same tags, with the same bodies, forms and places', () => {
  fc.assert(
    fc.property(page, (source) => {
      const found = read(remark, source)
      expect(read(markdownIt, source)).toEqual(found)
      expect(checkDocument(source).problems.map(placed)).toEqual(found.problems)
    }),
    { numRuns: 400 },
  )
})

test.each([remark, markdownIt])('a task keeps all of its tag', (render) => {
  expect(render('- [ ] <<#mjt: 123m456p | caption=Learn>>', { config: false })).toMatch(
    /1, 2, 3 of characters.*>Learn</,
  )
})

test.each([remark, markdownIt])('a tag that an address takes in gets a warning', (render) => {
  expect(read(render, 'https://example.com/を{{#mjt:1m}}').problems).toEqual([
    expect.stringMatching(/^1:22-.*Put a space/),
  ])
})
