import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { enterFolder, GOOD, mjt, WIN } from './support.js'

describe('score', () => {
  test('explains a win, given as a body, a tag or lines of standard input', async () => {
    const { code, out } = await mjt(['score', WIN])
    expect(code).toBe(0)
    expect(out).toMatch(/1 han 30 fu[^]*1,000/)
    expect((await mjt(['score', GOOD])).out).toBe(out)
    expect((await mjt(['score', '-'], { input: WIN.replace(' | ', '\r\n') })).out).toBe(out)
  })

  test('follows --lang and --rules', async () => {
    expect((await mjt(['score', WIN, '--lang', 'ja'])).out).toContain('30符')
    // 4 han 30 fu is 7,700, which M.League rounds up to a mangan.
    const shousangen = "234m78p77z 5'55z 66'6z | ron=9p"
    expect((await mjt(['score', shousangen])).out).toContain('7,700')
    expect((await mjt(['score', shousangen, '--rules', 'm-league'])).out).toContain('8,000')
  })

  test.each([
    ['234m678p11345s77z', { shanten: 0, improving: '1s7z' }],
    ['234m678p11345s177z', { shanten: 0 }],
    ['11111m', { tiles: '1m 1m 1m 1m 1m' }],
  ])('says what it can of the tiles %s', async (tiles, expected) => {
    const { code, out } = await mjt(['score', tiles, '--json'])
    expect([code, JSON.parse(out)]).toMatchObject([0, expected])
  })

  test.each([
    ['234m567p23455s777z', 'add "| ron" or "| tsumo"'],
    ['11111m23p', 'not a hand'],
  ])('says why %s has no score', async (tiles, note) => expect((await mjt(['score', tiles])).err).toContain(note))

  test('points at a false claim', async () => {
    const { code, err } = await mjt(['score', `${WIN} | expect=2,000`])
    const [, line, caret] = err.split('\n')
    expect(code).toBe(1)
    expect(caret.indexOf('^^^^^')).toBe(line.indexOf('2,000'))
  })

  test("keeps a caption's control characters from the terminal", async () => {
    const { out, err } = await mjt(['score', `${WIN} | caption=a\x1b[2Jb\x9b`])
    expect(out).toContain('1,000')
    expect((out + err).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  })
})

describe('svg', () => {
  test('writes a file that stands alone', async () => {
    const { code, out } = await mjt(['svg', WIN])
    expect(code).toBe(0)
    expect(out).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"[^]*<\/svg>\n$/)
    const used = [...out.matchAll(/href="#([^"]+)"/g)]
    expect(used.length).toBeGreaterThan(13)
    for (const [, id] of used) expect(out).toContain(`id="${id}"`)
  })

  test('writes nothing for a mistake', async () => {
    enterFolder()
    expect(await mjt(['svg', '123', '-o', 'a.svg'])).toMatchObject({ code: 1, out: '' })
    expect(existsSync('a.svg')).toBe(false)
  })

  test('writes a PNG at its scale, but not to a terminal', async () => {
    enterFolder()
    await mjt(['svg', '123m', '-o', 'a.png', '--scale', '4'])
    const [small, large] = [(await mjt(['svg', '123m', '--png'])).bytes, readFileSync('a.png')]
    expect(large.toString('latin1', 1, 4)).toBe('PNG')
    expect(large.readUInt32BE(16) / small.readUInt32BE(16)).toBeCloseTo(2, 1)
    expect(await mjt(['svg', '123m', '--png'], { isTTY: true })).toMatchObject({ code: 2, out: '' })
  })
})
