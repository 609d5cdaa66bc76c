import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { renderTags, toHtml } from '../packages/mjt/dist/index.js'
import { launchChromium, openPage, sidewaysScroll } from './support/chromium.js'

const WIN = '234m22567p34678s | ron=5s | riichi | dora=8s'
const DRAWN = '24468m1379p1245s | draw=3z | round=E1 | seat=E | turn=4 | dora-indicator=1z'

let browser
beforeAll(async () => {
  browser = await launchChromium()
})
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(() => browser?.close())

/** Opens a page on a phone. `around` places the tag's HTML. */
async function show(body, form, around = (html) => html, options = {}) {
  const { page } = await openPage(browser, { viewport: { width: 360, height: 800 }, ...options })
  const { tags, sprite } = renderTags([{ body, form }])
  expect(tags[0].diagnostics).toEqual([])
  const content = around(toHtml(tags[0].element)) + (sprite ? toHtml(sprite) : '')
  await page.setContent(`<!doctype html><body style="margin:16px;font:16px/1.5 sans-serif">${content}`)
  return page
}

test('a tile copies as its notation', async () => {
  const page = await show('5m', 'inline', (html) => `<p>Discard ${html} now</p><textarea></textarea>`)
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('p')))
  await page.keyboard.press('ControlOrMeta+c')
  await page.focus('textarea')
  await page.keyboard.press('ControlOrMeta+v')
  await expect.poll(async () => (await page.inputValue('textarea')).trim()).toBe('Discard 5m now')
})

test.each(['inline', 'block'])('in a right-to-left page, a result as %s keeps its order', async (form) => {
  const page = await show(WIN, form, (html) => `<div dir="rtl" style="width:900px">יד ${html}</div>`)
  const lefts = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const found = {}
    while (texts.nextNode()) {
      for (const word of ['4', 'han', '7,700']) {
        const at = texts.currentNode.data.search(word === '4' ? /4(?= han)/ : word)
        const range = new Range()
        if (at < 0 || word in found) continue
        range.setStart(texts.currentNode, at)
        range.setEnd(texts.currentNode, at + 1)
        found[word] = range.getBoundingClientRect().left
      }
    }
    return [found[4], found.han, found['7,700']]
  })
  expect(lefts[0]).toBeLessThan(lefts[1])
  expect(lefts[1]).toBeLessThan(lefts[2])
})

test("a problem's answer folds away, and opens with no script", async () => {
  const page = await show(`${DRAWN} | answer=3z`, 'block', undefined, { javaScriptEnabled: false })
  expect(await page.isVisible('table')).toBe(false)
  await page.click('summary')
  expect(await page.isVisible('table')).toBe(true)
})

test.each([
  `${DRAWN} | show=discards`,
  `${DRAWN} | show=discards | lang=ja`,
  `${DRAWN} | answer=3z`,
  `${DRAWN} | cut=3z | show=upgrades`,
  `${DRAWN} | play=cut 3z, chi 3'24m, cut 9p | show=steps`,
  '234m67899p45s555z | compare=riichi | dora=9p',
  "23688m234456p11z | round=E | seat=S | choices=pon 1'11z, cut 6m / pass | answer=pass",
  '3456s | show=shape',
  WIN,
])('%s fits a phone, with tiles that can be read', async (body) => {
  const page = await show(body, 'block')
  await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)))
  expect(await sidewaysScroll(page)).toBe(0)
  const widths = await page.$$eval('td use', (uses) => uses.map((use) => use.getBoundingClientRect().width))
  expect(widths.filter((width) => width < 17)).toEqual([])
})

test('under a strict style-src, the tiles still draw at the size of the text', async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="style-src 'self'">`
  const { page } = await openPage(browser)
  const { tags, sprite } = renderTags([{ body: '5m', form: 'inline' }])
  await page.setContent(`<!doctype html>${policy}<p>${toHtml(tags[0].element)}</p>${toHtml(sprite)}`)
  expect((await page.locator('.mjt-tiles use').boundingBox()).height).toBeCloseTo(1.6 * 16, -1)
  expect(await page.isVisible('.mjt-notation')).toBe(true)
})
