import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

function findChromium() {
  const candidates = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path))
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its executable.')
  return found
}

export function launchChromium({ args = [], env } = {}) {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic', ...args], env })
}

/**
 * A new page, with a list of the errors and warnings on its console (uncaught ones too) and a list of the URLs that
 * it requests. `options` are Playwright's, such as `viewport` and `colorScheme`.
 */
export async function openPage(browser, options) {
  const page = await browser.newPage(options)
  const problems = []
  const requests = []
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) problems.push(message.text())
  })
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('request', (request) => requests.push(request.url()))
  return { page, problems, requests }
}

/** Waits until the browser script has drawn all that it found, which on a long page it does in slices. */
export function untilDrawn(page) {
  return page.locator('.mjt-pending').first().waitFor({ state: 'detached' })
}

/** The `href` of each `<use>` that points to nothing. */
export function unresolvedUses(page) {
  return page.$$eval('use', (uses) =>
    uses.map((use) => use.href.baseVal).filter((href) => !document.getElementById(href.slice(1))),
  )
}

/** How many pixels the page can be scrolled sideways. */
export function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)
}
