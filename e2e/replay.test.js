// What a reader can do with a replay on a built page.
import { createHash } from 'node:crypto'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { render, renderTags, toHtml } from '../packages/mjt/dist/index.js'
import { launchChromium, openPage, sidewaysScroll } from './support/chromium.js'
import { seriousFindings } from './support/docs-site.js'
import { expectReplayToStep, REPLAY } from './support/replay.js'
import { serveFiles } from './support/server.js'

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme: 'dark' }
const LAPTOP = { viewport: { width: 1280, height: 650 } }
const RESULT = 'West wins by ron from South: 3 han 30 fu, 3,900'

const files = {}
let browser, server
beforeAll(async () => void ([browser, server] = [await launchChromium(), await serveFiles(files)]))
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(() => Promise.all([browser?.close(), server?.close()]))

function built(bodies, settings) {
  const { tags, sprite, script } = renderTags(
    bodies.map((body) => ({ body, form: 'block' })),
    settings,
  )
  return [...tags.map(({ element }) => element), sprite, script].map(toHtml).join('')
}

async function visit(html, options = LAPTOP, head = '') {
  const style = 'color-scheme:light dark;background:Canvas;font:16px/1.5 sans-serif'
  files['/'] =
    `<!doctype html><html lang="en" style="${style}">${head}<title>A hand</title><main style="max-width:700px;margin:8px">${html}`
  const opened = await openPage(browser, options)
  await opened.page.goto(server.url)
  const { page } = opened
  const said = (index = 0) => page.getByRole('status').nth(index).innerText()
  const press = (name) => page.getByRole('button', { name }).first().click()
  const table = () => page.locator('.table').first().getAttribute('aria-label')
  return { ...opened, said, press, table }
}

test('steps by button and by key, and only the replay that has the focus', async () => {
  const { page, said, press, problems, requests } = await visit(built([REPLAY, REPLAY]))
  await page.keyboard.press('ArrowRight')
  expect(await said()).toBe('The deal')
  await expectReplayToStep(page)
  for (const [key, sentence] of [
    ['ArrowRight', 'East discards East wind'],
    ['ArrowDown', 'East draws 2 of characters'],
    ['ArrowLeft', 'North discards 9 of characters'],
    ['End', RESULT],
    ['ArrowRight', RESULT],
    ['Home', 'The deal'],
  ]) {
    await page.keyboard.press(key)
    expect([await said(), await said(1)]).toEqual([sentence, 'The deal'])
  }
  await press('To the end')
  await press('Previous turn')
  expect([await said(), problems, requests.length]).toEqual(['East draws 3 of circles', [], 1])
})

test('jumps to the call, the riichi and the end, with the scores, the stick and the wall', async () => {
  const { page, said, press, table } = await visit(built([REPLAY]))
  const jump = page.getByLabel('Jump to')
  expect(await jump.locator('option').allInnerTexts()).toEqual(['The deal', 'South: pon', 'West: riichi', 'The end'])
  await jump.selectOption('West: riichi')
  expect(await said()).toBe('West declares riichi with West wind')
  await press('Next move')
  expect(await table()).toMatch(/1 riichi stick.*West, 24,000, riichi/)
  // Eight turns of four players, less the draw that the pon replaced.
  expect(await page.locator('.wall').innerText()).toBe(`Wall: ${70 - 31}`)
  await jump.selectOption('The end')
  expect(await table()).toMatch(/South, 21,100.*West, 28,900/)
  expect(await page.getByText('Riichi, pinfu, dora 1').isVisible()).toBe(false)
  await page.getByText('Result', { exact: true }).click()
  expect(await page.getByText('Riichi, pinfu, dora 1').isVisible()).toBe(true)
})

test('turns to a seat and hides the others, from the eye and from a screen reader', async () => {
  const { page, said, press, table } = await visit(built([REPLAY]))
  await page.getByLabel('Seat at the bottom').selectOption('North')
  await page.getByLabel('Hide others').check()
  await press('Next move')
  expect([await said(), (await table()).match(/hand: \d/g)]).toEqual(['East draws a tile', ['hand: 5']])
  expect(await page.locator('.table > g use[href="#mjt-0z"]').count()).toBe(3 * 13 + 1)
  expect(await page.locator('main').ariaSnapshot()).not.toContain('green dragon')
})

test.each([
  ['a phone', PHONE, 15],
  ['a laptop', LAPTOP, 20],
])('fits %s with its controls, and nothing moves as it steps', async (_, options, tileWidth) => {
  const { page } = await visit(built([REPLAY]), options)
  const places = await page.locator('.player').evaluate((player) => {
    const boxes = new Set()
    for (let step = 0; step < 80; step++) {
      const parts = [player.getRootNode().host, ...player.querySelectorAll('button, .table > g > rect')]
      boxes.add(JSON.stringify(parts.map((part) => part.getBoundingClientRect())))
      player.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }))
    }
    return boxes.size
  })
  const { y, height } = await page.locator('figure').boundingBox()
  expect([places, await sidewaysScroll(page)]).toEqual([1, 0])
  expect(y + height).toBeLessThan(options.viewport.height - 20)
  // East has let go of the only East wind that lies at the bottom.
  expect((await page.locator('.table > g use[href="#mjt-1z"]').first().boundingBox()).width).toBeGreaterThan(tileWidth)
  expect(await seriousFindings(page)).toEqual([])
})

test('steps by a swipe', async () => {
  const { page, said } = await visit(built([REPLAY]), PHONE)
  const session = await page.context().newCDPSession(page)
  async function swipe(from, to) {
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 150 })) })
    await touch('touchStart', from)
    await touch('touchMove', to)
    await touch('touchEnd')
  }
  await swipe(250, 100)
  await swipe(250, 100)
  await swipe(100, 250)
  await expect.poll(said).toBe('East draws green dragon')
})

test("speaks the page's language, and keeps names as text", async () => {
  const names = 'names="<img src=x>", $2, Maple, Pine'
  const { page, said, press, requests } = await visit(built([`${REPLAY} | ${names}`], { lang: 'ja' }))
  await press('一手進む')
  expect(await said()).toBe('<img src=x>が發をツモ')
  await press('一手進む')
  await press('一手進む')
  expect([await said(), await page.locator('img').count(), requests.length]).toEqual(['$2が筒子の9をツモ', 0, 1])
})

test('works in the HTML of render, and when a router adds it later', async () => {
  const { page, problems } = await visit(render(REPLAY))
  await expectReplayToStep(page)
  await page.$eval('main', (main, html) => (main.innerHTML = html), built([REPLAY]))
  await expectReplayToStep(page)
  expect(problems).toEqual([])
})

test("runs under a policy that names the script's hash, and stands still under one that doesn't", async () => {
  const html = built([REPLAY])
  const hash = createHash('sha256')
    .update(/<script>(.*)<\/script>/.exec(html)[1])
    .digest('base64')
  const policy = (sources) =>
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src-attr 'unsafe-inline'; script-src ${sources}">`
  const allowed = await visit(html, LAPTOP, policy(`'sha256-${hash}'`))
  await expectReplayToStep(allowed.page)
  expect(allowed.problems).toEqual([])
  const { page } = await visit(html, LAPTOP, policy("'self'"))
  expect([await page.getByRole('button').count(), await page.innerText('figure')]).toEqual([
    0,
    expect.stringContaining(RESULT),
  ])
})
