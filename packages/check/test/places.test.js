// Where a tag stands, and what is only like one. Both plugins and `mjt check` must say the same.

import { describe, expect, test } from 'vitest'
import { HTML_CASES } from '../../shared/test/html-cases.js'
import { both, labels, select } from '../../remark/test/engines.js'
import { checkDocument } from '../src/index.ts'

// A dragon pon and nothing else is worth 1,000.
const HAND = "234m567p3455s 7'77z | ron=2s"
const FALSE = `${HAND} | expect=8000`

function codesOf(source) {
  const place = ({ code, line, column }) => [code, line, column]
  const { problems } = both(source)
  expect(checkDocument(source).problems.map(place)).toEqual(problems.map(place))
  return problems.map(({ code }) => code)
}

test.each(HTML_CASES)('raw HTML: %s', (_, html, bodies, codes = []) => {
  const page = both(`<section>${html}</section>`)
  expect([labels(page.html).length, page.problems.map(({ code }) => code)]).toEqual([bodies.length, codes])
})

describe('a false claim', () => {
  test.each([
    `a «#mjt: ${FALSE}» b`,
    `a, b «＃mjt：${HAND} | caption=«c» | expect=8000»`,
    `a <mjt-hand>${FALSE}</mjt-hand> b`,
    `<mjt-hand body="${FALSE}"></mjt-hand>`,
    `<mjt-hand>\n${FALSE}\n</mjt-hand>`,
    `a <code class="language-mjt">${FALSE}</code>`,
    `<pre class="mjt">\n${FALSE}\n</pre>`,
    `The <code> element.\n\n<<#mjt: ${FALSE}>>`,
    `<template #tip>\n\n<<#mjt: ${FALSE}>>\n\n</template>`,
    `<Title>\n\n</Title>\n\n<Select>\n\n<<#mjt: ${FALSE}>>\n\n</Select>`,
    ...['mjt{1}', 'mjt {1,3-4}', 'mjt:hand.txt', 'mjt:line-numbers', 'mjt [waits]', 'mjt title="riichi | 1m"']
      .concat('{mjt}', '{.mjt #id}', '#mjt', 'mjt,linenos', 'mjt showLineNumbers', 'ｍｊｔ')
      .map((info) => `\`\`\`${info}\n${FALSE}\n\`\`\``),
  ])('is caught in %j', (source) => expect(codesOf(source)).toEqual(['false-claim']))

  test.each(['<<mjt: %>>', '<<#mjt %>>', '{{mjt|%}}', '＜＜#mjt: %＞＞', '<mjt>%</mjt>', '[mjt]%[/mjt]'])(
    'is reported in %j',
    (form) => {
      const miss = form.replace('%', FALSE)
      for (const place of ['%', 'これは、%です。', '# %', '> - *a %*', '[a %](b)', '<div>%</div>']) {
        expect(codesOf(place.replace('%', miss))).toEqual(['almost-a-tag'])
      }
      for (const place of ['`%`', '    %', '```\n%\n```', 'a <!-- % -->', 'a <code>%</code>', `[a](b "%")`, '\\%']) {
        expect(codesOf(place.replace('%', miss))).toEqual([])
      }
    },
  )

  test.each([
    'mjt expect=8000',
    'mjt | expect=8000',
    'mjt {expect=8000}',
    'mjt:expect=8000',
    'mjt waits: 1m',
    'mjt 1m',
  ])('is reported on the line %j', (info) =>
    expect(codesOf(`> \`\`\`${info}\n> ${HAND}\n> \`\`\``)).toEqual(['text-on-fence-line']),
  )

  test('is reported in a fence with a slip in its name, and not in other fences', () => {
    expect(codesOf(`~~~mtj\n${FALSE}\n~~~`)).toEqual(['almost-a-tag'])
    for (const info of ['mjt.config.json', 'mjt-output', 'sh mjt', '']) {
      expect(codesOf(`~~~${info}\n${FALSE}\n~~~`)).toEqual([])
    }
  })
})

test.each([
  'a <code>%</code> b',
  'a <span class="mjt-skip">*%*</span>',
  '<div class="mjt-skip">\n\n- %\n\n```mjt\nbogus\n```\n\n</div>',
  'a \\«#mjt: bogus»',
])('%j stays text, and the tag after it is drawn', (place) => {
  const source = `${place.replace('%', '<<#mjt: bogus>>')}\n\n<<#mjt: 1m>>`
  const { html } = both(source)
  expect([codesOf(source), labels(html).length, html.includes('bogus')]).toEqual([[], 1, true])
})

test('an element is replaced with its text, and markup that a tag runs through stays paired', () => {
  expect(both('a <mjt-hand>1m</mjt-hand> b').html).toBe(both('a <<#mjt:1m>> b').html)
  expect(both('<p>a {{#mjt:1m <b>2m}} b</b></p>').html).toBe(both('<p>a {{#mjt:1m 2m}}<b> b</b></p>').html)
})

test.each([
  ['これは**{{#mjt:5m}}**を切る。', 'strong'],
  ['これは*<<#mjt:5m>>*を切る。', 'em'],
  ['これは**«#mjt:5m»を**切る。', 'strong'],
  ['これは**この{{#mjt:5m}}**を切る。', 'strong'],
  ['これは***{{#mjt:5m}}***を切る。', 'em > strong'],
])('emphasis may touch a tag in %s', (source, selector) => {
  const { html } = both(source)
  expect([select(`${selector} [role=img]`, html).length, html.includes('*')]).toEqual([1, false])
})

test.each(['**「a」**{{#mjt:5m}}**「b」**', '**a**{{#mjt:5m}}**b**', '__a__{{#mjt:5m}}__b__'])(
  'emphasis beside a tag stays beside it in %s',
  (source) => {
    const { html } = both(source)
    expect([select('strong', html).length, select('strong [role=img]', html)]).toEqual([2, []])
  },
)

test('prose between two rules at the top of a page is checked', () => {
  expect(codesOf(`---\nIt pays <<#mjt: ${FALSE}>>.\n\n---\n`)).toEqual(['false-claim'])
})

test('what typographers and Prettier make of a tag means the same', () => {
  const plain = both('<<#mjt: 1m | id=_a | caption="2*3; b_">> <<#mjt: @_a>>')
  expect(both('«#mjt: 1m | id=\\_a | caption=”2\\*3; b\\_"» <<#mjt: @\\_a>>')).toEqual(plain)
  expect([plain.problems, plain.html.includes('>2*3; b_<')]).toEqual([[], true])
})

test.each([
  ['50x50px', 'x50px'],
  ['30x90px', '30px'],
])('the box %s is the size %s', (box, size) => {
  expect(both(`<<#mjt: 1m | ${box}>>`)).toEqual(both(`<<#mjt: 1m | ${size}>>`))
})
