import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { enterFolder, mjt } from './support.js'

const bytes = (text) => Buffer.from(text, 'latin1')

/** 東南 in each, as iconv writes it. */
const WINDS = {
  shift_jis: '\x93\x8c\x93\xec',
  'euc-jp': '\xc5\xec\xc6\xee',
  'iso-2022-jp': '\x1b$BElFn\x1b(B',
  gbk: '\x96\x7c\xc4\xcf',
  big5: '\xaa\x46\xab\x6e',
}

describe.each(Object.entries(WINDS))('%s', (encoding, winds) => {
  const post = bytes(`A title\n\nab ${winds} <<#mjt: ${winds}>>\n`)

  test.each([
    ['check', 'a.md'],
    ['render', 'a.md', '-o', 'a.html'],
    ['site', 's'],
  ])('%s refuses it', async (...call) => {
    enterFolder({ 'a.md': post, 's/a.html': post })
    const { code, out, err } = await mjt(call)
    expect([code, existsSync('a.html')]).toEqual([1, false])
    expect(out + err).toMatch(/a\.\w+:3:4: error: .*--encoding.*"encoding" in mjt\.config\.json.*\[not-utf-8\]/)
  })

  test('is read by the flag or the setting, beside a file in UTF-8', async () => {
    enterFolder({
      'a.md': post,
      'd/a.md': post,
      'd/b.md': 'ab 東南',
      'd/mjt.config.json': `{"encoding":"${encoding}"}`,
    })
    for (const call of [['a.md', '--encoding', encoding], ['d/a.md'], ['d/b.md']]) {
      const { code, out, err } = await mjt(['render', ...call, '--fragment'])
      expect([code, err, out]).toEqual([0, '', expect.stringContaining('ab 東南')])
    }
  })

  test.each([
    [['score', '-', '--json'], winds, 2, '1z 2z'],
    [['svg', '-'], winds, 2, 'mjt-2z'],
    [['page'], `{"tags":["${winds}"]}`, 2, 'mjt-2z'],
    [['eval'], `${winds}\n`, 0, '1z 2z'],
  ])('on the standard input of %j', async (call, text, code, result) => {
    const refused = await mjt(call, { input: bytes(text) })
    expect([refused.code, refused.out + refused.err]).toEqual([code, expect.stringContaining('--encoding')])
    expect((await mjt([...call, '--encoding', encoding], { input: bytes(text) })).out).toContain(result)
  })
})

test('UTF-16 needs a byte-order mark or its name', async () => {
  const wide = (text) => Buffer.from(text, 'utf16le')
  const check = async (input, ...flags) => (await mjt(['check', '-', ...flags], { input })).out
  expect(await check(wide('\uFEFF<<#mjt:東>>'), '--encoding', 'gbk')).toContain('1 tag in 1 file: no problems')
  expect(await check(wide('\uFEFF<<#mjt:東>>').swap16())).toContain('1 tag in 1 file: no problems')
  expect(await check(wide('<<#mjt:1m>>'))).toContain('[not-utf-8]')
  expect(await check(wide('<<#mjt:1m>>'), '--encoding', 'latin1')).toContain('[not-utf-8]')
  expect(await check(wide('<<#mjt:1m>>'), '--encoding', 'utf-16le')).toContain('1 tag in 1 file: no problems')
  expect((await mjt(['eval', '--encoding', 'utf-16le'], { input: wide('東\n南') })).out).toMatch(/"1z".*\n.*"2z"/)
})

test("a page's declaration comes before the setting, unless it wrongly says UTF-8", async () => {
  const check = (head, winds, ...flags) =>
    mjt(['check', '-', '--format', 'html', ...flags], { input: bytes(`<meta charset=${head}>{{#mjt:${winds}}}`) })
  expect((await check('big5', WINDS.big5, '--encoding', 'gbk')).code).toBe(0)
  expect((await check('utf-8', WINDS.gbk)).out).toContain('--encoding')
  expect((await check('utf-8', WINDS.gbk, '--encoding', 'gbk')).code).toBe(0)
  expect((await check('euc-jp', WINDS.shift_jis)).out).toContain('not in euc-jp, which it declares')
})

test('a wrong or unknown name is an error', async () => {
  const check = (name) => mjt(['check', '-', '--encoding', name], { input: bytes(WINDS.shift_jis) })
  expect(await check('euc-jp')).toMatchObject({ code: 1, out: expect.stringContaining('not text in euc-jp') })
  expect(await check('japanese')).toMatchObject({ code: 2, err: expect.stringContaining('shift_jis') })
})

test('one bad line costs eval no other', async () => {
  const { out } = await mjt(['eval'], { input: bytes('1m\n\xff\n2m\n') })
  expect(out).toMatch(/^.*"1m".*\n.*not-utf-8.*\n.*"2m".*\n$/)
})
