import { findTags } from '@tilemark/mjt'
import { listTags, remarkMjtSyntax, scanTree } from '@tilemark/remark'
import fc from 'fast-check'
import { remark } from 'remark'
import remarkDirective from 'remark-directive'
import remarkGfm from 'remark-gfm'
import remarkMdx from 'remark-mdx'
import { describe, expect, test } from 'vitest'

const markdown = remark().use(remarkMjtSyntax).use(remarkGfm).use(remarkDirective)
const tagsOf = (source, processor = markdown) => listTags(processor.parse(source), source)
const summary = (source, processor) => tagsOf(source, processor).map(({ form, body }) => `${form} ${body}`)

test('finds the same tags as findTags does in plain text', () => {
  const pieces = ['<<#mjt:', '{{ #MJT :', '<<＃mjt：', '>>', '}}', '{', '}', '\\', '1m', ' ', '|', '\nx', ':', '<<\t#']
  const plain = remark().use(remarkMjtSyntax)
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
      const source = `x ${parts.join('')}`
      const spans = (tags) => tags.map(({ start, end }) => [start, end])
      expect(spans(tagsOf(source, plain))).toEqual(spans(findTags(source)))
    }),
    { numRuns: 1000 },
  )
})

test.each([
  ['a sentence', 'A <<#mjt: 1m | X>>.', 'inline'],
  ['a paragraph', '{{#mjt: 1m | X}}', 'block'],
  ['a task', '- [ ] <<#mjt: X>>', 'inline'],
  ['a byte-order mark', '\uFEFFA <<#mjt: X>>', 'inline'],
  ['a wrapped tag in a quoted list', '> - A <<#mjt: 1m\r\n>     | a\r\n>   | X>>', 'inline'],
  ['a table', '| a |\n| - |\n| <<#mjt: 1m \\| X>> |', 'inline'],
  ['alt text', '![a <<#mjt: X>>](b.png)', 'inline'],
  ['raw HTML', '> <div title="<<#mjt:1m>>"><!-- <<#mjt:1m>> -->\n> <b><<#mjt: X>></b></div>', 'inline'],
  ['a fence after a tab', '-\t```mjt\n\t1m\n\n\t  X\n\t```', 'fence'],
])('maps offsets in %s', (_, source, form) => {
  const [tag, ...others] = tagsOf(source)
  expect([tag.form, tag.toSource(tag.body.indexOf('X')), others]).toEqual([form, source.indexOf('X'), []])
})

test('lists an unclosed tag, and knows when a table cut it', () => {
  const source = '<<#mjt: 1m\n\n| a | b |\n| - | - |\n| {{#mjt: 1m | 40px}} |'
  expect(summary(source)).toEqual(['unclosed <<#mjt:', 'unclosed {{#mjt:'])
  const { diagnostics } = scanTree(markdown.parse(source), source)
  expect(diagnostics.map(({ code }) => code)).toEqual(['unclosed-tag', 'tag-cut-by-table'])
})

test('joining text early changes nothing around a tag', () => {
  const pieces = ['@@', '*', '_', '[', '](a)', '![', '{', '<', 'www.a.com', 'a', ' ', '  \nb', '~~', '&amp;', '`']
  const gfm = remark().use(remarkGfm).use(remarkMjtSyntax)
  // An HTML element stands in for the tag: it also starts with `<`, ends with `>` and is one node.
  const shape = (source) =>
    JSON.stringify(gfm.parse(source), ['type', 'value', 'children'])
      .replaceAll('<<#mjt:1m>>', '<i >')
      .replaceAll('mjtTag', 'html')
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      const source = `x ${parts.join('')}`
      expect(shape(source.replaceAll('@@', '<<#mjt:1m>>'))).toBe(shape(source.replaceAll('@@', '<i >')))
    }),
    { numRuns: 300 },
  )
})

describe.each([
  ['before', remark().use(remarkMjtSyntax).use(remarkMdx)],
  ['after', remark().use(remarkMdx).use(remarkMjtSyntax)],
])('used %s remark-mdx', (_, mdx) => {
  test.each([
    ['<<#mjt:1m>>\n\n{{#mjt:2m}}', ['block 1m', 'block 2m']],
    ['Text\n<<#mjt:1m>> and\n{{#mjt:2m}}', ['inline 1m', 'inline 2m']],
    ['<Box>\n  <<#mjt:1m>>\n</Box>', ['block 1m']],
    ['<b><<#mjt:1m>></b>\n\n<b>{{#mjt:2m}}</b>', ['inline 1m', 'inline 2m']],
    ['> - {{#mjt:1m}}', ['block 1m']],
    ['## A {\\{#mjt:1m}}', ['inline 1m']],
    ['\\<<#mjt:1m>> \\{{#mjt:2m}}\n\n{/* <<#mjt:1m>> <<#mjt:1m>>\n\n*/}', []],
    ['<<#mjt: 1m', ['unclosed <<#mjt:']],
  ])('reads %j', (source, expected) => expect(summary(source, mdx)).toEqual(expected))

  test('leaves JSX and expressions on other lines to MDX', () => {
    const { children } = mdx.parse('<<#mjt:1m>>\n\n<Box />\n\n{1 + 1}')
    expect(children.map(({ type }) => type)).toEqual(['paragraph', 'mdxJsxFlowElement', 'mdxFlowExpression'])
  })
})
