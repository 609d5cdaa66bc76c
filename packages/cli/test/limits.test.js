import { expect, test, vi } from 'vitest'
import { ENGINES } from '../src/render/engines.ts'
import { enterFolder, mjt, WIN } from './support.js'

const problemsOf = async (input, format) =>
  JSON.parse((await mjt(['check', '-', '--json', '--format', format], { input })).out).problems

test.each([
  ['markdown', 'file-too-large', '100,000 lines', 'a\n'.repeat(100_001)],
  ['mdx', 'file-too-large', '100,000 lines', '\r'.repeat(100_001)],
  ['markdown', 'file-too-large', '5,000,000 characters', 'a'.repeat(5_000_001)],
  ['markdown', 'file-too-large', '300,000 marks', `${'*a* '.repeat(150_000)}*`],
  ['html', 'too-many-tags', '2,000,000 characters within tags', `{{#mjt:${'1m'.repeat(200)}}}`.repeat(5001)],
  ['html', 'too-many-tags', '50,000 tags', '<mjt-hand>1m</mjt-hand>'.repeat(50_001)],
  ['wiki', 'too-many-tags', '10,000 views', `{{#mjt: ${WIN}}}`.repeat(10_001)],
])('check refuses %s with %s, past %s', async (format, code, limit, input) => {
  expect(await problemsOf(input, format)).toMatchObject([{ code, message: expect.stringContaining(limit) }])
})

test.each([
  ['lines that end in CRLF', 'a\r\n'.repeat(100_000)],
  ['marks', '*a* '.repeat(150_000)],
  ['characters', 'a'.repeat(5_000_000)],
  ['characters, beside a picture', `![](data:image/png;base64,${'AAAA'.repeat(2_000_000)})`],
])('Markdown may have all of its %s', async (_, input) => {
  expect(await problemsOf(input, 'markdown')).toEqual([])
})

test.each([
  ['a reference', '<<#mjt: @a>>\n\n'],
  ['a comparison of rulesets', `<<#mjt: ${WIN} | rules=tenhou,ema-2016>>\n\n`],
  ['a problem that its answer chooses', '<<#mjt: 147m258p369s12345z; answer=1z>> '],
  ['a fence', '```mjt\n1112345678999m\nshow=waits\n```\n'],
])('%s counts as a view', async (_, tag) => {
  const input = `<<#mjt: ${WIN} | id=a>>\n\n${tag.repeat(5000)}`
  expect(await mjt(['render', '-'], { input })).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringMatching(/5,000 views.*Split it.*\[too-many-tags\]/),
  })
})

test('bare tiles are no view, and a page over a limit keeps a site from being written', async () => {
  enterFolder({ 'a/index.html': '{{#mjt:1m}}'.repeat(5001), 'b/index.html': '{{#mjt:1m;size=2em}}'.repeat(5001) })
  expect((await mjt(['site', 'a'])).code).toBe(0)
  expect(await mjt(['site', 'b'])).toMatchObject({ code: 1, err: expect.stringMatching(/5,000 views[^]*Nothing was/) })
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
