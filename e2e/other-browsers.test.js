// Firefox and WebKit must show what Chromium shows, which the other tests look at closely.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { renderTags, toHtml } from '../packages/mjt/dist/index.js'
import { launchChromium } from './support/chromium.js'
import { DESKTOP, useSite } from './support/docs-site.js'
import { everyView } from './support/every-view.js'
import { serveFiles } from './support/server.js'
import { ENGINE_NAMES, launch } from './support/webdriver.js'

const SCRIPT = readFileSync(createRequire(import.meta.url).resolve('@tilemark/browser/tilemark.js'), 'utf8')
const WIN = "234m067p3455s 7'77z | ron=2s"
const FACES = ['1234056789m', '1234056789p', '1234056789s', '1234567z', `7'77z 5"55p 0z11z0z`]
const VIEWS = everyView()
const BODIES = { ...VIEWS, japanese: `${VIEWS.discards} | lang=ja` }

const pageOf = (width, content) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>
  <body style="margin:0;font:16px/1.5 'DejaVu Sans'"><main style="width:${width}px;background:#fff">${content}</main>`

function drawn(bodies) {
  const { tags, sprite } = renderTags(Object.values(bodies).map((body) => ({ body, form: 'block' })))
  const names = Object.keys(bodies)
  return (
    tags.map(({ element }, at) => `<section id="${names[at]}">${toHtml(element)}</section>`).join('') +
    (sprite ? toHtml(sprite) : '')
  )
}

const written = (bodies) =>
  Object.entries(bodies)
    .map(([name, body]) => `<section id="${name}"><p>{{#mjt: ${body}}}</p></section>`)
    .join('')

const FILES = {
  '/tilemark.js': SCRIPT,
  '/phone': pageOf(328, drawn(BODIES)),
  '/wide': pageOf(760, drawn(BODIES)),
  '/script': pageOf(760, `<script src="/tilemark.js" defer></script>${written(BODIES)}`),
  '/false': pageOf(760, `<script src="/tilemark.js" defer></script><p>{{#mjt: ${WIN} | expect=8,000}}</p>`),
  '/rules': pageOf(400, `<div style="color:transparent">${drawn({ table: 'show=score-table' })}</div>`),
  '/faces': pageOf(600, drawn({ ...FACES.map((tiles) => `${tiles} | size=60px`) })),
}

/** In the page, with every fold open: each section's words, height and overflow, the gap under each bar and each drawing's width. */
function measure() {
  for (const details of document.querySelectorAll('details')) details.open = true
  return Array.from(document.querySelectorAll('section'), (section) => ({
    name: section.id,
    text: section.innerText.replace(/\s/g, ''),
    height: section.offsetHeight,
    overflow: section.scrollWidth - section.clientWidth,
    belowBars: Array.from(
      section.querySelectorAll('td > .mjt-bar'),
      (bar) => bar.parentNode.getBoundingClientRect().bottom - bar.getBoundingClientRect().bottom,
    ),
    // With its script, a replay hides its still table and draws one of its own.
    drawings: Array.from(section.querySelectorAll('svg.mjt-tiles'), (svg) => {
      const stepped = svg.checkVisibility() ? undefined : svg.closest('mjt-replay')?.shadowRoot.querySelector('.table')
      return (stepped ?? svg).getBoundingClientRect().width
    }),
  }))
}

/** In the page: keeps the next file that is saved. WebKit would ask where to put it. */
function catchDownload() {
  window.saved = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer())
      resolve(btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')))
    }
  })
}

/** In the page: the sizes of two PNGs, and the share of 8-pixel squares in which their colours clearly differ. */
async function compareImages(files) {
  const images = await Promise.all(
    files.map(async (file) => createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob())),
  )
  const [width, height] = [images[0].width >> 3, images[0].height >> 3]
  const [one, other] = images.map((image) => {
    const canvas = new OffscreenCanvas(width, height).getContext('2d')
    canvas.imageSmoothingQuality = 'high'
    canvas.drawImage(image, 0, 0, image.width / 8, image.height / 8)
    return canvas.getImageData(0, 0, width, height).data
  })
  const differing = one.filter((value, at) => Math.abs(value - other[at]) > 40).length / one.length
  return { sizes: images.map((image) => [image.width, image.height]), differing }
}

/** In the page: the least red of any pixel in a PNG. */
async function darkestRed(file) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob())
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
  canvas.drawImage(image, 0, 0)
  const { data } = canvas.getImageData(0, 0, image.width, image.height)
  return data.reduce((least, value, at) => (at % 4 === 0 ? Math.min(least, value) : least))
}

const site = useSite()
let server, chromium, reference
beforeAll(async () => {
  server = await serveFiles(FILES)
  chromium = await launchChromium()
  reference = await chromium.newPage({ viewport: DESKTOP })
})
afterAll(() => Promise.all([chromium?.close(), server?.close()]))

describe.each(ENGINE_NAMES)('%s', (name) => {
  let browser
  beforeAll(async () => {
    browser = await launch(name)
  })
  afterAll(() => browser?.close())

  const shot = async () => (await browser.screenshot('main')).toString('base64')
  const inBoth = (act) => Promise.all([act(browser), act(reference)])

  test.each(['/phone', '/wide', '/script'])('lays out every view as Chromium does: %s', async (path) => {
    const [actual, expected] = await inBoth(async (page) => {
      await page.goto(server.url + path)
      // The script draws odds a little later.
      await expect
        .poll(() =>
          page.evaluate(() => document.body.innerText.includes('{{#mjt') || !!document.querySelector('[aria-busy]')),
        )
        .toBe(false)
      return page.evaluate(measure)
    })
    expect(actual.map((section) => section.name)).toEqual(Object.keys(BODIES))
    for (const [at, { name, text, height, overflow, belowBars, drawings }] of actual.entries()) {
      const wanted = expected[at]
      expect.soft({ name, text, overflow }).toEqual({ name, text: wanted.text, overflow: 0 })
      // Fonts are set a little differently, which may break a line elsewhere.
      expect.soft(Math.abs(height - wanted.height), `${name}'s height`).toBeLessThan(50 + wanted.height / 10)
      expect
        .soft(
          belowBars.filter((gap) => gap < 3),
          `${name}'s bars`,
        )
        .toEqual([])
      const misdrawn = drawings.filter((width, place) => !(Math.abs(width / wanted.drawings[place] - 1) < 0.1))
      expect.soft(misdrawn, `${name}'s tiles`).toEqual([])
    }
  })

  test('paints every face and pose as Chromium does', async () => {
    await inBoth((page) => page.goto(`${server.url}/faces`))
    const expected = (await reference.locator('main').screenshot()).toString('base64')
    const differing = async () => (await reference.evaluate(compareImages, [await shot(), expected])).differing
    await expect.poll(differing).toBeLessThan(0.001)
  })

  test("paints a table's rules once, so that they stay faint", async () => {
    await browser.goto(`${server.url}/rules`)
    // The rule is #888 at a third of its strength, on the figure's near-white.
    await expect
      .poll(async () => reference.evaluate(darkestRed, await shot()))
      .toSatisfy((red) => red > 200 && red < 220)
  })

  test('opens a fold, and marks a false claim', async () => {
    await browser.goto(`${server.url}/wide`)
    const showsAnswer = () => browser.evaluate(() => document.querySelector('#problem table').checkVisibility())
    expect(await showsAnswer()).toBe(false)
    await browser.click('#problem summary')
    expect(await showsAnswer()).toBe(true)

    await browser.goto(`${server.url}/false`)
    await expect.poll(() => browser.evaluate(() => document.body.innerText)).toContain('"expect=8,000" is false')
  })

  test("saves the calculator's PNG as Chromium does", async () => {
    const files = await inBoth(async (page) => {
      await page.goto(`${site.url}calculator?${new URLSearchParams({ mjt: WIN })}`)
      await expect.poll(() => page.evaluate(() => '__vue_app__' in document.querySelector('#app'))).toBe(true)
      await page.evaluate(catchDownload)
      await page.click('[aria-label="Save PNG"]')
      return page.evaluate(() => window.saved)
    })
    const { sizes, differing } = await reference.evaluate(compareImages, files)
    expect(sizes[0]).toEqual(sizes[1])
    expect(differing).toBeLessThan(0.02)
  })
})
