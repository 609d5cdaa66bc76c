import { readFileSync } from 'node:fs'
import { join } from 'node:path'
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

it("publishes the contributors' pages, but leaves them out of the search", () => {
  const { sections } = JSON.parse(readFileSync(join(site.folder, 'search.json'), 'utf8'))
  const names = ['views', 'architecture', 'site', 'releasing']
  expect(names.filter((name) => site.serves(`${site.url}manual/${name}`))).toEqual(names)
  expect(names.filter((name) => sections.some(({ link }) => link.split('#')[0] === `manual/${name}`))).toEqual([
    'views',
  ])
})
