import { expect, it } from 'vitest'
import { SearchEngine } from '../src/search/engine.ts'
import { indexOf } from '../src/search/indexing.ts'
import { sectionsOf } from '../src/search/sections.ts'

const heading = (level, text) => `<h${level} id="${text.toLowerCase().split(' ')[0]}">${text}</h${level}>`
const PAGES = {
  pon: `${heading(1, 'First')}234m567p3455s 7'77z is yakuhai (役牌), or 門前清自摸和とピンフ.`,
  kan: `${heading(1, 'Second')}1z 0z05p0z, and the penalties that are paid.`,
  part: `${heading(1, 'Third')}A run such as 567p, in the calculator.`,
  chatter: [
    heading(1, 'Chatter'),
    ...['One', 'More', 'Again'].map((title) => `${heading(2, `${title} kanchan`)}Kanchan and toitoi.`),
  ].join(''),
  'guide/glossary': `${heading(1, 'Glossary')}${heading(2, 'Kanchan')}<p><strong>Middle wait</strong>, 嵌張 (also inside wait). A gap.</p>`,
  'guide/yaku/toitoi': `${heading(1, 'Toitoi <small>all triplets, 対々和</small>')}No runs.`,
  payments: `${heading(1, 'Payments')}${heading(2, 'Table')}<PaymentTable />`,
  notation: `${heading(1, 'Notation')}<table><tr><td><code>567z</code></td><td>Dragons</td></tr></table>`,
}
const sections = Object.entries(PAGES).flatMap(([link, html]) => sectionsOf(link, html, {}))
const engine = new SearchEngine(JSON.parse(JSON.stringify(indexOf(sections))))
const search = (query) => engine.search(query).map(({ link }) => link)
const each = (queries, links) => queries.map((query) => [query, links])

it.each([
  ...each(['567p234m', '777z5543s', '7’77z', '２３４ｍ', '2m3m4m', 'm234p567', '中中中', '234m067p'], ['pon']),
  ["<<#mjt: 234m567p3455s 7'77z | ron=2s>>", ['pon']],
  ['5555p', ['kan']],
  ['765p', ['part', 'pon']],
  ['a run of 765p?', ['part', 'guide/yaku/toitoi', 'pon']],
  ...each(['役牌', '前清', 'ぴんふ', 'Yakuhai', 'what is a yakuhay?'], ['pon']),
  ['penalty', ['kan']],
  ['calculato', ['part']],
  ...each(['234m567s', '7777z', 'hai', '', '?', '__proto__'], []),
])('%j finds %j', (query, links) => {
  expect(search(query).sort()).toEqual(links.toSorted())
})

it('puts the closest hand first', () => {
  expect(search('765p')).toEqual(['part', 'pon'])
})

it.each([
  ...each(
    ['what is a kanchan', 'inside waits', '嵌張', 'カンチャンとは', 'かんちゃんの意味'],
    'guide/glossary#kanchan',
  ),
  ...each(['toitoi', 'toi-toi', 'all pons', 'トイトイ', '対対和', '碰碰胡'], 'guide/yaku/toitoi'),
  ...each(['2 han 50 fu', '50符2飜', 'two han 50fu', '7,700', '1300/2600'], 'payments#table'),
  ...each(['6z', 'what does 7z mean?'], 'notation'),
])('%j leads first to its definition, %s', (query, link) => {
  expect(search(query)[0]).toBe(link)
})

it('lists a page once, and finds the pages that use another name for the same thing', () => {
  expect(search('嵌張').map((link) => link.replace(/#.*/, ''))).toEqual(['guide/glossary', 'chatter'])
})
