import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { describe, expect, inject, it } from 'vitest'
import { sidewaysScroll, unresolvedUses } from './support/chromium.js'
import { BASE, buildSite, DESKTOP, PHONE, seriousFindings, useSite } from './support/docs-site.js'
import { root } from './support/tarballs.js'

const site = useSite()
const TABLET = { width: 768, height: 1024 }
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] }

const pagesIn = (folder, prefix) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => prefix + file.replace(/(index)?\.md$/, ''))
const PAGES = [
  './',
  'calculator',
  'needs',
  'playground',
  'record',
  'manual/',
  ...pagesIn('apps/docs/guide', 'guide/'),
  ...pagesIn('docs', 'manual/'),
]

async function brokenLinks(page) {
  const links = await page.$$eval('a[href]', (anchors) => anchors.map(({ href }) => href))
  return [...new Set(links)].filter((link) => link.startsWith(new URL(site.url).origin) && !site.serves(link))
}

/** Tags left as text outside code, errors shown in place, and components that Vue doesn't know. */
function unrendered(page) {
  return page.evaluate(() => {
    const content = document.querySelector('#VPContent').cloneNode(true)
    for (const code of content.querySelectorAll('code, pre, .cm-editor')) code.remove()
    const elements = [...content.querySelectorAll('*')]
    const odd = elements.filter((element) => element instanceof HTMLUnknownElement || element.matches('.mjt-error'))
    const tags = content.textContent.match(/#mjt.{0,40}/gi) ?? []
    return [...tags, ...odd.map(({ outerHTML }) => outerHTML), ...document.querySelectorAll('.language-mjt')].map(
      String,
    )
  })
}

it.each(PAGES)('%s is sound on a phone, in light and in dark, and fits a tablet', async (path) => {
  const { page, problems, requests } = await site.open(path, { colorScheme: 'light', viewport: PHONE })
  expect(await page.locator('main h1').count()).toBe(1)
  expect(await unrendered(page)).toEqual([])
  expect(await unresolvedUses(page)).toEqual([])
  expect(await brokenLinks(page)).toEqual([])
  expect(await sidewaysScroll(page)).toBe(0)
  expect(await seriousFindings(page)).toEqual([])

  await page.emulateMedia({ colorScheme: 'dark' })
  await page.locator('html.dark').waitFor()
  expect(await sidewaysScroll(page)).toBe(0)
  // Nothing but the colours has changed.
  expect(await seriousFindings(page, COLOUR_RULES)).toEqual([])
  await page.setViewportSize(TABLET)
  expect(await sidewaysScroll(page)).toBe(0)
  expect(problems).toEqual([])
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([])
})

describe.each(['light', 'dark'])('opened in %s on a wide screen, with its bars', (colorScheme) => {
  it.each(['./', 'calculator', 'playground', 'guide/yaku/pinfu', 'manual/cli'])('%s is sound', async (path) => {
    const { page, problems } = await site.open(path, { colorScheme, viewport: DESKTOP })
    expect(await sidewaysScroll(page)).toBe(0)
    expect(await seriousFindings(page)).toEqual([])
    expect(problems).toEqual([])
  })
})

it('would notice each of those faults', async () => {
  const { page } = await site.open('guide/fu', { viewport: PHONE })
  await page.locator('main').evaluate((main) => {
    main.innerHTML = `<p style="width:900px;color:#eee">{{#mjt:1m}}</p><a href="kan#nowhere">a</a> <a href="gone">b</a>`
  })
  expect(await sidewaysScroll(page)).toBeGreaterThan(0)
  expect(await unrendered(page)).toHaveLength(1)
  expect(await brokenLinks(page)).toEqual([`${site.url}guide/kan#nowhere`, `${site.url}guide/gone`])
  expect((await seriousFindings(page, COLOUR_RULES)).join()).toContain('color-contrast')
})

it.each(['furiten', 'dora'])('renders the guide to %s with remark', async (name) => {
  const { page } = await site.open(`guide/${name}`)
  expect(await page.locator('[data-engine=remark] .example figure').count()).toBeGreaterThan(0)
  expect(await page.title()).toMatch(new RegExp(`^${name}`, 'i'))
})

it('draws tiles after moving to another page within the site', async () => {
  const { page, problems } = await site.open('guide/fu')
  await page.locator('.VPSidebar').getByRole('link', { name: 'Yakuhai', exact: true }).click()
  await page.getByRole('heading', { level: 1, name: 'Yakuhai' }).waitFor()
  expect(await page.locator('main use').count()).toBeGreaterThan(100)
  expect(await unresolvedUses(page)).toEqual([])
  expect(problems).toEqual([])
})

it('compares two rulesets on a phone, and pays one yakuman where they do not stack', async () => {
  const { page } = await site.open('guide/rulesets', { viewport: PHONE })
  const table = page.getByRole('table', { name: 'The rules that differ' })
  const row = (rule) => table.getByRole('row', { name: rule }).locator('td').allInnerTexts()
  expect(await row('The most yakuman')).toEqual(['6', '1'])
  expect(await row('Ippatsu is a yaku')).toEqual([])
  await page.getByLabel('With', { exact: true }).selectOption('JPML A')
  expect(await row('Ippatsu is a yaku')).toEqual(['yes', 'no'])
  expect(await table.evaluate((element) => element.getBoundingClientRect().right)).toBeLessThan(PHONE.width)
})

it('serves the browser script from its page, and the script draws', async () => {
  const { page } = await site.open('manual/browser')
  const link = page.getByRole('link', { name: 'tilemark.js' })
  const address = await link.evaluate(({ href }) => href)
  expect(address).toBe(`${site.url}tilemark.js`)
  await page.setContent(`<p>Discard {{#mjt:5m}}.</p><script src="${address}"></script>`)
  await page.getByRole('img', { name: '5 of characters' }).waitFor()
})

describe('the build fails', () => {
  /** The site's own set-up, with one page in the guide and one in the manual. */
  function buildWith(name, file, text) {
    const copy = join(inject('runFolder'), `site-${name}`)
    for (const part of ['.vitepress/config.ts', '.vitepress/theme', 'src', 'package.json']) {
      cpSync(join(root, 'apps/docs', part), join(copy, 'apps/docs', part), { recursive: true })
    }
    symlinkSync(join(root, 'apps/docs/node_modules'), join(copy, 'apps/docs/node_modules'))
    symlinkSync(join(root, 'packages'), join(copy, 'packages'))
    mkdirSync(join(copy, 'apps/docs/guide'))
    cpSync(join(root, 'docs/rulesets.md'), join(copy, 'docs/rulesets.md'))
    writeFileSync(join(copy, file), text)
    return buildSite(join(copy, 'apps/docs'), join(copy, 'out'))
  }
  const FALSE_CLAIM = '# Page\n\n<<#mjt: 123m456p23499s55z | ron=5z | expect=2 han>>\n'
  const WARNING = '# Page\n\n<<#mjt: 123m456p23499s55z | ron=5z | ura=1m>>\n'

  it.each([
    ['on a false claim in the manual', 'docs/page.md', FALSE_CLAIM, /page\.md:3:\d+: error: .*false-claim/],
    [
      'on a false claim under remark',
      'apps/docs/guide/page.md',
      `---\nengine: remark\n---\n\n${FALSE_CLAIM}`,
      /page\.md:7:\d+: error: .*false-claim/,
    ],
    ['on a warning', 'apps/docs/guide/page.md', WARNING, /page\.md:3:\d+: warning/],
  ])('%s', async (name, file, text, message) => {
    await expect(buildWith(name.replaceAll(' ', '-'), file, text)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    })
  })
})
