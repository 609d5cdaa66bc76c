import { expect, test } from 'vitest'
import { launchChromium, openPage, unresolvedUses } from './support/chromium.js'
import { serveFiles } from './support/server.js'

test('a <use> that points to nothing is noticed', async ({ onTestFinished }) => {
  const browser = await launchChromium()
  const server = await serveFiles({ '/': '<svg><g id="a"/><use href="#a"/><use href="#b"/></svg>' })
  onTestFinished(() => Promise.all([browser.close(), server.close()]))
  const { page } = await openPage(browser)
  await page.goto(server.url)
  expect(await unresolvedUses(page)).toEqual(['#b'])
})
