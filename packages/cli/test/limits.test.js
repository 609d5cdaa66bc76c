import { expect, test, vi } from 'vitest'
import { ENGINES } from '../src/render/engines.ts'
import { mjt, WIN } from './support.js'

const PROSE = `${'The dealer draws a tile, thinks for a while, and lets it go. '.repeat(6)}\n\n`
const megabytes = (unit, size) => unit.repeat(Math.floor((size * 1e6) / unit.length))

test.each([
  ['markdown', 'lines', megabytes('a\n\n', 3)],
  ['markdown', 'lines', megabytes('\r', 8)],
  ['markdown', 'markup', megabytes('*a* ', 3)],
  ['markdown', 'tags', `<<#mjt: ${WIN} | show=waits>> `.repeat(40_000)],
  ['mdx', 'length', megabytes('word ', 4)],
  ['html', 'markup', megabytes('&amp;', 20)],
  ['wiki', 'tags', '{{#mjt: x y z | a | b | c | d | e | f | g | h | i}}'.repeat(90_000)],
])('%s is refused unread for the memory of its %s', async (format, cause, input) => {
  const { code, out } = await mjt(['check', '-', '--json', '--format', format], { input })
  expect(code).toBe(1)
  expect(JSON.parse(out)).toMatchObject({
    tags: 0,
    problems: [{ code: 'file-too-large', message: expect.stringContaining(`most for its ${cause}`) }],
  })
})

test('markdown-it renders what is too large for remark, unless remark was asked for', async () => {
  const input = `${megabytes(PROSE, 4)}<<#mjt: ${WIN} | show=points>>`
  const { code, out, err } = await mjt(['render', '-'], { input })
  expect([code, out.includes('1,000')]).toEqual([0, true])
  expect(err).toMatch(/warning: .* so markdown-it renders it/)
  expect(await mjt(['render', '-', '--engine', 'remark'], { input })).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('Use --engine markdown-it'),
  })
})

test.each([
  ['quotes', `${'>'.repeat(2000)} a`],
  ['lists', `${'- '.repeat(2000)}a`],
])('deeply nested %s get an error', async (_, input) => {
  expect(await mjt(['render', '-'], { input })).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('[too-deep]'),
  })
})

test('an engine that runs out of stack all the same gives that error too', async () => {
  const render = () => `${render()}.`
  vi.spyOn(ENGINES, 'remark').mockResolvedValueOnce({ render })
  expect(await mjt(['render', '-'], { input: 'a' })).toMatchObject({
    code: 1,
    err: expect.stringContaining('[too-deep]'),
  })
})

test("our own drawings don't count as tags", async () => {
  const input = '<svg><use href="#mjt-1m"></use></svg>'.repeat(100_001)
  expect((await mjt(['check', '-', '--format', 'html'], { input })).code).toBe(0)
})
