// Text that is not read is an error if it holds a claim, and a warning if not. Every scanner must say the same.
import { describe, expect, test } from 'vitest'
import { both, ENGINES } from '../../remark/test/engines.js'
import { UNREAD_CASES, UNREAD_OPTIONS } from '../../shared/test/html-cases.js'
import { checkDocument } from '../src/index.ts'
import { wikiExport } from './support.js'

const HAND = "234m567p3455s 7'77z"
const OPTIONS = [...UNREAD_OPTIONS, ['Waits: 25s', 'error'], ['caption=Nice, expect=8000', 'error']]
const verdicts = ({ problems }) => problems.map(({ severity, code }) => [severity, code])
const check = (source, format) => verdicts(checkDocument(source, { format }))

const MARKDOWN = [
  ['a <<#mjt: H | %', 'unclosed-tag'],
  ['a <<#mjt: H | %> b', 'unclosed-tag'],
  ['a {{#mjt: H; %>>', 'unclosed-tag'],
  ['> a <<#mjt: H\n> | %', 'unclosed-tag'],
  ['a <<#mjt: H |\r\n%\r\n', 'unclosed-tag'],
  ['a <<#mjt: H\n\n%>>', 'unclosed-tag'],
  ['a <<#mjt: H | % <<#mjt: 1m>>', 'unclosed-tag'],
  ['| a | b |\n|-|-|\n| <<#mjt: H | %>> |', 'tag-cut-by-table'],
  ['| a |\n|-|\n| {{#mjt: H | riichi | %}} |', 'tag-cut-by-table'],
  ['a {{mjt|H|%}}', 'almost-a-tag'],
  ['a {{mjt|一二三萬|%}}', 'almost-a-tag'],
  ['a 《#mjt: H | caption=[b] > c |\n%》', 'almost-a-tag'],
  ['a [mjt]H | %[/mjt]', 'almost-a-tag'],
  ['![a {{mjt|H|%}}](b.png)', 'almost-a-tag'],
  ['![[mjt]H | %[/mjt]][b]\n\n[b]: b.png', 'almost-a-tag'],
  ['[![a {{mjt|H|%}}](b.png)](c)', 'almost-a-tag'],
  ['![a <<#mjt: H | %](b.png)', 'unclosed-tag'],
  ['```mtj\nH\n\n%\n```', 'almost-a-tag'],
  ['```mjt | %\nH\n```', 'text-on-fence-line'],
  ['<div class="mjt">\n\nH | %\n\n</div>', 'bare-body'],
  ['---\ntitle: "<<#mjt: H | %>>"\n---\n', 'tag-in-front-matter'],
]

const WIKI = [
  ['{{#mjt: H | %', 'unclosed-tag'],
  ['{{#mjt: H\n\n| %}}', 'unclosed-tag'],
  ['{{mjt|H|%}}', 'almost-a-tag'],
  ['[[File:A.png|alt={{mjt|H|%}}]]', 'almost-a-tag'],
  ['<mjt-hand>H | %</mjt-hand>', 'almost-a-tag'],
  ['<mjt-hand body="1m | %"></mjt-hand>', 'almost-a-tag'],
  ['<syntaxhighlight lang="mjt">\nH\n%\n</syntaxhighlight>', 'almost-a-tag'],
  ['<div class="mjt">H | %</div>', 'bare-body'],
]

describe.each(OPTIONS)('%s is an %s', (option, severity) => {
  const fill = (form) => form.replace('H', HAND).replace('%', option)

  test.each(MARKDOWN)('in %j', (form, code) => {
    const source = fill(form)
    expect(check(source, 'markdown')).toEqual([[severity, code]])
    expect(check(source, 'mdx')).toEqual([[severity, code]])
    // A plugin leaves a page with no tag of its own alone.
    const page = `${source}\n\n<<#mjt: 1m>>`
    for (const render of Object.values(ENGINES)) {
      const problems = []
      const build = () => render(page, { onDiagnostic: (problem) => problems.push(problem) })
      if (severity === 'error') expect(build).toThrow(/is not checked/)
      else build()
      expect(verdicts({ problems })).toContainEqual([severity, code])
    }
  })

  test.each(WIKI)('in wiki text, in %j', (form, code) => {
    expect(check(fill(form), 'wiki')).toEqual([[severity, code]])
    expect(check(wikiExport({ Page: fill(form) }), 'mediawiki-xml')).toEqual([[severity, code]])
  })
})

describe.each(UNREAD_OPTIONS)('in HTML, %s is an %s', (option, severity) => {
  test.each(UNREAD_CASES)('in %j', (form, code) => {
    const html = `<section>${form.replace('%', option)}</section>`
    expect(check(html, 'html')).toEqual([[severity, code]])
    expect(verdicts(both(html))).toEqual([[severity, code]])
  })
})

test('a true claim is an error too where a wiki table cuts its tag', () => {
  const table = (option) => `{|\n| <<#mjt: ${HAND} | ${option}>>\n|}`
  expect(check(table('waits=25s'), 'wiki')).toEqual([['error', 'tag-cut-by-table']])
  expect(check(table('40px'), 'wiki')).toEqual([['warning', 'tag-cut-by-table']])
})

test.each([
  'a <<#mjt: 1m\n\nWrite expect=8000 for a claim.',
  `a <<#mjt: 1m and <<#mjt: ${HAND} | waits=25s>>`,
  'a <<#mjt: 1m, and `expect=8000` is a claim',
  'a <<#mjt: 1m is a good shape = an easy game. Note: waits matter',
  'a <<#mjt: 1m | caption="Write expect=8000"',
  'a {{mjt|1m}} takes expect=8000',
  `\`\`\`mjt riichi\n${HAND}\nwaits=25s\n\`\`\``,
])("a claim that is not the unread text's own leaves a warning: %j", (source) => {
  expect(check(source, 'markdown').map(([severity]) => severity)).toEqual(['warning'])
})

test.each(['![a `{{mjt|1m}}`](b.png)', '![a](b.png "{{mjt|1m}}")'])('%j has no near miss', (source) => {
  expect(verdicts(both(source))).toEqual([])
})

describe('in a caption or a label', () => {
  const tag = (option) => `<<#mjt: 123m-456p | ${option}>>`

  test.each([
    'caption=Nice, ron=2s, expect=8000',
    'caption=Nice expect=8ooo',
    'caption=両面待ち＝25s',
    'caption=Nice shanten = 1 so far',
    'caption=Nice\nshanten: 1',
    'labels=run, run expect=8000',
    'labels=run, 待ち=25s',
  ])('%j is an error', (option) => expect(check(tag(option), 'markdown')).toEqual([['error', 'stray-option']]))

  test.each([
    'caption=Nice, ron=2s',
    'caption=Good shape = easy game',
    'caption=両面待ち＝強い',
    'caption="Write expect=8000"',
    'labels=run, "expect=8000"',
  ])('%j is none', (option) => expect(check(tag(option), 'markdown').flat()).not.toContain('error'))

  test('the example is still drawn, and can be reused', () => {
    const { html, problems } = both(`${tag('id=a | caption=Nice, expect=8000')} <<#mjt: @a>>`)
    expect([html.match(/role="img"/g).length, verdicts({ problems })]).toEqual([2, [['error', 'stray-option']]])
  })
})
