// With SCREENSHOTS set to a folder, this also saves pictures there. The extension's README shows `quick-fix.png`.
import { writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { launchChromium } from './support/chromium.js'
import { startCodeServer } from './support/code-server.js'

const PATIENCE = 90_000
vi.setConfig({ testTimeout: 4 * PATIENCE })
const eventually = (read) => expect.poll(read, { timeout: PATIENCE })

const POST = `# Yakuhai

A pon of <<#mjt: 7z>> is a yaku by itself.

\`\`\`mjt
234m567p3455s 7'77z
ron: 2s
id: pon
expect: 1 han 30 fu
\`\`\`

The dealer collects
<<#mjt: @pon | dealer | show=points>>

With a dora it is worth more:
<<#mjt: @pon | dora=2m | expect=3 han>>
`

const WRONG = "{{#mjt: 234m567p3455s 7'77z | ron=2s | yaku=haku}}"
const OTHER_FILES = {
  'page.html': `<p>${WRONG}</p>`,
  'page.mdx': WRONG,
  'page.wiki': WRONG,
  // No page depends on this one, so only the schema can find its mistake.
  'other/mjt.config.json': '{ "rules": "tenho" }',
}

let server, browser, page, preview

const squiggles = () => page.locator('.monaco-editor .squiggly-error').count()
const editorText = async () => (await page.locator('.view-lines').first().innerText()).replaceAll('\u00a0', ' ')
const word = (text) => page.locator('.view-line span span', { hasText: text }).last()
const screenshot = (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, name) })

beforeAll(async () => {
  server = await startCodeServer({ 'yakuhai.md': POST, 'mjt.config.json': '{}', ...OTHER_FILES })
  browser = await launchChromium()
  page = await browser.newPage({ viewport: { width: 1360, height: 800 }, colorScheme: 'dark' })
  page.setDefaultTimeout(PATIENCE)
  preview = page.frameLocator('iframe.webview').frameLocator('#active-frame')
})

afterEach(({ task }) => task.result.state === 'fail' && screenshot('failure.png'))

afterAll(async () => {
  await browser?.close()
  await server?.stop()
})

test.each(['page.wiki', 'page.mdx'])('%s starts the extension in a window of its own', async (name) => {
  const window = await browser.newPage()
  onTestFinished(() => window.close())
  await window.goto(server.urlOf(name))
  await eventually(() => window.locator('.monaco-editor .squiggly-error').count()).toBe(1)
})

test('the editor marks the false claim, hints at values and highlights tags', async () => {
  await page.goto(server.urlOf('yakuhai.md'))
  await word('Yakuhai').click()
  await page.keyboard.press('Control+B')
  await eventually(squiggles).toBe(1)
  await eventually(editorText).toContain('1 han 30 fu, 1,000')
  const colourOf = (text) => word(text).evaluate((span) => getComputedStyle(span).color)
  const colours = () => Promise.all([/worth/, /^7z$/, /^dealer$/, /^expect$/].map(colourOf))
  await eventually(async () => new Set(await colours()).size).toBe(4)
  expect(await colourOf(/^\s*234m567p3455s/)).toBe(await colourOf(/^7z$/))
})

test('the preview shows tiles, scores and the error, in both themes', async () => {
  await page.getByRole('button', { name: /Open Preview to the Side/ }).click()
  const body = preview.locator('body')
  await eventually(() => body.innerText()).toMatch(/The dealer collects\s+1,500/)
  expect(await body.innerText()).toContain('The claim "expect=3 han" is false')
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    await preview.locator(`body.vscode-${colorScheme}`).waitFor()
    const drawnWidths = () =>
      preview.locator('svg.mjt-tiles use').evaluateAll((all) => all.map((use) => use.getBBox().width))
    await eventually(async () => (await drawnWidths()).length).toBeGreaterThan(14)
    expect(await drawnWidths()).not.toContain(0)
    await screenshot(`preview-${colorScheme}.png`)
  }
})

test('a hover draws the hand', async () => {
  const image = page.locator('.monaco-hover img[src^="data:image/svg+xml"]')
  await word(/^@pon$/).hover()
  await eventually(() => image.evaluate((img) => img.naturalWidth)).toBeGreaterThan(300)
  await screenshot('hover.png')
})

test('a quick fix corrects the claim, in the editor and in the preview', async () => {
  const fix = page.locator('.action-widget').getByText('Correct the claim to "2 han 30 fu 2,000"')
  await word(/^3\shan$/).click()
  // Moving the cursor asks for fixes too, a moment later, and that request cancels one that was made by hand.
  await page.locator('.monaco-editor [class*=lightbulb-autofix]').waitFor()
  await page.keyboard.press('Control+.')
  await fix.waitFor()
  await screenshot('quick-fix.png')
  await page.keyboard.press('Enter')
  await eventually(squiggles).toBe(0)
  await eventually(() => preview.locator('body').innerText()).not.toContain('is false')
})

test('a changed config reaches the editor and the preview', async () => {
  writeFileSync(join(server.project, 'mjt.config.json'), '{ "lang": "ja" }')
  await eventually(editorText).toContain('30符')
  await eventually(() => preview.locator('body').innerText()).toContain('30符')
})

test('an unclosed tag gets completions', async () => {
  await word('Yakuhai').click()
  await page.keyboard.press('Control+End')
  await page.keyboard.insertText('<<#mjt: @pon | rules')
  await page.keyboard.press('=')
  await page.locator('.suggest-widget').getByText('ema-2025').waitFor()
  expect(await editorText()).not.toContain('rules=>>')
})

test('snippets are offered', async () => {
  await page.keyboard.press('Escape')
  await page.keyboard.insertText('tenhou>>\n\nmjt-wa')
  await page.keyboard.press('Control+Space')
  await page.locator('.suggest-widget').getByText('mjt-waits').waitFor()
})

test.each(Object.keys(OTHER_FILES))('%s gets its diagnostic', async (name) => {
  const marks = page.locator(`.monaco-editor[data-uri$="/${name}"] :is(.squiggly-error, .squiggly-warning)`)
  await page.keyboard.press('Control+P')
  await page.locator('.quick-input-box input').fill(join(server.project, name))
  await page.locator('.quick-input-list').getByText(basename(name), { exact: true }).first().click()
  await marks.first().waitFor()
  expect(await marks.count()).toBe(1)
  expect((await marks.boundingBox()).width).toBeGreaterThan(20)
  await screenshot(`${name.replace('/', '-')}.png`)
})
