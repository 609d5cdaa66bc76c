import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { formatsOf, script } from '../packages/records/test/support/script.js'
import { sidewaysScroll, unresolvedUses } from './support/chromium.js'
import { PHONE, seriousFindings, useSite } from './support/docs-site.js'

const site = useSite()

// South draws a red dragon on its second turn and declares riichi with it. Its pinfu then wins at once.
const FORMATS = formatsOf({
  ...script({
    hands: ['', 'm123456p23499s23', '', ''],
    play: '5 S+z7 S-z7_* 2 E+s1 E-s1_',
    wins: [['S', 'E', 3900, [-3900, 4900, 0, 0], { 立直: 1, 一発: 1, 平和: 1 }, 30, ['z5']]],
  }),
  player: ['<img src=x>', 'two', 'three', 'four'],
})

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText())

function paste(page, text) {
  return page.getByLabel('Link or record').evaluate((field, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }))
  }, text)
}

it('opens a dropped file, steps by the arrow keys and copies the moment, with no request', async () => {
  const { page, problems, requests } = await site.open('record', { permissions: ['clipboard-read', 'clipboard-write'] })
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'game.mjlog'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [...gzipSync(FORMATS.mjlog)],
  )
  await page.getByLabel('Seat at the bottom').selectOption('South')
  await page.getByLabel('Next turn').click()
  await page.keyboard.press('ArrowDown')
  await page.getByText('South, turn 2 of 2, then cuts 7z with riichi').waitFor()
  for (const view of ['Discards', 'Safety', 'Odds']) {
    await page.getByRole('radio', { name: view }).click()
    await page.locator(`.view .mjt-view-${view.toLowerCase()}`).waitFor()
    expect(await page.locator('.mjt-error').count()).toBe(0)
  }
  expect(await unresolvedUses(page)).toEqual([])
  await page.getByLabel('Copy tag').click()
  await expect.poll(() => clipboard(page)).toMatch(/\nmoves=[^]*\nat=S2\nshow=odds\n```$/)
  await page.getByLabel('Copy replay').click()
  await expect.poll(() => clipboard(page)).toMatch(/^(?![^]*\nat=)[^]*\nmoves=[^]*S ron\n```$/)

  await page.getByRole('radio', { name: 'Table' }).click()
  await page.getByLabel('Copy tag').click()
  await expect
    .poll(() => clipboard(page))
    .toMatch(/^```mjt\n123456m23499p23s\ndraw=7z\nround=E1\nseat=S\nturn=2\n[^]*show=table\n```$/)
  expect(await clipboard(page)).not.toContain('-hand=')
  await page.getByLabel('Copy problem').click()
  await expect.poll(() => clipboard(page)).toMatch(/show=problem\nanswer=7z riichi\n```$/)
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByLabel('Save PNG').click()])
  expect(readFileSync(await download.path()).toString('latin1', 1, 4)).toBe('PNG')

  await page.getByRole('radio', { name: "South's win" }).click()
  await expect.poll(() => page.locator('.moment .view').innerText()).toContain('3,900')
  const isOwnFile = (url) => url.startsWith(site.url) && /\/record$|\.(?:js|css|svg|woff2)$/.test(url)
  expect(requests.filter((url) => url.startsWith('http') && !isOwnFile(url))).toEqual([])
  expect(problems).toEqual([])
})

it('takes a pasted link, shows names only on request and as text, and fits a phone', async () => {
  const { page, problems } = await site.open('record', { viewport: PHONE })
  await paste(page, 'https://tenhou.net/0/?log=2026010100gm-0009-0000-00000000')
  expect(await page.getByRole('alert').innerText()).toContain('Download https://tenhou.net/0/log/?2026010100gm')
  await paste(page, `https://tenhou.net/6/#json=${encodeURIComponent(FORMATS['tenhou.net/6'])}`)
  await page.getByText('East, turn 1 of 3').waitFor()
  expect(await page.getByRole('alert').count()).toBe(0)
  expect(await page.locator('main').innerHTML()).not.toContain('img src')
  await page.getByLabel("Players' names").click()
  await page.getByLabel('Next move').click()
  await page.getByText('<img src=x> draws').waitFor()
  expect(await page.locator('main img').count()).toBe(0)
  await page.getByLabel('Hide others').click()
  expect(await sidewaysScroll(page)).toBe(0)
  expect(await seriousFindings(page)).toEqual([])
  expect(problems).toEqual([])
})

it('has an example game, and says where a chosen file is cut off', async () => {
  const { page } = await site.open('record')
  await page.getByText('Try an example game').click()
  await page.getByLabel('Round').selectOption({ index: 1 })
  await page.locator('.view figure').waitFor()
  const buffer = Buffer.from(FORMATS.mjai.replace('{"type":"end_game"}', ''))
  await page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer })
  await page.getByText('The record is cut off after East 1.').waitFor()
  expect(await page.getByLabel('Round').innerText()).toBe('East 1: South wins')
})

it('keeps the record and the moment through a reload and through Back, until another is opened', async () => {
  const { page, problems } = await site.open('record')
  const choose = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer })
  await choose('game.mjlog', gzipSync(FORMATS.mjlog))
  await page.getByLabel('Seat at the bottom').selectOption('South')
  await page.getByLabel('Jump to').selectOption('South: riichi')
  await page.getByLabel('Hide others').uncheck()
  const isKept = async () => {
    await page.getByText('South declares riichi with red dragon').waitFor()
    await page.getByText('South, turn 2 of 2').waitFor()
    expect(await page.getByLabel('Hide others').isChecked()).toBe(false)
    expect(await page.getByRole('region', { name: 'Record' }).innerText()).toContain('game.mjlog')
  }
  await page.reload()
  await isKept()
  await page.getByRole('link', { name: 'Guide' }).first().click()
  await page.getByRole('heading', { name: 'Riichi rules guide' }).waitFor()
  // VitePress's outline answers the scroll to the top 100 ms later, and throws if its page has gone by then.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 400))))
  await page.goBack()
  await isKept()

  await choose('long.json', Buffer.from(FORMATS['tenhou.net/6'] + ' '.repeat(5e6)))
  await page.getByText('a reload will close it').waitFor()
  await page.getByText('East, turn 1 of 3').waitFor()
  await page.reload()
  await page.getByText('Drop a game record here').waitFor()
  expect(await page.evaluate(() => Object.values(sessionStorage).join())).not.toContain('game.mjlog')
  expect(problems).toEqual([])
})

it('names a refused file where the reader can see it, and leaves the open record', async () => {
  const { page } = await site.open('record', { viewport: PHONE })
  await page.getByText('Try an example game').click()
  await page.getByText('The tag', { exact: true }).click()
  await page.evaluate(() => {
    scrollTo(0, document.body.scrollHeight)
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File(['Milk, eggs'], 'shopping.txt'))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  })
  const alert = page.getByRole('alert')
  expect(await alert.innerText()).toMatch(/^shopping\.txt was not opened\.[^]*still the earlier one/)
  const { y, height } = await alert.boundingBox()
  expect([y >= 0, y + height <= PHONE.height]).toEqual([true, true])
  expect(await page.locator('.view figure').count()).toBe(1)
})
