import { Readable } from 'node:stream'
import { expect, test, vi } from 'vitest'
import { enterFolder, FALSE, GOOD, mjt } from './support.js'

const json = async (args, host) => JSON.parse((await mjt(['check', '--json', ...args], host)).out)

test('passes a true claim', async () => {
  enterFolder({ 'a.md': GOOD })
  expect(await mjt(['check', 'a.md'])).toMatchObject({
    code: 0,
    out: 'Checked 1 tag in 1 file: no problems.\n',
    err: '',
  })
})

test('shows the place, the line and a caret that is right after a tab, kanji and emoji', async () => {
  enterFolder({ 'a.md': '# A\r\n\r\na\t東👩‍👩‍👧é\u0301 <<#mjt:12m３４５>> b\r\n' })
  const { code, out } = await mjt(['check', 'a.md'])
  const [heading, line, caret] = out.split('\n')
  expect(code).toBe(1)
  expect(heading).toMatch(/^a\.md:3:25: error: .* \[missing-suit\]$/)
  expect(line).toBe(' 3 | a    東👩‍👩‍👧é\u0301 <<#mjt:12m３４５>> b')
  // 1 for the letter, 4 for the tab, 2 each for the kanji and the emoji, 1 for the accented letter, and 11 of ASCII.
  expect(caret).toBe(`   | ${' '.repeat(21)}^^^^^^`)
})

test('shows only a window of a long line', async () => {
  const { out } = await mjt(['check', '-'], { input: `${'a '.repeat(5000)}<<#mjt:123>>${' b'.repeat(5000)}` })
  const [heading, line, caret] = out.split('\n')
  expect(heading).toContain('<stdin>:1:10008:')
  expect(line.length).toBeLessThan(200)
  expect(caret.indexOf('^^^')).toBe(line.indexOf('123'))
})

test('takes folders and globs, each file once, without hidden folders and node_modules', async () => {
  const names = [
    'd/a.md',
    'd/e/b.wiki',
    'd/c.HTML',
    'd/q.qmd',
    'd/r.Rmd',
    'd/.f/x.md',
    'd/node_modules/x.md',
    'g/[h].mdx',
    'g/x.md',
  ]
  enterFolder(Object.fromEntries(names.map((name) => [name, FALSE])))
  const { files, errors, problems } = await json(['d', 'g/*.mdx', 'g/[h].mdx', 'd/**/*.md'])
  expect(problems.map(({ file }) => file.replaceAll('\\', '/'))).toEqual([
    'd/a.md',
    'd/c.HTML',
    'd/e/b.wiki',
    'd/q.qmd',
    'd/r.Rmd',
    'g/[h].mdx',
  ])
  expect([files, errors]).toEqual([6, 6])
})

test('says which files with a tag it passed over', async () => {
  const others = { 'd/b.txt': `a\n${FALSE}`, 'd/c.njk': '<mjt-hand>1m</mjt-hand>', 'd/d': '```mjt\n1m\n```' }
  enterFolder({ 'd/a.md': GOOD, 'd/e.txt': 'About mjt', 'd/f.js': `'${GOOD}'`, 'd/g.png': `\0\0\0${GOOD}`, ...others })
  for (const operand of ['d', 'd/*']) {
    const { problems } = await json([operand])
    expect(problems.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual(
      ['b.txt:2', 'c.njk:1', 'd:1'].map((place) => `d/${place} passed-over`),
    )
  }
  expect((await mjt(['check', 'd', '--strict'])).code).toBe(1)
})

test('--json gives the place and the fix', async () => {
  const column = FALSE.indexOf('2,000') + 1
  expect((await json(['-', '--format', 'wiki'], { input: FALSE })).problems).toMatchObject([
    {
      line: 1,
      column,
      endColumn: column + 5,
      severity: 'error',
      code: 'false-claim',
      fix: { text: '1 han 30 fu 1,000' },
    },
  ])
})

test('a warning fails only with --strict', async () => {
  const input = '<<#mjt:1m'
  expect(await mjt(['check', '-'], { input })).toMatchObject({ code: 0, out: expect.stringContaining('1 warning') })
  expect((await mjt(['check', '-', '--strict'], { input })).code).toBe(1)
})

test("tells a config's mistake once", async () => {
  enterFolder({ 'mjt.config.json': '{ "rules": "tenho" }', 'a.md': GOOD, 'b.md': GOOD })
  expect((await json(['.'])).problems).toMatchObject([{ file: 'mjt.config.json', code: 'bad-setting' }])
})

test.each([
  [{ isTTY: true }, true],
  [{ isTTY: true, env: { NO_COLOR: '1' } }, false],
  [{ isTTY: true, env: { TERM: 'dumb' } }, false],
  [{ isTTY: false }, false],
])('colour with %j: %s', async (host, coloured) => {
  expect((await mjt(['check', '-'], { input: FALSE, ...host })).out.includes('\x1b[')).toBe(coloured)
})

test.each([[[]], [['--json']]])("an author's control characters don't reach the terminal with %j", async (flags) => {
  const { code, out } = await mjt(['check', '-', ...flags], { input: '\x1b[2J <<#mjt:1m | \x1b]0;a\x07\x9b\u202e=1>>' })
  expect(code).toBe(1)
  expect(out.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
})

test('refuses input without end, and a file that is not text', async () => {
  const chunk = Buffer.alloc(1 << 20, 'a')
  const stdin = new Readable({ read: () => stdin.push(chunk) })
  expect((await json(['-'], { stdin })).problems).toMatchObject([{ code: 'file-too-large' }])
  expect((await json(['-'], { input: 'PK\x03\x04\0\0\0\0\x08\0\0\0abc' })).problems).toMatchObject([
    { code: 'not-text' },
  ])
})

test('a long run shows its progress on standard error', async () => {
  enterFolder({ 'a.md': GOOD, 'b.md': GOOD })
  let now = 0
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 5000))
  const { err } = await mjt(['check', '.']).finally(() => clock.mockRestore())
  expect(err).toBe('Checking 1 of 2: a.md\nChecking 2 of 2: b.md\n')
})
