import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { SearchEngine } from '../apps/docs/src/search/engine.ts'
import { sidewaysScroll } from './support/chromium.js'
import { PHONE, seriousFindings, useSite } from './support/docs-site.js'

const site = useSite()

/** Each query, with the page that must come first. If one fails, mend the ranking: never reword a page to fit. */
const QUESTIONS = {
  'kan during riichi': 'guide/kan',
  'noten penalty': 'guide/payments',
  calculator: 'calculator',
  playground: 'playground',
  'What is furiten?': 'guide/furiten',
  "why can't I call ron": 'guide/furiten',
  'how do I count fu': 'guide/fu',
  'how much is a honba worth': 'guide/payments',
  'who pays for a chombo': 'guide/payments',
  'which tile is the dora': 'guide/dora',
  'seven pairs': 'guide/yaku/chiitoitsu',
  'thirteen orphans': 'guide/yaku/kokushi',
  'all simples': 'guide/yaku/tanyao',
  'what is pinfu': 'guide/yaku/pinfu',
  'three player rules': 'guide/three-player',
  'two winners on one discard': 'guide/payments',
  'EMA tournament rules': 'guide/rulesets',
  'list of all yaku': 'guide/yaku/',
  'how do I write a sideways tile': 'manual/notation',
  'change the colour of the tiles': 'manual/theming',
  'use with Astro': 'manual/astro',
  'rehype-sanitize': 'manual/remark',
  役牌: 'guide/yakuhai',
  平和: 'guide/yaku/pinfu',
  'what is ron': 'guide/glossary',
  riichi: 'guide/yaku/riichi',
  'what does 7z mean': 'manual/notation',
  '7 pairs': 'guide/yaku/chiitoitsu',
  '3 han 40 fu': 'guide/payments',
  フリテンとは: 'guide/furiten',
  たんやお: 'guide/yaku/tanyao',
  chitoitsu: 'guide/yaku/chiitoitsu',
}

/** The guide's first hand, `234m06799p34567s` with a ron on `8s`, as other people would write it. */
const SPELLINGS = [
  '34567s06799p234m',
  '234m 567p 99p 345s 678s',
  'm234p56799s34567',
  '２３４ｍ９９７６５ｐ３４５６７８ｓ',
]

it('puts the right page first', () => {
  const engine = new SearchEngine(JSON.parse(readFileSync(join(site.folder, 'search.json'), 'utf8')))
  const wanted = { ...QUESTIONS, ...Object.fromEntries(SPELLINGS.map((hand) => [hand, 'guide/'])) }
  const found = Object.keys(wanted).map((query) => [query, engine.search(query)[0]?.link.replace(/#.*/, '')])
  expect(Object.fromEntries(found)).toEqual(wanted)
})

it('leads only to pages and headings that exist', () => {
  const { sections } = JSON.parse(readFileSync(join(site.folder, 'search.json'), 'utf8'))
  expect(sections.length).toBeGreaterThan(500)
  expect(sections.map(({ link }) => site.url + link).filter((link) => !site.serves(link))).toEqual([])
})

it('opens by a key, answers with the network gone, and goes to the chosen section', async () => {
  const { page, problems } = await site.open('./', { viewport: PHONE })
  await page.keyboard.press('/')
  await page.getByText('Ask a question').waitFor()
  await page.context().setOffline(true)
  await page.keyboard.type('what is ron')
  await page.getByRole('option', { name: /^Ron\s+guide › Glossary/i, selected: true }).waitFor()
  await page.context().setOffline(false)
  expect(await sidewaysScroll(page)).toBe(0)
  expect(await seriousFindings(page)).toEqual([])
  for (const key of ['ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key)
  await page.waitForURL(`${site.url}guide/glossary#ron`)
  expect(await page.getByRole('dialog').count()).toBe(0)
  expect(problems).toEqual([])
})

it.each([
  ['index', '**/search.json', (route) => route.abort()],
  ['index as a page of error', '**/search.json', (route) => route.fulfill({ status: 502, body: 'Bad gateway' })],
  ['script', '**/worker-*.js', (route) => route.abort()],
])('says when it has lost its %s, and tries again', async (_, address, fail) => {
  const { page } = await site.open('guide/fu')
  await page.context().route(address, fail)
  await page.getByRole('button', { name: 'Search' }).click()
  await page.getByLabel('Question').fill('pinfu')
  await page.getByText('The search could not be loaded').waitFor()
  await page.context().unroute(address)
  await page.getByRole('button', { name: 'Try again' }).click()
  await page
    .getByRole('option', { name: /^Pinfu/ })
    .first()
    .waitFor()
})
