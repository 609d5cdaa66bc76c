import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { format } from 'prettier'
import { describe, expect, test } from 'vitest'
import { enterFolder, FALSE, GOOD, mjt, WIN } from './support.js'

const read = (file = 's/a.html') => readFileSync(file, 'utf8')
const edit = (change) => writeFileSync('s/a.html', change(read()))
const site = (...flags) => mjt(['site', 's', ...flags])
const latin1 = (text) => Buffer.from(text, 'latin1')

describe('--restore gives a page back byte for byte', () => {
  test.each([
    ['UTF-8', Buffer.from('\uFEFF<p>東 &amp «#mjt:東 <b>南» </b>\r\n<p>{{#mjt:1m |\r\ncaption=a --> b}}')],
    ['UTF-16', Buffer.from('\uFEFF<title>{{#mjt:東}}</title><p>😀 {{#mjt:東}}', 'utf16le')],
    ['Shift_JIS', latin1('<meta charset=sjis>\x87\x90 {{#mjt:\x93\x8c | caption=\x87\x90}}')],
    ['Shift_JIS only in a tag', latin1('<p>a {{#mjt:\x93\x8c}}'), '--encoding', 'sjis'],
    ['ISO-2022-JP', latin1('<meta charset=iso-2022-jp>\x1b$BEl\x1b(B{{#mjt:\x1b$BEl\x1b(B}}')],
  ])('in %s', async (_, page, ...flags) => {
    enterFolder({ 's/a.html': page })
    expect((await site(...flags)).err).toContain('no problems. Wrote 1 file.')
    expect((await site(...flags)).err).toContain('no problems. Wrote 0 files.')
    expect((await site('--restore', ...flags)).err).toContain('Restored 1 file.')
    expect([readFileSync('s/a.html'), readdirSync('s')]).toEqual([page, ['a.html']])
  })

  test('whatever it is made of, and however often it was drawn', async () => {
    const parts = [
      ...[GOOD, FALSE, '{{#mjt:x}}', '{{#mjt:1m', '&laquo;#mjt:<b>東&raquo;', '<mjt-hand body="1m"></mjt-hand>'],
      ...[
        `<pre class=mjt>${WIN}\r\n</pre>`,
        `<meta name=description content="${GOOD} 東">`,
        '<title>«#mjt:1m»</title>',
      ],
      ...['<p>', '</p>', '</b>', '<!--', '-->', '<code>', '</code>', '\r\n', '\n\n', '東', '&amp'],
    ]
    enterFolder({ 's/a.html': '' })
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...parts), { minLength: 4, maxLength: 12 }), async (chosen) => {
        edit(() => chosen.join(''))
        for (const lang of ['ja', 'en']) expect((await site('--on-error', 'warn', '--lang', lang)).code).toBe(0)
        await site('--restore')
        expect(read()).toBe(chosen.join(''))
      }),
      { numRuns: 60 },
    )
  })
})

test('a replay gets one script, outside any heading, and a minifier may rewrite it', async () => {
  const replay = '<p>{{#mjt: east-hand=123456789m1234p | dora-indicator=1z | moves=E 5z}}</p>'
  const page = `<h1>{{#mjt:1m}}</h1>${replay}${replay}<h2>{{#mjt:2m}}</h2>`
  enterFolder({ 's/a.html': page, 's/b.html': '<p>{{#mjt:1m}}' })
  await site()
  expect([read().match(/<script>/g).length, read('s/b.html').includes('<script')]).toEqual([1, false])
  expect(read()).toMatch(/<\/figure><script>[^]*<\/script>[^]*<h2>/)
  edit((html) => html.replace('<script>', '<script>"use strict";'))
  await site('--restore')
  expect(read()).toBe(page)
})

test('a marked error is an error again, on its line, for site and for check', async () => {
  enterFolder({ 's/a.html': `<pre class=mjt>\n1m\n</pre>\n<p>${FALSE}` })
  await site('--on-error', 'warn')
  expect(read().split('\n')).toHaveLength(4)
  for (const command of ['site', 'check']) {
    const { code, out, err } = await mjt([command, 's'])
    expect([code, out + err]).toEqual([1, expect.stringMatching(/a\.html:4:\d+: error: .*\[false-claim\]/)])
  }
})

test('a later run judges and draws by the settings of its time', async () => {
  enterFolder({ 's/a.html': "<p><<#mjt: 234m567p3455s 6'78s | ron=2s | expect=1,000>>" })
  await site()
  expect((await site('--set', 'open-tanyao=no')).code).toBe(1)
  await site('--lang', 'ja')
  expect([read().includes('lang="ja"'), read().includes('lang="en"')]).toEqual([true, false])
})

test("the author's later words and tags are kept, and each face is defined once", async () => {
  enterFolder({ 's/a.html': '<p>a {{#mjt:1m}}</p>' })
  await site()
  edit((page) => `<p>New {{#mjt:12m}}</p>${page}`)
  await site()
  expect(read().match(/id="mjt-1m"/g)).toHaveLength(1)
  await site('--restore')
  expect(read()).toBe('<p>New {{#mjt:12m}}</p><p>a {{#mjt:1m}}</p>')
})

test('a page that a formatter went over, or that was saved in another encoding, gets its tags back', async () => {
  enterFolder({ 's/a.html': latin1(`<p>\x93\x8c {{#mjt:\x93\x8c}}</p><div>${GOOD}</div>`) })
  await site('--encoding', 'sjis')
  writeFileSync('s/a.html', await format(new TextDecoder('sjis').decode(readFileSync('s/a.html')), { parser: 'html' }))
  await site('--restore')
  expect(read()).toContain('{{#mjt:&#x6771;}}')
  expect(read()).toContain(GOOD)
})

test.each([
  ['words in a drawing', (page) => page.replace('<!--/mjt', 'Mine<!--/mjt')],
  ['a description', (page) => page.replace('content="', 'content="Mine ')],
  ['a lost comment', (page) => page.replace(/<!--\/mjt:\w+-->/, '')],
])('%s stops a run that would lose them', async (_, change) => {
  enterFolder({ 's/a.html': '<p>{{#mjt:1m}} b {{#mjt:2m}}<meta name=description content="{{#mjt:1m}}">' })
  await site()
  edit(change)
  const changed = read()
  for (const flags of [[], ['--restore']]) {
    const { code, err } = await site(...flags)
    expect([code, err, read()]).toEqual([1, expect.stringContaining('[changed-drawing]'), changed])
  }
})

test('a drawing that was deleted is drawn again', async () => {
  enterFolder({ 's/a.html': GOOD })
  await site()
  const drawn = read()
  edit((page) => page.replace(/-->.*<!--/, '--><!--'))
  await site()
  expect(read()).toBe(drawn)
})
