import { describe, expect, it } from 'vitest'
import { unresolvedUses } from './support/chromium.js'
import { useSite } from './support/docs-site.js'

const site = useSite()

async function open(engine) {
  const opened = await site.open('playground')
  await opened.page.getByLabel(engine).click()
  const [editor, preview] = [
    opened.page.getByLabel('Markdown', { exact: true }),
    opened.page.locator(`[data-engine=${engine}]`),
  ]
  async function write(text) {
    await editor.press('ControlOrMeta+a')
    await opened.page.keyboard.insertText(text)
  }
  return { ...opened, editor, preview, write }
}

describe.each(['remark', 'markdown-it'])('under %s', (engine) => {
  it('previews as you type, underlines a false claim, and mends it', async () => {
    const { page, problems, preview, write } = await open(engine)
    await write('🀄 ~~Old~~\n\n<<#mjt: 123m456p23499s55z | ron=5z | expect=2 han>>')
    await expect.poll(() => preview.innerText()).toContain('1 han 40 fu: 1,300 points')
    // The two engines strike text through with different elements.
    expect(await preview.locator(engine === 'remark' ? 'del' : 's').count()).toBe(1)
    expect(await preview.locator('.mjt-error').count()).toBe(1)
    expect(await unresolvedUses(page)).toEqual([])

    const underlined = page.locator('.cm-lintRange-error')
    expect(await underlined.innerText()).toBe('2 han')
    await underlined.hover()
    await page.locator('.cm-diagnosticAction').click()
    await page.getByText('No problems in 1 tag.').waitFor()
    expect(await preview.locator('.mjt-error').count()).toBe(0)
    expect(problems).toEqual([])
  })

  it('leaves raw HTML and javascript: links inert', async () => {
    const { page, preview, write } = await open(engine)
    await write('<img src=x onerror="window.ran=1">\n\n[a link](javascript:window.ran=1)')
    await preview.getByText('a link').click()
    expect(await preview.locator('img, [href]').count()).toBe(0)
    expect(await page.evaluate(() => window.ran)).toBeUndefined()
  })
})

it('completes options, draws a hand on hover, and keeps the text over a reload', async () => {
  const { page, editor, write } = await open('remark')
  await write('<<#mjt: 123m456p23499s55z | ron=5z | ')
  await page.keyboard.type('rul')
  await page.getByRole('option', { name: /^rules/ }).click()
  await page.getByRole('option', { name: 'ema-2025' }).click()
  await page.keyboard.type('>>')
  await page.getByText('No problems in 1 tag.').waitFor()
  expect(await page.locator('.cm-lintRange').count()).toBe(0)
  await page.locator('.cm-mjt-tag').hover({ position: { x: 100, y: 8 } })
  expect(await page.locator('.cm-mjt-hover img').getAttribute('alt')).toContain('1,300')
  await page.reload()
  expect(await editor.innerText()).toContain('ron=5z | rules=ema-2025>>')
})
