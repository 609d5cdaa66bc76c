import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, openPage, sidewaysScroll, unresolvedUses } from './support/chromium.js'
import { buildSite, installExample } from './support/example-site.js'
import { serveFolder } from './support/server.js'

const SITES = [
  { name: 'vitepress', pages: '.', built: '.vitepress/dist', traps: '/traps.html', router: true, slugs: true },
  { name: 'astro', pages: 'src/posts', built: 'dist', traps: '/traps/', router: true, slugs: true },
  { name: 'docusaurus', pages: 'docs', built: 'build', traps: '/traps/', router: true, slugs: true },
  { name: 'eleventy', pages: '.', built: '_site', traps: '/traps/', router: false, slugs: false },
]

/** Where each tag of the fixture must be drawn. Angle brackets hold characters, and braces circles. */
const DRAWN = [
  ['p', '1, 1'],
  ['p', '1, 2'],
  ['h2', '2, 2'],
  ['td', '3, 3'],
  ['li', '4, 4'],
  ['a', '5, 5'],
  ['summary', '8, 8'],
]

let browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser?.close())

/** Every tile takes up room, and has a face to draw. */
async function expectTiles(page) {
  const sizes = await page.$$eval('.mjt-tiles use', (uses) =>
    uses
      .filter((use) => !use.closest('details:not([open]) > :not(summary)'))
      .map((use) => use.getBoundingClientRect().height),
  )
  expect(sizes.length).toBeGreaterThan(13)
  expect(Math.min(...sizes)).toBeGreaterThan(2)
  expect(await unresolvedUses(page)).toEqual([])
}

describe.each(SITES)('$name', ({ name, pages, built, traps, router, slugs }) => {
  let folder, server, build

  beforeAll(async () => {
    folder = await installExample(name)
    const trapsFile = join(folder, pages, 'traps.md')
    cpSync(new URL('fixtures/traps.md', import.meta.url), trapsFile)
    if (name === 'vitepress') appendFileSync(trapsFile, '\n::: tip Title {{#mjt: 1z}}\nText.\n:::\n')
    build = await buildSite(folder)
    expect(build.failed, build.output).toBe(false)
    server = await serveFolder(join(folder, built))
  })
  afterAll(() => server?.close())

  async function visit(path, options) {
    const opened = await openPage(browser, options)
    onTestFinished(() => opened.page.close())
    // Once the network is quiet the page has been hydrated, and its router takes the clicks.
    await opened.page.goto(server.url + path, { waitUntil: 'networkidle' })
    return opened
  }

  test('shows tiles and scores, also after following links', async () => {
    const { page, problems } = await visit('/')
    await expectTiles(page)
    expect(await page.innerText('body')).toMatch(/1,000[^]*collect 1,500/)
    await page.evaluate(() => (window.firstDocument = true))

    for (const [link, text] of [
      ['a wait that wins on one side', 'Back to'],
      ['the dragon pon', 'Three dragons'],
    ]) {
      await page.getByRole('link', { name: link, exact: true }).click()
      await page.getByText(text).waitFor()
      await expectTiles(page)
    }
    expect(await page.evaluate(() => window.firstDocument === true)).toBe(router)
    expect(problems).toEqual([])
  })

  test('fits a phone', async () => {
    const { page } = await visit('/', { viewport: { width: 360, height: 700 }, colorScheme: 'dark' })
    await expectTiles(page)
    expect(await sidewaysScroll(page)).toBe(0)
  })

  test('draws both spellings in every place', async () => {
    const { page, problems } = await visit(traps)
    const drawn = (selector, label) => page.locator(`${selector} [role=img][aria-label^="${label}"]`).count()
    for (const [parent, ranks] of DRAWN) {
      for (const suit of ['characters', 'circles']) expect(await drawn(parent, `${ranks} of ${suit}`), parent).toBe(1)
    }
    expect([await drawn('', '3, 4 of circles'), await drawn('', '4, 5 of circles')]).toEqual([1, 1])
    expect(await page.locator('blockquote [role=img]').count()).toBe(2)
    expect(await page.getAttribute('img[alt^=Angles]', 'alt')).toMatch(/^Angles 6[^#]+, braces 6[^#]+$/)
    if (name === 'vitepress') expect(await drawn('.custom-block-title', 'East')).toBe(1)
    if (slugs) expect(await page.getAttribute('h2:has(.mjt-tiles)', 'id')).toMatch(/^angles-2/)
    await expectTiles(page)

    const inline = await page.$eval('li .mjt-tiles', (tiles) => getComputedStyle(tiles).display)
    expect([inline, problems]).toEqual(['inline-block', []])
  })

  test('leaves code, escaped tags and captions as text', async () => {
    const { page } = await visit(traps)
    const text = await page.innerText('body')
    const shown = ['<<#mjt: 1s>>', '{{#mjt: 2s}}', '<<#mjt: 3s>>', '{{#mjt: 4s}}', '<<#mjt: 5s>>', '{{#mjt: 6s}}']
    expect(text.match(/[<{]+#mjt: \w+[>}]*/g)).toEqual([...shown, '{{#mjt: 7s'])
    // Eleventy's templates fill in variables before there is any tag.
    expect(text).toContain(`Plain ${name === 'eleventy' ? '' : '{{ text }} '}and <b>no markup</b> here`)
    expect(await page.locator('[aria-label*=bamboo]').count()).toBe(0)
  })

  test('warns of the unclosed tag, at its line', () => {
    expect(build.output).toMatch(/traps\.md:46:11: warning: /)
  })

  test('fails the build at the line of a false claim', async () => {
    const file = join(folder, pages, 'index.md')
    const source = readFileSync(file, 'utf8').replace('expect=1 han', 'expect=2 han')
    writeFileSync(file, source)
    const line = source.slice(0, source.indexOf('2 han')).split('\n').length
    // Astro caches a page that failed, so the second time is a test of its own.
    for (let times = name === 'astro' ? 2 : 1; times > 0; times--) {
      const { failed, output } = await buildSite(folder)
      expect([failed, output]).toEqual([true, expect.stringMatching(`index\\.md:${line}:\\d+: error: .*1 han`)])
    }
  }, 400_000)
})
