import { expect, it } from 'vitest'
import { describeViews } from '../packages/mjt/dist/index.js'
import { useSite } from './support/docs-site.js'

const site = useSite()

it('sends a reader on from an old address', async () => {
  const { page } = await site.open('manual/')
  for (const [from, to] of [
    ['install#from-tarballs', 'getting-started#from-tarballs'],
    ['notation#results-as-json', 'json'],
    ['first-post', 'getting-started#write-a-post'],
  ]) {
    await page.evaluate((address) => location.assign(address), `${site.url}manual/${from}`)
    await expect.poll(() => page.url()).toBe(`${site.url}manual/${to}`)
    await page.locator('main h1').waitFor()
  }
})

it('draws every figure of the page of views itself, and shows no stand-in', async () => {
  const { page } = await site.open('manual/views')
  const figures = describeViews().filter(({ form }) => form === 'figure')
  const drawn = await page.$$eval('main figure', (all) => all.map(({ className }) => className))
  expect(drawn).toEqual(figures.map(({ name }) => `mjt mjt-view-${name}`))
  expect(await page.locator('main img, main blockquote').count()).toBe(0)
})

it("leaves the contributors' pages out of the search", async () => {
  const { page } = await site.open('manual/')
  await page.getByRole('button', { name: 'Search' }).click()
  await page.fill('#localsearch-input', 'releasing the site and its architecture')
  const found = () => page.$$eval('.VPLocalSearchBox a.result', (links) => links.map(({ pathname }) => pathname))
  await expect.poll(found).not.toEqual([])
  expect((await found()).filter((path) => /\/(architecture|site|releasing)$/.test(path))).toEqual([])
})
