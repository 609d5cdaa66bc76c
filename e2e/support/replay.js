import { expect } from 'vitest'
import { inputs } from './pictures.js'

/** A hand in which West declares riichi and wins 3,900 from South, on one line. */
export const REPLAY = inputs().replay.replace(/\s+/g, ' ')
export const REPLAY_FENCE = `\n\`\`\`mjt\n${REPLAY.replaceAll(' | ', '\n')}\n\`\`\`\n`

/** The page's first replay steps, and each tile on its table has a face. */
export async function expectReplayToStep(page) {
  const replay = page.locator('mjt-replay').first()
  await replay.getByRole('button', { name: 'Next move' }).click()
  expect(await replay.getByRole('status').innerText()).toBe('East draws green dragon')
  const widths = await replay
    .locator('.table > g use')
    .evaluateAll((uses) => uses.map((use) => use.getBoundingClientRect().width))
  // Four hands, the drawn tile and the indicator.
  expect(widths.filter((width) => width > 5)).toHaveLength(4 * 13 + 2)
}
