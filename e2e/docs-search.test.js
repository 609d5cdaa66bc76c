import { expect, it } from 'vitest'
import { useSite } from './support/docs-site.js'

const site = useSite()

/** Each query, with the page that must come first. */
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
}

/** The guide's first hand, `234m06799p34567s` with a ron on `8s`, as other people would write it. */
const SPELLINGS = [
  '34567s06799p234m',
  '234m 567p 99p 345s 678s',
  'm234p56799s34567',
  '２３４ｍ９９７６５ｐ３４５６７８ｓ',
]

it('puts the right page first, with the network gone', async () => {
  const { page, problems } = await site.open('./')
  const first = () => page.$$eval('.VPLocalSearchBox a.result', ([link]) => link?.href.replace(/#.*/, ''))
  const input = page.locator('#localsearch-input')
  await page.getByRole('button', { name: 'Search' }).click()
  await input.fill('tiles')
  await expect.poll(first).toBeDefined()
  await page.context().setOffline(true)

  const wanted = { ...QUESTIONS, ...Object.fromEntries(SPELLINGS.map((hand) => [hand, 'guide/'])) }
  const found = {}
  for (const query of Object.keys(wanted)) {
    await input.fill('99999m')
    await expect.poll(first).toBeUndefined()
    await input.fill(query)
    await expect.poll(first, { message: query }).toBeDefined()
    found[query] = (await first()).slice(site.url.length)
  }
  expect(found).toEqual(wanted)
  expect(problems).toEqual([])
})
