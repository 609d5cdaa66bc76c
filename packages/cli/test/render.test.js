import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { enterFolder, FALSE, GOOD, mjt, sink, WIN } from './support.js'

const read = (file) => readFileSync(file, 'utf8')
const POINTS = `<<#mjt: ${WIN} | show=points>>`

describe.each(['remark', 'markdown-it'])('with %s', (engine) => {
  const render = (input, ...flags) => mjt(['render', '-', '--engine', engine, ...flags], { input })

  test('a page needs no other file, and has the title and language of its front matter', async () => {
    const { code, out, err } = await render(`---\ntitle: A <b> & 1\nlang: ja-JP\n---\n${GOOD}`)
    expect([code, err]).toEqual([0, ''])
    expect(out).toMatch(/^<!doctype html>\n<html lang="ja-JP">/)
    expect(out).toContain('<title>A &#60;b&#62; &#38; 1</title>')
    expect(out).toContain('<h1>A &#60;b&#62; &#38; 1</h1>')
    expect(out).toContain('符')
    expect(out).not.toMatch(/<script|src=|href="(?!#|data:)|url\(|title:/)
  })

  test('the title is else the first heading', async () => {
    expect((await render('# One & *two*')).out).toMatch(/<title>One &(amp|#x26); two<\/title>/)
  })

  test('GFM works', async () => {
    const { out } = await render(
      `## A b\n\n| a |\n|-|\n| <<#mjt:1m; 20px>> |\n\n- [x] ~~b~~ www.example.com c[^1] e.md\n\n[^1]: d\n`,
      '--fragment',
    )
    for (const part of [
      /<h2 id="a-b">/,
      /<td><\w+ /,
      /<input[^>]*checked/,
      /<(del|s)>b</,
      /href="http:\/\/www.example.com"/,
      /class="footnotes/,
    ]) {
      expect(out).toMatch(part)
    }
    expect(out).not.toMatch(/<html|<style|e\.md<\/a>/)
  })

  test('a false claim writes nothing, and leaves the old page', async () => {
    enterFolder({ 'a.html': 'old' })
    const { code, err } = await render(`\n${FALSE}`, '-o', 'a.html')
    expect([code, read('a.html'), readdirSync('.')]).toEqual([1, 'old', ['a.html']])
    expect(err).toMatch(/^<stdin>:2:\d+: error: .*2,000.*1,000/)
  })

  test('--on-error warn marks the error, tells it once, and renders the rest', async () => {
    const { code, out, err } = await render(`<<#mjt:<img src=x> >> and ${POINTS}`, '--on-error', 'warn', '--fragment')
    expect(code).toBe(0)
    expect(out).toMatch(/mjt-error[^]*1,000/)
    expect(out).not.toContain('<img')
    expect(err.match(/^<stdin>:1:8: error/gm)).toHaveLength(1)
  })

  test('--images writes files that the page points to', async () => {
    enterFolder()
    await render('a <<#mjt:123m>>', '--images', 'site/my tiles', '-o', 'site/posts/a.html')
    const [, src] = /<img [^>]*src="([^"]+)"/.exec(read('site/posts/a.html'))
    expect(src).toMatch(/^\.\.\/my%20tiles\//)
    expect(read(`site/posts/${decodeURI(src)}`)).toContain('<svg')
  })
})

test('a false claim that only the chosen engine sees fails the page too', async () => {
  // To markdown-it the tag is in a fence after a table, and to remark it is in raw HTML.
  const input = `---\na: b\n---\ntext\n</pre>\n|-|\n\`\`\`\n2. ${FALSE}\n`
  expect(await mjt(['render', '-', '--engine', 'markdown-it'], { input })).toMatchObject({ code: 0 })
  expect(await mjt(['render', '-'], { input })).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('<stdin>:8:'),
  })
})

test('front matter comes before flags, and flags before the config', async () => {
  enterFolder({ 'mjt.config.json': '{ "lang": "ja" }', 'a.md': GOOD, 'b.md': `---\nmjt: { lang: ja }\n---\n${GOOD}` })
  const japanese = async (...args) => (await mjt(['render', ...args])).out.includes('符')
  expect([
    await japanese('a.md'),
    await japanese('a.md', '--lang', 'en'),
    await japanese('b.md', '--lang', 'en'),
  ]).toEqual([true, false, true])
})

describe('a folder', () => {
  test('keeps its layout and links, and one bad page stops no other', async () => {
    enterFolder({
      'a.md': '[b](d/b.md#c) [e](https://example.com/e.md)',
      'd/b.md': GOOD,
      'c.html': POINTS,
      'bad.md': FALSE,
      'site/old.html': '',
    })
    expect(await mjt(['render', '.', '-o', 'site'])).toMatchObject({
      code: 1,
      err: expect.stringContaining('Wrote 3 pages.\n1 page not written'),
    })
    expect(readdirSync('site').sort()).toEqual(['a.html', 'c.html', 'd', 'old.html'])
    expect(read('site/a.html')).toMatch(/href="d\/b.html#c".*href="https:\/\/example.com\/e.md"/)
  })

  test('is refused if two sources would make one page', async () => {
    enterFolder({ 'd/a.md': '', 'd/a.html': '' })
    expect((await mjt(['render', 'd', '-o', 'site'])).code).toBe(2)
    expect(existsSync('site')).toBe(false)
  })
})

test('--watch follows edits, errors, new files and a new config', async () => {
  enterFolder({ 'posts/a.md': 'one' })
  const stop = new AbortController()
  const stderr = sink()
  const running = mjt(['render', 'posts', '-o', 'site', '--watch'], { signal: stop.signal, stderr })
  onTestFinished(() => (stop.abort(), running))
  const until = (file, text) =>
    vi.waitFor(() => expect(file ? read(file) : String(stderr.bytes())).toContain(text), 20_000)

  await until('site/a.html', '<p>one')
  writeFileSync('draft', FALSE)
  renameSync('draft', 'posts/a.md')
  await until(undefined, 'false-claim')
  writeFileSync('posts/b.md', GOOD)
  await until('site/b.html', '1,000')
  writeFileSync('mjt.config.json', '{ "lang": "ja" }')
  await until('site/b.html', '符')
  expect(read('site/a.html')).toContain('<p>one')
})

test.each(['\r\n', '\r'])('a post with %j line ends and a byte-order mark gives the same page', async (lineEnd) => {
  const post = `---\ntitle: A\nmjt:\n  lang: ja\n---\n\n\`\`\`mjt\n${WIN.replace(' | ', '\n')}\n\`\`\`\n`
  const page = async (input) => (await mjt(['render', '-'], { input })).out
  expect(await page(post)).toContain('符')
  expect(await page(`\uFEFF${post.replaceAll('\n', lineEnd)}`)).toBe(await page(post))
})

test('a page of more full views than would fit in memory is refused', async () => {
  const input = `<<#mjt: ${WIN}>>\n\n`.repeat(5001)
  expect(await mjt(['render', '-'], { input })).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('<stdin>:10001:1: error'),
  })
})

test('a long page of odds shows which tag it has reached', async () => {
  const tag = (turn) => `<<#mjt: 123456m789p2399s7z | turn=${turn} | show=odds>>\n\n`
  enterFolder({ 'a.md': GOOD + '\n\n' + tag(5) + tag(6) })
  let now = 0
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 5000))
  const { err } = await mjt(['render', 'a.md']).finally(() => clock.mockRestore())
  expect(err).toContain('Rendering 1 of 1: a.md, tag 2 of 3\nRendering 1 of 1: a.md, tag 3 of 3\n')
})
