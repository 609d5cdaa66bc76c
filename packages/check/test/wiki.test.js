import { readSettings } from '@tilemark/mjt'
import { describe, expect, test } from 'vitest'
import { checkDocument } from '../src/index.ts'
import { bodiesOf, slice, sourceOf, tagsOf, wikiExport } from './support.js'

// A dragon pon and nothing else is worth 1,000.
const HAND = "234m567p3455s 7'77z|ron=2s"

const problemsOf = (text, format = 'wiki') =>
  checkDocument(text, { format }).problems.map(({ code, span }) => [code, slice(text, span)])

describe('wiki text', () => {
  test('warns of a << tag that a table cell would cut', () => {
    const table = '{|\n| <<#mjt:1m|20px>> || <<#mjt:2m;20px>> || {{#mjt:3m|20px}}\n<<#mjt:4m|20px>>\n|}'
    const template = '{{box\n| text = <<#mjt:5m|20px>>}}'
    expect(problemsOf(`${table}\n${template}`)).toEqual([['tag-cut-by-table', '<<#mjt:1m|20px>>']])
  })

  test('an option with no value is not given, but in wiki text alone', () => {
    const text = `{{#mjt:${HAND}|expect=|tsumo=|riichi= ;rules:|expect=1,000}} {{#mjt: ; expect= ; ron=}}`
    expect(problemsOf(text)).toEqual([])
    expect(problemsOf(`{{#mjt:${HAND}|dora=|expect=8,000}}`)).toEqual([['false-claim', '8,000']])
    expect(problemsOf(`{{#mjt:${HAND}|expcet=}}`)).toEqual([['unknown-option', 'expcet']])
    expect(problemsOf(`{{#mjt:${HAND}|expect=}}`, 'markdown')).toEqual([['missing-value', 'expect=']])
  })

  test.each([
    ['both spellings', 'a {{#mjt:1m|40px}} b <<#mjt:2m>>', ['1m|40px', '2m']],
    ['a template argument', '{{yaku list\n| tilepattern = {{#mjt:1m}} or {{#mjt:2m}}}}', ['1m', '2m']],
    ['a table and a reference', '{|\n| {{#mjt:1m}} || x<ref>{{#mjt:2m}}</ref>\n|}', ['1m', '2m']],
    ['nowiki', '<nowiki>{{#mjt:x}}</nowiki> <NOWIKI >{{#mjt:x</NOWIKI> {{#mjt:1m}}', ['1m']],
    ['an empty nowiki', '<nowiki/>{{#mjt:1m}} {<nowiki />{#mjt:x}} <nowiki>y</nowiki>', ['1m']],
    ['an unclosed nowiki, which is text', '<nowiki>{{#mjt:1m}}', ['1m']],
    [
      'pre, code and syntaxhighlight',
      '<pre class="a">{{#mjt:x}}</pre><code>{{#mjt:x}}</code><syntaxhighlight lang=md>{{#mjt:x}}</syntaxhighlight>',
      [],
    ],
    ['comments', '<!-- {{#mjt:x}} <pre> --> {{#mjt:1m}} </pre> <!-- {{#mjt:x}}', ['1m']],
    ['a comment opener in nowiki', '<nowiki><!--</nowiki> {{#mjt:1m}} -->', ['1m']],
    ['a comment in a tag', '{{#mjt:1m<!---->|40px}}', ['1m       |40px']],
    ['parameters', '{{#mjt:{{{1}}}}} {{#mjt:{{{a|1m}}}5z|{{{size}}}}} {{{b|{{#mjt:x}}}}} {{#mjt:1m}}', ['1m']],
    ['a parameter in a template in a tag', '{{#mjt:{{#if:{{{1|}}}|1m|2m}}}}', []],
    [
      'nowiki in a tag',
      "{{#mjt:1<nowiki>''</nowiki>1m<nowiki/>|40px}} <<#mjt:<nowiki>2m|40px</nowiki>>>",
      ["1''1m|40px", '2m|40px'],
    ],
    ['formatting in a tag', '{{#mjt:1m<b>2m</b>}}', ['1m2m']],
    ['a numbered argument', '{{#mjt:1m|2=40px}}', ['1m|  40px']],
    ['a box for a size', '{{#mjt:1m|50x50px}}', ['1m|50x50px']],
    ['an empty tag', '{{#mjt:}} {{#mjt: |40px}}', []],
    ['a fence', '<pre class="mjt">1m\n40px</pre><pre class="mjt mjt-skip">x</pre>', ['1m\n40px']],
    ['.mjt-skip', '<div class="mjt-skip">{{#mjt:x}}</div> {{#mjt:1m}}', ['1m']],
    ['magic words and entities', '{{#mjt:1&#39;m{{!}}40px}}', ["1'm  |  40px"]],
  ])('%s', (_, text, bodies) => {
    expect(bodiesOf(text, 'wiki')).toEqual(bodies)
    expect(problemsOf(text)).toEqual([])
  })

  test.each([
    [`{{#mjt:${HAND}<nowiki/>|expect=8000}}`, 'false-claim', '8000'],
    [`{{#mjt:${HAND}|expect=<nowiki>8000</nowiki>}}`, 'false-claim', '8000'],
    [`{{#mjt:${HAND}|caption={{kana|a|{{b}}}}|expect=8000}}`, 'false-claim', '8000'],
    [`<<#mjt:${HAND}|caption={{kana|a}}|expect=8000>>`, 'false-claim', '8000'],
    ['{{#mjt:{{PAGENAME}}}}', 'unchecked-tag'],
    [`{{#mjt:${HAND}|expect={{points|8000}}}}`, 'unchecked-tag'],
    ['<<#mjt:{{hand|a}}|expect=8000>>', 'unchecked-tag'],
    ['{{#mjt:{{{1}}}|ron=2s|expect=8000}}', 'unchecked-tag'],
    ['{{machi|pattern={{hand}}|tilewaits=3s}}', 'unchecked-tag'],
    [`{{mjt|${HAND}|expect=8000}}`, 'almost-a-tag', '{{mjt|'],
    ['<mjt-hand>1m</mjt-hand>', 'almost-a-tag', '<mjt-hand'],
    ['<source lang="mjt">1m</source>', 'almost-a-tag', '<source lang="mjt">'],
    ['{{#mjt:|expect=8000}}', 'no-tiles', '|expect=8000'],
  ])('%s does not pass in silence', (text, code, place = text) => expect(problemsOf(text)).toEqual([[code, place]]))

  test('places a problem after comments and entities', () => {
    expect(problemsOf('<!-- 東\n-->{{#mjt:1&#39;23m<!-- x -->|rulse=tenhou}}')).toEqual([['unknown-option', 'rulse']])
  })

  test('warns of an unclosed tag', () => {
    expect(problemsOf('{{#mjt:1m\n\n{{#mjt:2m}}')).toEqual([['unclosed-tag', '{{#mjt:']])
  })

  test('gives a tag alone in its paragraph the block form', () => {
    const text = '== A ==\n{{#mjt:1m}}\n\nSee\n{{#mjt:2m}}\n\n* {{#mjt:3m}}\n\n{{#mjt:4m}}\n'
    expect(tagsOf(text, 'wiki').map(({ form }) => form)).toEqual(['block', 'inline', 'inline', 'block'])
  })
})

describe('{{machi}}', () => {
  test.each([
    '{{machi|pattern = 000z3456s000000z|tilewaits = 36s}}',
    "{{Machi\n|yasume = 2p\n|pattern = 22p66z\n|tiles called = 1'23m5'55s88'8p\n|tilewaits = 6z\n|wait status = Takame\n}}",
    '{{machi|pattern=123m456p789s1145s|tilewaits=3s|yasume=36s <!-- both -->}}',
    '{{machi|pattern=123m456p789s1145s|tilewaits=3s|wait status=Agari}}',
    '{{machi|pattern=123m456p789s11345s|tilewaits=3s|wait status=[[Tsumo]]}}',
    '{{machi|pattern=123m|tilewaits=}}',
    '{{machi|pattern={{{1}}}|tilewaits=3s}} <nowiki>{{machi|pattern=1m|tilewaits=3s}}</nowiki> {{machine|pattern=x}}',
  ])('accepts %s', (text) => expect(problemsOf(text)).toEqual([]))

  test.each([
    ['{{machi|pattern=000z3456s000000z|tilewaits= 3s }}', 'false-claim', '3s'],
    ['{{machi|pattern=000z3456s000000z|tilewaits=3s|yasume=69s}}', 'false-claim', '3s|yasume=69s'],
    ['{{machi|yasume=9s|pattern=000z3456s000000z|tilewaits=36s}}', 'false-claim', '36s'],
    ['{{machi|pattern=000z3456s000000z|tilewaits=3s|wait status=Takame}}', 'false-claim', '3s'],
    ['{{machi|pattern=123m456p789s1145s|tilewaits=7s|wait status=Ron}}', 'false-claim', '7s'],
    ['{{machi|pattern=000z3456s000000|tilewaits=36s}}', 'missing-suit', '000000'],
    ['{{machi|pattern=000z3456s000000z|tilewaits=3s|note={{kana|a=b|待ち}} [[a|yasume=6s]]}}', 'false-claim', '3s'],
  ])('rejects %s', (text, code, place) => {
    expect(problemsOf(text)).toEqual([[code, place]])
    expect(checkDocument(text, { format: 'wiki' }).problems[0].fix).toBeUndefined()
  })
})

describe("templates' tiles", () => {
  test.each([
    '{{Replay/Tenhou.net|\n| player = 12\n| haipai = 12m <!-- a -->\n| draw =\n| hand = 3q\n| comment = [[a|hand=1]]\n}}',
    '{{template:discard_pile|title=3|tilerow2=3q}}',
    `{{paifu|gamesource=${'a'.repeat(5000)}|player4_draws=3q}}`,
    '{{box|{{Paifu player|tilecall=3<nowiki/>q}}}}',
  ])('are checked in %.40s', (text) => expect(problemsOf(text)).toEqual([['unknown-character', 'q']]))

  test('are those that the settings name', () => {
    const templates = { mjt: [1], 'My hand': ['tiles', '2'], 'Discard pile': [] }
    const text = '{{mjt|1m}} {{my hand|a|tiles=2m|3m}} {{Discard pile|tilerow1=x}} {{Paifu player|endhand=4m}}'
    const { tags, problems } = checkDocument(text, { format: 'wiki', options: readSettings({ templates }).settings })
    expect([tags.map(({ body }) => body), problems]).toEqual([['1m', '2m', '3m', '4m'], []])
  })

  test('get a warning where they come from another template, and none from a parameter', () => {
    const text = '{{Discard pile|tilerow1={{row}}|tilerow2={{{row}}}}}'
    expect(problemsOf(text)).toEqual([['unchecked-tag', '{{row}}']])
  })
})

describe('a MediaWiki export', () => {
  const format = 'mediawiki-xml'

  test('is decoded, and its positions are those of the file', () => {
    const text = wikiExport({ 'A &amp; B': '<nowiki>{{#mjt:x}}</nowiki> 😀 & \n<<#mjt:55"5z|rulse=tenhou>>' })
    const [tag] = tagsOf(text, format)
    expect(slice(text, tag.span)).toBe('&lt;&lt;#mjt:55&quot;5z|rulse=tenhou&gt;&gt;')
    expect(sourceOf(text, tag, '5"')).toBe('5&quot;')
    expect(checkDocument(text, { format }).problems).toMatchObject([{ line: 6, column: 25, page: 'A & B' }])
  })

  test('gives each page its own names', () => {
    const text = wikiExport({ A: '{{#mjt:1m|id=a}} {{#mjt:@a}}', B: '{{#mjt:2m|id=a}}', C: '{{#mjt:@a}}' })
    const { tags, problems } = checkDocument(text, { format })
    expect(tags.map(({ scope }) => scope)).toEqual([0, 0, 1, 2])
    expect(problems.map(({ page }) => page)).toEqual(['C'])
  })

  test('is read for the latest revision of wiki text alone', () => {
    const revision = (year, body, model = 'wikitext') =>
      `<revision><timestamp>${year}</timestamp><comment>{{#mjt:x}}</comment><model>${model}</model><text>{{#mjt:${body}}}</text></revision>`
    const text = `<mediawiki><page>${revision(2019, '1m')}${revision(2021, '3m')}${revision(2020, '2m')}</page>
      <page>${revision(2020, 'x', 'javascript')}</page><page><revision><text deleted="deleted"/></revision></page></mediawiki>`
    expect(bodiesOf(text, format)).toEqual(['3m'])
  })

  test('may use CDATA', () => {
    const text = '<page><revision><text>a &amp; <![CDATA[b <<#mjt:1m>>]]></text></revision></page>'
    expect(tagsOf(text, format).map(({ span }) => slice(text, span))).toEqual(['<<#mjt:1m>>'])
  })

  test('that is cut off is an error, and its last page is still checked', () => {
    const text = wikiExport({ A: '{{#mjt:123}} and so on' })
    const codes = problemsOf(text.slice(0, text.indexOf(' so on')), format).map(([code]) => code)
    expect(codes).toEqual(['missing-suit', 'cut-off-export'])
  })

  test('is told from other XML', () => {
    expect(problemsOf('<urlset><url>a</url></urlset>', format)).toEqual([])
    expect(problemsOf('<rss>{{#mjt:1m}}</rss>', format)).toEqual([['not-an-export', '#mjt']])
  })
})
