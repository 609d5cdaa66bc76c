import { expect } from 'vitest'

export const calculatorLink = (body) => `calculator?mjt=${encodeURIComponent(body)}`

/** Opens the calculator on a site of `useSite`, with what a user can do there. */
export async function openCalculator(site, path = 'calculator', options = {}) {
  const opened = await site.open(path, options)
  const { page } = opened
  return {
    ...opened,
    notation: page.getByLabel('Notation', { exact: true }),
    address: () => new URL(page.url()).searchParams.get('mjt') ?? '',
    shows: (text) => expect.poll(() => page.locator('#result').innerText()).toMatch(text),
    press: (name) => page.getByRole('button', { name, exact: true }).click({ force: true }),
    choose: (group, name) => page.getByRole('group', { name: group }).getByLabel(name, { exact: true }).click(),
    remove: (tiles) => page.locator(`[aria-label="Your hand"] [data-tiles="${tiles}"]`).first().click(),
    async tap(tiles) {
      // A tile that can't be added is marked as disabled, and still says why when tapped.
      for (const tile of tiles.split(' '))
        await page.locator(`[role=toolbar] [data-tiles="${tile}"]`).click({ force: true })
    },
  }
}
