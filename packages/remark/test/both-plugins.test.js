// One set of fixtures for the two plugins, which must give the same page and the same problems.
import { BuildError } from '@tilemark/mjt/host'
import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { both, ENGINES, labels, renderLeniently, select, treeOf, unresolvedUses } from './engines.js'

// A dragon pon and nothing else is 1 han 30 fu: 1,000 points, or 1,500 to the dealer.
const WIN = "234m567p3455s 7'77z | ron=2s | seat=S"

/** Places for a tag, which stands at `@`. */
const PLACES = {
  'a sentence': 'Discard @, then wait.',
  'the start of a line': 'One line\n@ starts the next.',
  'a paragraph': 'Before.\n\n@\n\nAfter.',
  'a heading': '## The wait @ ##',
  'an underlined heading': 'The wait @\n===',
  'a table': '| a | b |\n| - | - |\n| `@` x \\| y | @ |',
  "a table's head": '| @ |\n| - |\n| a |',
  'a list': '1. One\n   - two @\n   - three',
  'a list item of its own': '- One\n- @',
  'a quote': '> > One\n> >\ttwo @',
  'a lazy line': '> One\ntwo @',
  'a link': '[see @](https://example.com/)',
  emphasis: '**_@_**',
  'a line with its twin in code': '`@` is how to write @',
  'a line of emoji and kanji': '🀄😀 役牌 @',
  'raw HTML': '<details><summary title="@">@</summary>\n<!-- @ --></details>',
}

function positionOf(source, text) {
  const lines = source.slice(0, source.lastIndexOf(text)).split('\n')
  return { line: lines.length, column: lines.at(-1).length + 1 }
}

describe.each([
  ['<<#mjt:', '>>'],
  ['{{ #MJT:', '}}'],
  ['«#mjt:', '»'],
])('%s', (opener, closer) => {
  describe.each(Object.entries(PLACES))('in %s', (name, place) => {
    const write = (body) => place.replaceAll('@', () => opener + body + closer)

    test('is drawn once', () => {
      const { html, problems } = both(write(' 123m '))
      expect([labels(html).length, unresolvedUses(html), problems]).toEqual([1, [], []])
      expect(labels(html)[0]).toMatch(/1, 2, 3 of characters/)
    })

    test.each(['\n', '\r\n'])('has its mistake placed, with line ends %j', (ending) => {
      const source = `# Title\n\n${write(' 123m \\| 40px \\| bogus')}\n`
      const { line, column } = positionOf(name === 'raw HTML' ? source.split('<!--')[0] : source, 'bogus')
      expect(both(source.replaceAll('\n', ending)).problems).toMatchObject([
        { severity: 'error', line, column, endLine: line, endColumn: column + 'bogus'.length },
      ])
    })
  })

  test.each([
    ['a code span', '`@`'],
    ['another fence', '```md\n@\n```'],
    ['indented code', '    @'],
    ['a comment', 'A <!-- @ --> b'],
    ['a comment of its own', '<!--\n\n@\n\n-->'],
    ['a pre element', '<pre>@</pre>'],
    ['a backslash', 'A \\@'],
  ])('stays text in %s', (_, place) => {
    const { html, problems } = both(place.replace('@', `${opener} 1m | bogus${closer}`))
    expect([labels(html), problems]).toEqual([[], []])
    expect(html).toContain('1m | bogus')
  })

  test('becomes words in alt text', () => {
    const [image] = select('img', both(`![A *hand*: ${opener}123m${closer}!](a.png)`).html)
    expect(image.properties.alt).toMatch(/^A hand: (123m|1, 2, 3 of characters)!$/)
  })

  test('warns when it is not closed, and stays text', () => {
    const { html, problems } = both(`A ${opener} 1m\n\nB ${opener} 2m ${opener} 3m${closer}`)
    expect(problems).toMatchObject([
      { severity: 'warning', code: 'unclosed-tag', line: 1, column: 3, endColumn: 3 + opener.length },
      { severity: 'warning', code: 'unclosed-tag', line: 3, column: 3 },
    ])
    expect([labels(html).length, select('p', html)[0].children[0].value]).toEqual([1, `A ${opener} 1m`])
  })

  test('warns when a table cuts it', () => {
    const { problems } = both(`| a | b |\n| - | - |\n| ${opener} 1m | 40px${closer} |`)
    expect(problems).toMatchObject([{ severity: 'warning', code: 'tag-cut-by-table', line: 3, column: 3 }])
  })
})

test.each([
  ['a wrapped tag', 'A <<#mjt: 123m\n   | 40px\n | bogus>> b'],
  ['a wrapped tag in a quoted list', '> - A <<#mjt: 123m |\n>   40px |\n> bogus>>'],
  ['a fence', '```mjt\n123m\n\nbogus\n```'],
  ['an indented fence', '  ~~~MJT\n  123m\n    bogus\n  ~~~'],
  ['a fence in a quoted list', '> 1. ```mjt\n>    123m\n>    bogus\n>    ```'],
  ['a fence after tabs', '-\tA\n\n\t```mjt\n\t123m\n\t\tbogus\n\t```'],
  ['a fence that never ends', '```mjt\n123m\nbogus'],
  ['the second of two like cells', '| a | b |\n| - | - |\n| <<#mjt:1m>> | <<#mjt:1m>> <<#mjt:1m;bogus>> |'],
  ['alt text', '![<<#mjt:1m>>](a.png) [![b <<#mjt: 1m | bogus>>](b.png)](c)'],
])('places a mistake in %s', (_, source) => {
  for (const ending of ['\n', '\r\n']) {
    expect(both(source.replaceAll('\n', ending)).problems).toMatchObject([positionOf(source, 'bogus')])
  }
})

test('a lone tag and a fence get the same full view, outside any paragraph', () => {
  const lone = both(`<<#mjt: ${WIN}>>`).html
  expect(treeOf(both(`\`\`\`mjt\n${WIN.replaceAll(' | ', '\n')}\n\`\`\``).html)).toEqual(treeOf(lone))
  expect(lone).not.toMatch(/^<(p|pre)>/)
  expect(both(`A <<#mjt: ${WIN}>>`).html.length).toBeLessThan(lone.length)
})

test('a name may be used before it is given, and the page has one sprite', () => {
  const { html, problems } = both(
    `Pays <<#mjt: @pon | dealer | show=points>>.\n\n<<#mjt: ${WIN} | id=pon>> <<#mjt:2m>>`,
  )
  expect([problems, select('.mjt-sprite', html).length]).toEqual([[], 1])
  expect(html).toContain('1,500')
})

test('emphasis and links inside a tag are its text', () => {
  const { html } = both('<<#mjt: 1m | caption=*a* [b](c) `d` & <i> {{ e }} >>')
  expect(select('em, a, code, i', html)).toEqual([])
})

test('any mix of tags and Markdown gives the same problems, and no markup of its own', () => {
  const pieces = [
    '<<#mjt:',
    '{{#mjt:',
    '>>',
    '}}',
    '«#mjt:',
    '«',
    '»',
    '1m',
    '|',
    'bogus',
    ' ',
    '\nx',
    '\n\nx',
    '*',
    '\\',
    'caption=',
    '"',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 16 }), (parts) => {
      const [a, b] = Object.keys(ENGINES).map((engine) => renderLeniently(engine, `x ${parts.join('')}`))
      expect(b.problems).toEqual(a.problems)
      expect(labels(b.html)).toEqual(labels(a.html))
    }),
    { numRuns: 400 },
  )
})

describe.each(Object.keys(ENGINES))('%s', (engine) => {
  const render = ENGINES[engine]
  const FALSE_CLAIMS = `<<#mjt: ${WIN} | expect=2 han>>\n\nAnd <<#mjt: 1m | <script>>>`
  afterEach(() => vi.restoreAllMocks())

  test('fails by default, and lists every problem', () => {
    const run = () => render(FALSE_CLAIMS, {}, 'post.md')
    expect(run).toThrow(BuildError)
    expect(run).toThrow(/^mjt found 2 errors:\npost\.md:1:\d+: error: .*1 han.*\npost\.md:3:18: error: /)
  })

  test('with onError: warn, marks the error in place, renders the rest and tells the console', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const html = render(`${FALSE_CLAIMS} <<#mjt:9p>>`, { onError: 'warn' }, 'post.md')
    expect([select('.mjt-error', html).length, select('script', html).length]).toEqual([2, 0])
    expect(labels(html).at(-1)).toMatch(/9 of circles/)
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^post\.md:1:.*\npost\.md:3:18: /)]])
  })

  test('tells the console of a warning, unless onDiagnostic takes it', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const onDiagnostic = vi.fn()
    render('<<#mjt: 1m', { onDiagnostic })
    expect([onDiagnostic.mock.calls.length, warn.mock.calls.length]).toEqual([1, 0])
    render('<<#mjt: 1m')
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^1:1: warning: .*\[unclosed-tag\]$/)]])
  })

  test('refuses a wrong option at once', () => {
    expect(() => render('', { rules: 'tenho' })).toThrow(/tenhou/)
    expect(() => render('', { onDiagnostic: true })).toThrow(/takes a function/)
  })

  test('adds nothing to a page with no tags', () => {
    expect(render('On mjt: {a} <b>c</b>').trim()).toBe('<p>On mjt: {a} <b>c</b></p>')
  })

  test.each([' ', '\n', '\n\n'])('copes with 20,000 unclosed openers between %j', (gap) => {
    expect(renderLeniently(engine, `<<#mjt: 1m${gap}{{#mjt: 2m${gap}`.repeat(10_000)).problems).toHaveLength(20_000)
  })
})
