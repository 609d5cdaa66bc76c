import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { sidewaysScroll, unresolvedUses } from './support/chromium.js'
import { PHONE, seriousFindings, useSite } from './support/docs-site.js'

const site = useSite()
const PON = 'calculator?mjt=234m567p3455s+7%2777z+%7C+ron=2s'

async function open(path = 'calculator', options) {
  const opened = await site.open(path, options)
  const { page } = opened
  return {
    ...opened,
    notation: page.getByLabel('Notation', { exact: true }),
    shows: (text) => expect.poll(() => page.locator('#result').innerText()).toMatch(text),
    choose: (group, name) => page.getByRole('group', { name: group }).getByLabel(name, { exact: true }).click(),
    async tap(tiles) {
      for (const tile of tiles.split(' ')) await page.locator(`[role=toolbar] [data-tiles="${tile}"]`).click()
    },
  }
}

it.each([
  ['a desktop', {}],
  ['a phone', { viewport: PHONE, hasTouch: true, isMobile: true }],
])('scores a hand entered by clicks on %s, and restores it from its link', async (_, options) => {
  const { page, problems, notation, shows, choose, tap } = await open('calculator', options)
  await tap('4m 3m 2m')
  await shows('Add 10 more tiles')
  await choose('Add to', 'Pon')
  await tap('7z 0p 6p 7p 3s 4s 5s 5s')
  await shows('Tenpai')
  await tap('2s')
  await shows('2 han 30 fu: 2,000 points')
  await shows(/Open triplet\s+4\s+Total 24, rounded up\s+30/)
  await choose('Add to', 'Dora')
  await tap('1m')
  await choose('Win by', 'Tsumo')
  await choose('Your seat', 'East')
  await page.getByRole('button', { name: 'More Honba' }).click()
  await shows('3 han 30 fu: 6,000 points')
  await shows('+6,300')

  const restored = await open(page.url(), options)
  await restored.shows('+6,300')
  expect(await restored.notation.inputValue()).toBe(await notation.inputValue())
  expect(await restored.page.getByLabel('Tsumo', { exact: true }).isChecked()).toBe(true)
  expect(await restored.page.getByRole('group', { name: 'Your hand' }).getByRole('button').count()).toBe(12)
  expect(await sidewaysScroll(page)).toBe(0)
  expect([...problems, ...restored.problems]).toEqual([])
})

it('works by keyboard alone', async () => {
  const { page, notation, shows } = await open()
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
  }
  async function tabTo(locator, key = 'Tab') {
    for (let stops = 0; !(await locator.evaluate((element) => element === document.activeElement)); stops++) {
      expect(stops).toBeLessThan(40)
      await press(key)
    }
  }
  await tabTo(page.locator('[role=toolbar] [data-tiles="1m"]'))
  await press('Enter Enter ArrowRight Space Space ArrowDown Enter Enter ArrowRight Enter Enter')
  await press('ArrowDown Enter Enter End Enter Enter ArrowLeft Enter Enter')
  expect(await notation.inputValue()).toContain('1122m2233p33s677z | ron=6z')
  await shows('2 han 25 fu: 1,600 points')
  await tabTo(page.getByLabel('Ron', { exact: true }))
  await press('ArrowRight')
  await tabTo(page.getByLabel('Riichi', { exact: true }))
  await press('Space')
  await shows('4 han 25 fu: 6,400 points')
  await tabTo(page.getByRole('button', { name: 'Remove the last tile' }), 'Shift+Tab')
  await press('Enter')
  await shows('Tenpai')
  expect(await page.locator('[aria-label="Your hand"] :focus').count()).toBe(1)
})

it('keeps typing and tapping in step, keeps other options, and undoes', async () => {
  const { page, notation, shows, tap } = await open()
  await notation.fill('234m567p23s11z999s | riichi | dealer | round=E | kiriage=yes')
  await tap('4s')
  await shows('1 han 50 fu: 2,400 points')
  await page.getByLabel('2 fu').click()
  await shows('1 han 40 fu: 2,000 points')
  expect(await notation.inputValue()).toContain('kiriage=yes | double-wind-fu=2')
  await page.getByRole('button', { name: 'Undo' }).click()
  await shows('50 fu')
  await page.getByLabel('Ruleset').selectOption('m-league')
  await shows('40 fu')
  await page.getByRole('button', { name: 'Clear' }).click()
  expect(page.url()).toBe(`${site.url}calculator?mjt=%7C+kiriage=yes+%7C+rules=m-league`)
  await notation.fill('123')
  await shows(/m, p, s or z/)
})

it('opens an example of the guide, goes back, and starts afresh from the top bar', async () => {
  const { page, shows, problems } = await open('guide/yakuhai')
  const example = page.locator('.example:has(.mjt-view-score)').first()
  const headline = await example.locator('.mjt-headline').innerText()
  await example.getByRole('link', { name: 'Open in calculator' }).click()
  await shows(headline)
  await page.locator('.VPNavBarMenu').getByRole('link', { name: 'Calculator' }).click()
  await shows('Tap the tiles')
  await page.goBack()
  await shows(headline)
  await page.goBack()
  await page.getByRole('heading', { level: 1, name: 'Yakuhai' }).waitFor()
  expect(problems).toEqual([])
})

describe('copying', () => {
  const copy = async (page, format) => {
    await page.getByRole('button', { name: `Copy ${format}` }).click()
    await page.getByText(`Copied the ${format}.`).waitFor()
    return page.evaluate(async () => {
      const [item] = await navigator.clipboard.read()
      if (!item.types.includes('image/png')) return navigator.clipboard.readText()
      const image = await createImageBitmap(await item.getType('image/png'))
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
      canvas.drawImage(image, 0, 0)
      const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)
      return { width: image.width, colours: new Set(pixels).size }
    })
  }

  it('gives the link, the tag, the SVG and a PNG', async () => {
    const { page } = await open(PON, { permissions: ['clipboard-read', 'clipboard-write'] })
    expect(await copy(page, 'link')).toBe(site.url + PON)
    expect(await copy(page, 'tag')).toBe("<<#mjt: 234m567p3455s 7'77z | ron=2s>>")
    expect(await copy(page, 'SVG')).toMatch(/^<svg xmlns[^]*1 han 30 fu/)
    const { width, colours } = await copy(page, 'PNG')
    expect(width).toBeGreaterThan(1000)
    expect(colours).toBeGreaterThan(100)
  })

  it('saves a file where there is no clipboard', async () => {
    const { page } = await open(PON)
    await page.evaluate(() => delete Navigator.prototype.clipboard)
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Copy PNG').click()])
    expect(readFileSync(await file.path(), 'latin1').slice(1, 4)).toBe('PNG')
  })
})

describe.each(['light', 'dark'])('in %s, on a phone', (colorScheme) => {
  it.each([
    ['1p 0z22z0z 5"55p 9\'999s 0z11m0z | tsumo=1p | seat=W | round=E | dora-indicator=29p | ura=1s', 'Yakuman'],
    ['1111m2456p234789s | discards=9m | caption=Which one?', 'Closed kan'],
    ['11111m', 'five'],
  ])('shows %s soundly', async (body, text) => {
    const { page, shows } = await open(`calculator?mjt=${encodeURIComponent(body)}`, { colorScheme, viewport: PHONE })
    await shows(new RegExp(text, 'i'))
    expect(await unresolvedUses(page)).toEqual([])
    expect(await sidewaysScroll(page)).toBe(0)
    expect(await seriousFindings(page)).toEqual([])
  })
})
