import { EvaluationCache } from '@tilemark/mjt'
import { listTags, remarkMjtSyntax } from '@tilemark/remark'
import fc from 'fast-check'
import remarkGfm from 'remark-gfm'
import remarkMdx from 'remark-mdx'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { expect, test } from 'vitest'
import { checkDocument, FORMATS } from '../src/index.ts'
import { slice, tagsOf, wikiExport } from './support.js'

const MARKUP = [
  ...[
    '<<#mjt:',
    '{{#mjt:',
    '>>',
    '}}',
    '{{',
    '{{{',
    '}}}',
    '{',
    '}',
    '<',
    '>',
    '|',
    '=',
    '\\',
    ' ',
    '\t',
    '\n',
    '\r\n',
    '\n\n',
  ],
  ...[
    '<<#mjt:1m>>',
    '{{#mjt:@a|id=a}}',
    '123m',
    'ron=2s',
    '東',
    '😀',
    '\0',
    '\uFEFF',
    '&lt;',
    '&quot;',
    '&#x1F004;',
    '&',
  ],
  ...['<!--', '-->', '<nowiki>', '</nowiki>', '<pre>', '</pre>', '<p>', '</p>', '<script>', '<![CDATA[', ']]>'],
  ...['{{machi|pattern=', '|tilewaits=', '|wait status=ron', '<page><revision><text>', '</text></revision></page>'],
  ...['`', '```', '```mjt\n', '> ', '- ', '1. ', '---\n', '![', '](a)', '|-|\n', 'export '],
]
const soup = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...MARKUP), weight: 9 }, { arbitrary: fc.string(), weight: 1 }), {
    maxLength: 40,
    size: 'max',
  })
  .map((parts) => parts.join(''))

test.each(Object.keys(FORMATS))('any text is checked as %s, and every span lies within it', (format) => {
  fc.assert(
    fc.property(soup, (text) => {
      const { tags, problems } = checkDocument(text, { format })
      const bodies = tags.map((tag) => tag.locate({ start: 0, end: tag.body.length }))
      for (const { start, end } of [...bodies, ...[...tags, ...problems].map(({ span }) => span)]) {
        expect(0 <= start && start <= end && end <= text.length).toBe(true)
      }
      for (const tag of tags.filter(({ form, template }) => form !== 'fence' && !template)) {
        expect(slice(text, tag.span)).toMatch(/^[<{&][^]*[>};]$/)
      }
    }),
    { numRuns: 300 },
  )
})

test('an export holds the same tags and problems as its wiki text', () => {
  const outline = ({ tags, problems }) => [tags.map(({ body }) => body), problems.map(({ message }) => message)]
  fc.assert(
    fc.property(soup, (text) => {
      const exported = checkDocument(wikiExport({ A: text }), { format: 'mediawiki-xml' })
      expect(outline(exported)).toEqual(outline(checkDocument(text, { format: 'wiki' })))
    }),
    { numRuns: 300 },
  )
})

const LINES = [
  ...[
    '',
    '',
    '',
    'text',
    '<<#mjt:1m>>',
    'a {{#mjt:2m}}',
    '<<#mjt:3m',
    '4m>>',
    '- <<#mjt:5m>>',
    '2. <<#mjt:6m>>',
    '  <<#mjt:7m>>',
  ],
  ...[
    '> <<#mjt:8m>>',
    '# <<#mjt:9m>>',
    '```',
    '```mjt',
    '  ```',
    '- ```',
    '~~~',
    '`a',
    'b`',
    '\n| a |\n|-|\n| <<#mjt:1p>> |\n',
  ],
]
const pages = (more) =>
  fc.array(fc.constantFrom(...LINES, ...more), { maxLength: 16, size: 'max' }).map((lines) => `${lines.join('\n')}\n`)
const listed = (processor, text) =>
  listTags(processor.parse(text), text)
    .filter(({ form }) => form !== 'unclosed')
    .map(({ body, form, start }) => ({ body, form, start }))
const outlineTags = (tags) => tags.map(({ body, form, span }) => ({ body, form, start: span.start }))

test('Markdown has the tags that the remark plugin finds', () => {
  const remark = unified().use(remarkParse).use(remarkGfm).use(remarkMjtSyntax)
  fc.assert(
    fc.property(pages(['<!--', '-->', '<div>', '<pre>', '</pre>']), (text) => {
      // The engines differ on where a few lists start, and so on whether a tag is alone in its paragraph.
      const places = (tags) => tags.map(({ body, start }) => [body, start])
      expect(places(outlineTags(tagsOf(text, 'markdown')))).toEqual(places(listed(remark, text)))
    }),
    { numRuns: 300 },
  )
})

test('Markdown read a block at a time, with a cache, has the tags and problems of the whole', () => {
  const cache = new EvaluationCache()
  const html = ['<!--', '-->', '<div>', '</div>', '<pre>', '</pre>', '<code>', 'a <b>', '<mjt-hand>', '</mjt-hand>']
  const blocks = ['---', '[^1]: <<#mjt:1s>>', '    <<#mjt:2s>>', '<<mjt:3s>>', '1. a', '-', '\r']
  const found = ({ tags, problems }) => [outlineTags(tags), tags.map(({ span }) => span.end), problems]
  fc.assert(
    fc.property(pages([...html, ...blocks]), (text) => {
      expect(found(checkDocument(text, { cache }))).toEqual(found(checkDocument(text)))
    }),
    { numRuns: 300 },
  )
})

test('MDX read a block at a time, with a cache, has the tags of the whole', () => {
  const remark = unified().use(remarkParse).use(remarkGfm).use(remarkMdx).use(remarkMjtSyntax)
  const cache = new EvaluationCache()
  fc.assert(
    fc.property(
      pages([
        '{/*\n\n<<#mjt:x>>\n\n*/}',
        '<A>\n\n<<#mjt:1s>>\n\n</A>',
        '<B /> <<#mjt:2s>>',
        '<div className="mjt-skip">\n\n<<#mjt:x>>\n\n</div>',
        'a <mjt-hand>3s</mjt-hand>',
      ]),
      (text) => {
        let whole
        try {
          whole = listed(remark, text)
        } catch {
          fc.pre(false)
        }
        expect(outlineTags(checkDocument(text, { format: 'mdx', cache }).tags)).toEqual(whole)
      },
    ),
    { numRuns: 300 },
  )
})
