import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import * as syntax from '../src/entries/syntax.ts'

test('exports', () => expect(Object.keys(syntax)).toEqual(['tagLister']))

test('lists tags without judging them', () => {
  expect(syntax.tagLister(new MarkdownIt())('> <<#mjt:nonsense>>\n\n`<<#mjt:1m>>` {{#mjt:')).toMatchObject([
    { form: 'block', body: 'nonsense', start: 2, end: 19 },
    { form: 'unclosed', start: 35 },
  ])
})
