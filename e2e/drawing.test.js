import { parseTiles } from '@tilemark/core'
import { toHtml } from 'hast-util-to-html'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { imageOf, inlineSvg, sceneOf, spriteFor, standaloneSvg } from '../packages/mjt/src/draw/index.ts'
import { launchChromium, openPage, sidewaysScroll, unresolvedUses } from './support/chromium.js'

const FACES = [...'mpszx'].flatMap((suit) => [...'0123456789'].map((digit) => digit + suit))
const HAND = "234m567p3455s 2s 7'77z"
const FOUR_KANS = "1m 1m 2'222p 3'333p 4'444p 5'555p"

let browser
beforeAll(async () => {
  browser = await launchChromium()
})
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
afterAll(() => browser?.close())

const tiles = (text) => parseTiles(text).tiles
const hand = (text) => ({ groups: text.split(' ').map(tiles) })
const draw = (text, { numerals, ...size } = {}) => inlineSvg(hand(text), text, size, numerals)
const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()))

/** Opens a page on a phone. In `parts`, strings are HTML and elements are drawings. */
async function show(...parts) {
  const { page } = await openPage(browser, { viewport: { width: 360, height: 800 } })
  const sprite = spriteFor(parts.filter((part) => part.type))
  const html = [...parts, sprite ?? ''].map((part) => (part.type ? toHtml(part) : part)).join('')
  await page.setContent(`<!doctype html><body style="margin:16px;font:16px/1.5 sans-serif">${html}`)
  return page
}

test('every reference resolves, and one that does not would be noticed', async () => {
  const everyPose = FACES.slice(0, 40).map(([digit, suit]) => `${digit}${digit}'${digit}"${suit}`)
  const text = everyPose.join('') + '0123456789x'
  const page = await show(draw(text), draw(text, { numerals: true }))
  expect(await unresolvedUses(page)).toEqual([])
  await page.$eval('#mjt-7z-art', (node) => node.remove())
  expect(await unresolvedUses(page)).toContain('#mjt-7z-art')
})

test.each([16, 32])('in text of %i px a tile stands on the baseline and keeps the lines together', async (size) => {
  const baseline = '<i style="display:inline-block"></i>'
  const page = await show(
    `<style>svg{display:block}</style><p style="font-size:${size}px">A `,
    draw('5m'),
    ` b${baseline}`,
  )
  const [[tile], [mark], [paragraph]] = await Promise.all(['.mjt-tiles', 'i', 'p'].map((name) => boxes(page, name)))
  expect(tile.height).toBeCloseTo(1.6 * size, 0)
  expect(tile.bottom - mark.bottom).toBeGreaterThanOrEqual(0)
  expect(tile.bottom - mark.bottom).toBeLessThan(size / 3)
  expect(paragraph.height).toBeLessThan(1.2 * 1.5 * size)
})

test('a size comes from the tag, or else from --mjt-size', async () => {
  const sized = [draw('1m'), draw('1m', { height: '2em' }), draw('12m', { width: '40px' })]
  const [themed, tall, wide] = await boxes(await show('<p style="--mjt-size:50px">', ...sized), '.mjt-tiles')
  expect([themed.height, tall.height, wide.width].map(Math.round)).toEqual([50, 32, 80])
})

test.each([
  ['a hand', draw(HAND, { width: '40px' }), 20],
  ['four kans', draw(FOUR_KANS), 14],
  ['100 tiles', draw('1234567890m'.repeat(10)), 16],
  ['100 large tiles', draw('1234567890m'.repeat(10), { width: '40px' }), 38],
  ['a river', inlineSvg({ ...hand("12345'6789m1234p"), river: true }, '', { width: '80px' }), 45],
])('%s fits a phone and stays legible, also in a table', async (_, drawing, leastTileWidth) => {
  const page = await show('<p>', drawing, '<table><tr><td>', drawing, `<td>${'so '.repeat(200)}</table>`)
  expect(await sidewaysScroll(page)).toBe(0)
  const narrowest = async (selector) => Math.min(...(await boxes(page, selector)).map((box) => box.width))
  expect(await narrowest('p use')).toBeGreaterThan(leastTileWidth)
  expect(await narrowest('td use')).toBeGreaterThan(12)
})

test.each(['#fff', '#111'])('on %s, with every ink the same colour, no two faces look alike', async (background) => {
  const inks = ['black', 'blue', 'green', 'red', 'red-five', 'call', 'win', 'riichi'].map((ink) => `--mjt-${ink}:#555`)
  const cells = FACES.flatMap((face) => ['<b>', draw(face, { width: '15px' }), '</b>'])
  const style = `<style>b{float:left;width:30px;height:30px}body{background:${background};${inks.join(';')}}</style>`
  const page = await show(style, ...cells)
  const pictures = new Set()
  for (const clip of await boxes(page, 'b')) pictures.add((await page.screenshot({ clip })).toString('base64'))
  expect(pictures.size).toBe(FACES.length)
})

test('a colour can be themed', async () => {
  const page = await show(draw('0z'))
  const before = await page.screenshot()
  await page.addStyleTag({ content: '.mjt-tiles{--mjt-back:teal}' })
  expect((await page.screenshot()).equals(before)).toBe(false)
})

test('a file loads as an image of the same size as the drawing', async () => {
  const scene = sceneOf(hand(HAND))
  const file = standaloneSvg(scene, { label: '<&"\0' })
  const page = await show(draw(HAND), imageOf(scene, '', {}, `data:image/svg+xml,${encodeURIComponent(file)}`))
  await page.$eval('img', (image) => image.decode())
  const [inline, image] = await boxes(page, '.mjt-tiles')
  expect([image.width, image.height]).toEqual([expect.closeTo(inline.width, 0), expect.closeTo(inline.height, 0)])
})

test('the lines of a file stay inside it', async () => {
  const lines = ['1 han 30 fu, 1,000', 'WWW MMM '.repeat(20), '三十符一翻、千点。'.repeat(9)]
  const page = await show(standaloneSvg(sceneOf(hand('123m')), { label: '' }, {}, lines))
  const [file] = await boxes(page, 'svg')
  const texts = await boxes(page, 'text')
  expect(texts.length).toBeGreaterThan(lines.length)
  expect(texts.filter((text) => text.right > file.right || text.bottom > file.bottom)).toEqual([])
})
