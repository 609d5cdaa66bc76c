import { score } from '@tilemark/core'
import { expect, test, vi } from 'vitest'
import { enterFolder, GOOD, mjt } from './support.js'

vi.mock('@tilemark/core', async (original) => {
  const core = await original()
  return { ...core, score: vi.fn(core.score) }
})

async function scorings(...args) {
  score.mockClear()
  expect((await mjt(args)).code).toBe(0)
  return score.mock.calls.length
}

test.each([
  ['a.md', '--engine', 'remark'],
  ['a.md', '--engine', 'markdown-it', '--on-error', 'warn', '--images', 'tiles'],
  ['a.html'],
])('render %s %s %s scores a hand no more often than check does', async (file, ...flags) => {
  enterFolder({
    'mjt.config.json': '{ "rules": "EMA-2016", "size": "2EM" }',
    'a.md': `---\nlang: ja\nmjt: { double-wind-fu: 2 }\n---\n${GOOD}`,
    'a.html': GOOD,
  })
  const once = await scorings('check', file)
  expect(once).toBeGreaterThan(0)
  expect(await scorings('render', file, ...flags)).toBe(once)
})
