import { RULESETS, YAKU } from '@tilemark/core'
import { completionsAt } from '@tilemark/language-server/features'
import { describe, expect, test } from 'vitest'
import { applyEdits, at, PON } from './support.js'

function labels(marked, options) {
  const { analysis, offset } = at(marked, options)
  return completionsAt(analysis, offset)?.items.map(({ label }) => label)
}

function accept(marked, label, options) {
  const { analysis, offset, text } = at(marked, options)
  const { span, items } = completionsAt(analysis, offset)
  return applyEdits(text, [{ span, text: items.find((item) => item.label === label).text }])
}

describe('an option', () => {
  test.each([
    ['a closed tag', '<<#mjt: 1m | ru‸>>', '<<#mjt: 1m | rules=>>'],
    ['an empty option', '{{#mjt: 1m | ‸ | riichi}}', '{{#mjt: 1m | rules= | riichi}}'],
    ['the middle of a word', '<<#mjt: 1m | ru‸lse>>', '<<#mjt: 1m | rules=>>'],
    ['a name that has its value', '<<#mjt: 1m | ru‸=tenhou>>', '<<#mjt: 1m | rules=tenhou>>'],
    ['an unclosed tag', '🀄 中 <<#mjt: 1m | ru‸', '🀄 中 <<#mjt: 1m | rules='],
    ['an unclosed tag before another', '{{#mjt: 1m |‸ and {{#mjt:2m}}', '{{#mjt: 1m |rules= and {{#mjt:2m}}'],
    ['a wrapped tag in a quote', '> <<#mjt: 1m |\r\n> ru‸', '> <<#mjt: 1m |\r\n> rules='],
    ['a table cell', '| a |\n| - |\n| <<#mjt: 1m; ru‸ |', '| a |\n| - |\n| <<#mjt: 1m; rules= |'],
    ['a fence', '```mjt\n1m\nru‸\n```', '```mjt\n1m\nrules=\n```'],
    ["a fence's blank line", '- ```mjt\r\n  1m\r\n  ‸\r\n  ```', '- ```mjt\r\n  1m\r\n  rules=\r\n  ```'],
    ['an unclosed fence', '```mjt\n1m\n‸', '```mjt\n1m\nrules='],
  ])('completes in %s', (_, before, after) => {
    expect(accept(before, 'rules')).toBe(after)
  })

  test.each(['mdx', 'html', 'wiki'])('completes in an unclosed tag in %s', (format) => {
    expect(accept('See {{#mjt: 1m | rii‸', 'riichi', { format })).toBe('See {{#mjt: 1m | riichi')
    expect(accept('See <<#mjt: 1m | rii‸', 'riichi', { format })).toBe('See <<#mjt: 1m | riichi')
  })

  test('completes after entities', () => {
    expect(accept('<p>&lt;&lt;#mjt: 7&#39;77z | do‸&gt;&gt;</p>', 'dora', { format: 'html' })).toBe(
      '<p>&lt;&lt;#mjt: 7&#39;77z | dora=&gt;&gt;</p>',
    )
  })

  test('is offered once', () => {
    const offered = labels('<<#mjt: 1m | Double Riichi | ‸>>')
    expect(offered).toContain('riichi')
    expect(offered).not.toContain('double-riichi')
  })
})

describe('a value', () => {
  test('rulesets, also in a list', () => {
    expect(labels('<<#mjt: 1m | rules=‸>>')).toEqual(Object.keys(RULESETS))
    expect(labels('<<#mjt: 1m | rules=tenhou, ‸>>')).not.toContain('tenhou')
    expect(accept('<<#mjt: 1m | rules: tenhou, ema-‸', 'ema-2025')).toBe('<<#mjt: 1m | rules: tenhou, ema-2025')
  })

  test('yaku, in the script that is being typed', () => {
    expect(labels('<<#mjt: 1m | yaku=‸>>')).toEqual(expect.arrayContaining([...YAKU.map(({ id }) => id), 'dora']))
    expect(accept('<<#mjt: 1m | yaku=riichi, pin‸>>', 'pinfu')).toBe('<<#mjt: 1m | yaku=riichi, pinfu>>')
    expect(accept('<<#mjt: 1m | yaku=立直、平‸>>', '平和')).toBe('<<#mjt: 1m | yaku=立直、平和>>')
  })

  test('goals, and no yaku that cannot be one', () => {
    const words = labels('<<#mjt: 1m | toward=‸>>')
    expect(words).toEqual(expect.arrayContaining(['good wait', 'standard', 'mangan', 'sanshoku', 'yakuhai']))
    expect(words).not.toContain('ippatsu')
    expect(accept('<<#mjt: 1m | toward=平和、三‸>>', '三色同順')).toBe('<<#mjt: 1m | toward=平和、三色同順>>')
  })

  test('winds and views', () => {
    expect(labels('<<#mjt: 1m | seat=‸>>')).toEqual(['E', 'S', 'W', 'N'])
    expect(labels('```mjt\n1m\nshow: ‸\n```')).toContain('waits')
  })

  test('every word offered for expect= can be read', () => {
    const words = labels('<<#mjt: 1m | expect=‸>>')
    expect(words).toContain('mangan')
    const { analysis } = at(words.map((word) => `<<#mjt: ${PON} | ron=2s | expect=${word}>>`).join('\n\n'))
    expect(analysis.problems.map(({ code }) => code)).not.toContain('unreadable-claim')
  })
})

test("names come from the whole page, but not the tag's own", () => {
  const page = (tag) => `<<#mjt: 1m | id=one>> ${tag}\n\n<<#mjt: 2m | id=two>>`
  expect(labels(page('<<#mjt: @‸ | id=self>>'))).toEqual(['@one', '@two'])
  expect(accept(page('<<#mjt: @t‸'), '@two')).toBe(page('<<#mjt: @two'))
})

test.each([
  ['prose', 'a | ‸'],
  ['a tile string', '<<#mjt: 1m | id=a>> <<#mjt: 12‸>>'],
  ['a caption', '<<#mjt: 1m | caption="a | ‸">>'],
  ['a code span', '`<<#mjt: 1m | ‸>>`'],
  ['the text after a tag', '<<#mjt: 1m | riichi>>‸'],
  ['the paragraph after an unclosed tag', '<<#mjt: 1m |\n\n‸'],
  ['the cell after a cut tag', '| a | b |\n| - | - |\n| <<#mjt: 1m | ‸ |'],
  ["a fence's first line", '```mjt ‸\n1m\n```\n\n<<#mjt: 1m | id=a>>'],
  ["the start of a fence's last line", '```mjt\n1m\n‸```'],
  ["the end of a fence's last line", '```mjt\n1m\n```‸'],
])('offers nothing in %s', (_, marked) => {
  expect(labels(marked)).toBeUndefined()
})
