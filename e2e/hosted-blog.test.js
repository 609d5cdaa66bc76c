import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, onTestFinished, test } from 'vitest'
import { launchChromium, openPage, unresolvedUses } from './support/chromium.js'
import { blocksOf } from './support/manual.js'
import { serveFiles } from './support/server.js'

test("the manual's line and tags work with the script on another host, in posts with automatic links", async () => {
  const [line, post] = blocksOf('hosted-blogs.md', 'With the script').map(({ code }) => code)
  const script = readFileSync(createRequire(import.meta.url).resolve('@tilemark/browser/tilemark.js'))
  const files = await serveFiles({ '/tilemark.js': script })
  const article = (text) =>
    `<article><p>${text.replace('ron=', 'id=pon | <a class="keyword" href="/ron">ron</a>=').replace('\n\n', '</p><p>')}</p></article>`
  const head = `<!doctype html><html lang="en"><head>${line.replace('https://example.com', files.url)}</head>`
  const blog = await serveFiles({ '/': head + article(post) + article(post.replace('1,000', '8,000')) })
  const browser = await launchChromium()
  onTestFinished(() => Promise.all([browser.close(), blog.close(), files.close()]))

  const { page } = await openPage(browser)
  // Blogger refuses a theme that is not well-formed XML.
  const xmlError = (xml) =>
    new DOMParser().parseFromString(xml, 'application/xml').querySelector('parsererror')?.textContent
  expect(await page.evaluate(xmlError, `<head>${line}</head>`)).toBeUndefined()
  expect(await page.evaluate(xmlError, `<head>${line.replace('="defer"', '')}</head>`)).toBeDefined()

  await page.goto(blog.url)
  expect(await page.locator('article figure.mjt').count()).toBe(2)
  expect(await page.locator('article').first().innerText()).toMatch(/をポンすると[^]*1,000/)
  expect(await page.locator('.mjt-error').allInnerTexts()).toEqual([expect.stringContaining('"expect=8,000" is false')])
  expect(await unresolvedUses(page)).toEqual([])
})
