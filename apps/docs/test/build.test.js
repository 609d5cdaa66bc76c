import { readFileSync } from 'node:fs'
import { RULESETS } from '@tilemark/core'
import { describe, expect, it } from 'vitest'
import { withLiveExamples } from '../src/build/markdown.ts'
import { listPages } from '../src/build/pages.ts'
import { renderWithRemark } from '../src/build/remark-page.ts'
import { groupPages, guideSidebar, manualSidebar } from '../src/build/sidebar.ts'
import { paymentChart } from '../src/tables/payments.ts'
import { ruleRows } from '../src/tables/rulesets.ts'

describe('the sidebar', () => {
  it.each([
    ['docs', manualSidebar, ['architecture', 'releasing', 'site']],
    ['apps/docs/guide', guideSidebar, []],
  ])("has each page of %s once, but for the contributors' pages", (folder, sidebar, leftOut) => {
    const linksOf = (items) => items.map(({ link }) => link).sort()
    expect(linksOf(sidebar().flatMap(({ items }) => items))).toEqual(
      linksOf(listPages(folder).filter(({ name }) => !leftOut.includes(name))),
    )
  })

  it('finds a place for a page that no group names', () => {
    const pages = [{ name: 'new', title: 'New', link: '/manual/new' }]
    expect(groupPages(pages, [{ text: 'Old', names: ['old'] }])).toEqual([
      { text: 'More', items: [{ text: 'New', link: '/manual/new' }] },
    ])
  })
})

it('draws a live example in place of the line that stands in for it', () => {
  const fence = (info) => `\`\`\`${info}\nCut <<#mjt: 5m |\nmark=1>>.\n\`\`\`\n\n`
  expect(withLiveExamples(`${fence('md live')}> Cut 5m.\n\n${fence('md')}Text`)).toBe(
    `${fence('md')}Cut <<#mjt: 5m |\nmark=1>>.\n\n${fence('md')}Text`,
  )
})

describe('a remark page', () => {
  const render = (source, env = { frontmatter: {}, relativePath: 'page.md' }) => ({
    html: renderWithRemark(source, env, { config: false }),
    env,
  })

  it('gets the title, anchors and links that VitePress gives the others', () => {
    const { html, env } = render('# Dora\n\n## Red fives\n\n## Red fives\n\n[a](fu.md#base) [b](yaku/index.md)')
    expect(env.frontmatter.title).toBe('Dora')
    expect(env.links).toEqual(['fu.md#base', 'yaku/index.md'])
    expect(html.match(/href="[^"]*/g).map((href) => href.slice(6))).toEqual([
      '#dora',
      '#red-fives',
      '#red-fives-1',
      'fu#base',
      'yaku/',
    ])
  })

  it('refuses a container, which would show as text', () => {
    expect(() => render('::: tip\nText\n:::')).toThrow('no ::: containers')
  })
})

describe('the payment chart', () => {
  const cell = (dealer, han, fu) => paymentChart(dealer).rows.find((row) => row.fu === fu).cells[han - 1]

  it.each([
    [false, 1, 20, undefined, undefined],
    [false, 2, 20, undefined, '400/700'],
    [false, 2, 25, '1,600', undefined],
    [false, 4, 30, '7,700', '2,000/3,900'],
    [true, 1, 30, '1,500', '500 all'],
    [true, 3, 60, '11,600', '3,900 all'],
  ])('for dealer=%s, %i han %i fu has %s and %s', (dealer, han, fu, ron, tsumo) => {
    expect(cell(dealer, han, fu)).toEqual({ ron, tsumo, limit: false })
  })

  it('has the limits', () => {
    expect(cell(false, 3, 70).limit).toBe(true)
    expect(paymentChart(true).limits.map(({ name, ron }) => `${name} ${ron}`)).toEqual([
      'mangan 12,000',
      'haneman 18,000',
      'baiman 24,000',
      'sanbaiman 36,000',
      'yakuman 48,000',
    ])
  })
})

describe('the table of rulesets', () => {
  const manual = readFileSync(new URL('../../../docs/rulesets.md', import.meta.url), 'utf8')

  it('marks the cells that the manual marks', () => {
    const rows = ruleRows(manual)
    const marked = rows.flatMap(({ cells }) => cells).filter(({ unconfirmed }) => unconfirmed)
    expect(marked).toHaveLength(manual.match(/\(\?\) *\|/g).length)
    const kiriage = rows.find(({ option }) => option === 'kiriage').cells
    const under = (preset) => kiriage[Object.keys(RULESETS).indexOf(preset)]
    expect(under('mahjong-soul')).toEqual({ text: 'no', differs: false, unconfirmed: true })
    expect(under('m-league')).toEqual({ text: 'yes', differs: true, unconfirmed: false })
  })

  it('pays one yakuman at most where they do not stack', () => {
    const { cells } = ruleRows(manual).find(({ option }) => option === 'max-yakuman')
    const under = (preset) => cells[Object.keys(RULESETS).indexOf(preset)].text
    expect(['ema-2016', 'ema-2025', 'tenhou', 'jpml-a'].map(under)).toEqual(['1', '1', '6', '4'])
  })

  it('says each rule and value in words', () => {
    const rows = ruleRows(manual)
    const cellsOf = (name) => rows.find(({ option }) => option === name).cells.map(({ text }) => text)
    expect(new Set(cellsOf('pao-honba'))).toEqual(new Set(['the liable player', 'the player who dealt in']))
    expect(cellsOf('plays-on-below')).toContain('never')
    const names = rows.map(({ option }) => option).filter((option) => option.includes('-'))
    expect(rows.filter(({ summary }) => names.some((name) => summary.includes(name)))).toEqual([])
  })

  it('refuses a manual that has lost a row', () => {
    expect(() => ruleRows(manual.replace(/^\| `kiriage`.*\n/m, ''))).toThrow('no cell for kiriage under tenhou')
  })
})
