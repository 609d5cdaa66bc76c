// The plugins skip a page that can hold no tag. These pages look like one, and are not.
import markdownItMjt from '@tilemark/markdown-it'
import { findNearMisses } from '@tilemark/mjt'
import remarkMjt from '@tilemark/remark'
import { mayHoldTags } from '@tilemark/shared'
import MarkdownIt from 'markdown-it'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { describe, expect, test } from 'vitest'
import { ENGINES, renderLeniently } from '../../remark/test/engines.js'

const FALSE = "<<#mjt: 234m567p3455s 7'77z | ron=2s | expect=8000>>"

describe.each(Object.keys(ENGINES))('%s', (engine) => {
  const codesOf = (source) => renderLeniently(engine, source).problems.map(({ code }) => code)

  test.each('mtj jmt mj mt jt njt mmjt mjjt mjs MJ ｍｊｔ'.split(' '))('reports the slip %s', (name) => {
    expect(codesOf(`A word, <<#${name}: 1m>>.`)).toEqual(['almost-a-tag'])
  })

  test.each(['mtj', 'jmt', 'mj', ' mj'])('reports a fence named "%s"', (name) => {
    expect(codesOf(`A word\n\`\`\`${name}\n1m\n\`\`\``)).toEqual(['almost-a-tag'])
  })
})

test.each(['an mjlog: 1m', 'run.mjs 1m', 'A, Mjx 1m', 'on Mt 5m'])('%s is skipped, and is no near miss', (text) => {
  expect([mayHoldTags(text), findNearMisses(text)]).toEqual([false, []])
})

test('markdown-it reads on after a plugin has rendered a text with no tags', () => {
  const md = new MarkdownIt().use(markdownItMjt, { config: false })
  md.inline.ruler.push('aside', ({ src, pos }) => src[pos] === '%' && md.render('plain') === '')
  expect(() => md.render(`a % b\n\n${FALSE}`)).toThrow(/false-claim/)
})

test('remark checks a tree that is not from its source, and a page after one with no tags', () => {
  const processor = unified().use(remarkParse).use(remarkMjt, { config: false })
  processor.parse('plain')
  expect(() => processor.runSync(processor.parse(FALSE), 'plain')).toThrow(/false-claim/)
})
