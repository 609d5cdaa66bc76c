import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import * as syntax from '../src/entries/syntax.ts'

test('exports', () => expect(Object.keys(syntax)).toEqual(['tagLister']))

test('lists tags without judging them', () => {
  expect(syntax.tagLister(new MarkdownIt())('> <<#mjt:nonsense>>\n\n`<<#mjt:1m>>` {{#mjt:')).toMatchObject({
    tags: [{ form: 'block', body: 'nonsense', span: { start: 2, end: 19 } }],
    diagnostics: [{ code: 'unclosed-tag', span: { start: 35 } }],
  })
})
