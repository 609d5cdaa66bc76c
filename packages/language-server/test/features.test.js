import * as features from '@tilemark/language-server/features'
import { EvaluationCache } from '@tilemark/mjt'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at, PON, slice } from './support.js'

const { analyze, completionsAt, definitionAt, hintsIn, hoverAt, quickFixesIn } = features

test('exports', async () => {
  expect(Object.keys(features).sort()).toEqual([
    'analyze',
    'completionsAt',
    'definitionAt',
    'hintsIn',
    'hoverAt',
    'quickFixesIn',
  ])
  expect(Object.keys(await import('@tilemark/language-server'))).toEqual(['startServer'])
})

describe('hover', () => {
  const hover = (marked) => {
    const { analysis, offset } = at(marked)
    return hoverAt(analysis, offset)
  }

  test('has the result and the drawing, also through a name', () => {
    const { text, svg, span } = hover(`<<#mjt: ‸@a | dealer>> <<#mjt: ${PON} | ron=2s | id=a>>`)
    expect(text).toContain('1,500')
    expect(svg).toMatch(/^<svg xmlns/)
    expect(span).toEqual({ start: 0, end: 21 })
  })

  test("draws at one size, whatever the page's", () => {
    const svgs = ['', '| 200px', '| size=9em'].map((size) => hover(`<<#mjt: ‸123m ${size}>>`).svg)
    expect(new Set(svgs).size).toBe(1)
  })

  test("follows the page's settings", () => {
    expect(hover(`---\nlang: ja\n---\n<<#mjt: ‸${PON} | ron=2s>>`).text).toContain('30符')
  })

  test('still shows the result beside a false claim', () => {
    expect(hover(`<<#mjt: ‸${PON} | ron=2s | expect=mangan>>`).text).toContain('1,000')
  })

  test('explains an option, even in a broken tag', () => {
    expect(hover('<<#mjt: 12 | hon‸ba=1>>')).toMatchObject({ text: '', option: { name: 'honba' } })
  })

  test.each(['‸ <<#mjt:1m>>', '<<#mjt:1m>>‸', '`<<#mjt:‸1m>>`', '<<#mjt:‸12>>'])('has nothing for %s', (marked) => {
    expect(hover(marked)).toBeUndefined()
  })
})

test('hints give each result after its tag, and none for a picture or an error', () => {
  const first = `<<#mjt: ${PON} | ron=2s | id=a>>`
  const text = `${first} <<#mjt:1m>> <<#mjt:12>>\n\n<<#mjt: @a | dealer | show=points>>`
  const last = { offset: text.length, label: '1,500' }
  expect(hintsIn(analyze(text))).toEqual([{ offset: first.length, label: '1 han 30 fu, 1,000' }, last])
  expect(hintsIn(analyze(text), { start: first.length + 1, end: text.length })).toEqual([last])
})

test.each(['markdown', 'mdx'])("a fence's hint is on its last line in %s", (format) => {
  const fence = `~~~mjt\r\n${PON}\r\nron: 2s\r\n~~~`
  expect(hintsIn(analyze(`${fence}\r\nText`, { format }))).toMatchObject([{ offset: fence.length }])
})

test('a name leads to its id, in any letter case', () => {
  const { analysis, offset, text } = at('<<#mjt: @P‸on | 40px>> <<#mjt: @other>>\n\n```mjt\n777z\nid: pon\n```')
  const { origin, span, tag } = definitionAt(analysis, offset)
  expect([origin, span, tag].map((part) => slice(text, part))).toEqual([
    '@Pon',
    'id: pon',
    '```mjt\n777z\nid: pon\n```',
  ])
  expect(definitionAt(analysis, text.indexOf('40px'))).toBeUndefined()
  expect(definitionAt(analysis, text.indexOf('other'))).toBeUndefined()
})

test.each(['markdown', 'mdx', 'wiki', 'html'])('a keystroke in %s evaluates only what it changed', (format) => {
  const page = (honba) =>
    Array.from(
      { length: 500 },
      (_, index) => `{{#mjt: ${PON} | ron=2s | id=h${index} | honba=${index === 7 ? honba : 0}}}`,
    )
      .concat('{{#mjt: @h7 | show=points}}', '{{#mjt: @h8 | show=points}}')
      .join('\n\n')
  const options = { format, cache: new EvaluationCache() }
  const evaluated = (before, after) =>
    after.tags.flatMap(({ evaluation }, index) => (evaluation === before.tags[index].evaluation ? [] : index))

  const first = analyze(page(1), options)
  const second = analyze(page(12), options)
  expect(evaluated(first, second)).toEqual([7, 500])
  expect(evaluated(second, analyze(`Moved down.\n\n${page(12)}`, options))).toEqual([])
})

test('no text and no cursor makes a feature throw or point outside the text', () => {
  const pieces = ['<<#mjt:', '{{#mjt: ', '>>', '}}', ' | ', ';', '\n', '\r\n', '\n\n', '```mjt\n', '```', '> ', '`']
  const words = [
    PON,
    '321m',
    'm12',
    '_1p',
    '@a',
    'id=a',
    'ron',
    'ron=2s',
    'yaku=',
    'rules=',
    'show=waits',
    '🀄',
    '&amp;',
  ]
  const texts = fc
    .array(fc.constantFrom(...pieces, ...words), { maxLength: 14 })
    .map((parts) => `{{#mjt:${parts.join('')}`)
  fc.assert(
    fc.property(texts, fc.nat(), fc.constantFrom('markdown', 'mdx', 'wiki', 'html'), (text, place, format) => {
      const analysis = analyze(text, { format })
      const offset = place % (text.length + 1)
      const edits = quickFixesIn(analysis, { start: offset, end: offset }).flatMap((fix) => fix.edits)
      const completions = completionsAt(analysis, offset)
      for (const found of [hoverAt(analysis, offset), definitionAt(analysis, offset), completions, ...edits]) {
        if (found)
          expect(0 <= found.span.start && found.span.start <= found.span.end && found.span.end <= text.length).toBe(
            true,
          )
      }
      if (completions) expect(slice(text, completions.span)).not.toMatch(/[\r\n]/)
    }),
    { numRuns: 500 },
  )
})
