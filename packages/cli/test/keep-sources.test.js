import {
  closeSync,
  createReadStream,
  existsSync,
  linkSync,
  openSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { enterFolder, GOOD, mjt, sink, WIN } from './support.js'

const read = (file) => readFileSync(file, 'utf8')
const page = (title, body) => `<!doctype html>\n<title>${title}</title>\n<p>${body}</p>\n`

async function expectKept(file, args, host) {
  const before = read(file)
  const { code, err } = await mjt(args, host)
  expect([code, err, read(file)]).toEqual([2, expect.stringMatching(/That would overwrite|This would write/), before])
}

function descriptor(file, flag) {
  const fd = openSync(file, flag)
  onTestFinished(() => closeSync(fd))
  return fd
}

describe.each([
  ['render', 'post.md'],
  ['render', 'post.md', '--fragment'],
  ['render', 'page.html'],
  ['svg', '123m'],
])('%s %s %s', (...command) => {
  test.each([
    ['a.md', 'Prose alone.'],
    ['a.md', GOOD],
    ['a.md', '<p align="center">A logo</p>\n\n# A title\n'],
    ['A.MARKDOWN', '# A title'],
    ['a.mdx', GOOD],
    ['a.wiki', '== A title =='],
    ['a.xml', '<mediawiki></mediawiki>'],
    ['a.html', page('Mine', GOOD)],
    ['a.html', page('Mine', 'No tag yet')],
    ['a.html', '<p>{{#mjt:1m}}</p>'],
    ['a.html', page('Other', 'The title of the source')],
    ['a.html', '<nav>A part of a page</nav>'],
    ['a.svg', '<svg xmlns="http://www.w3.org/2000/svg" role="img"><title>A</title><text x="1">A</text></svg>'],
    ['a.png', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
    ['a.svg', '<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>'],
    ['notes.txt', 'Prose alone.'],
    ['mjt.config.json', '{ "rules": "tenhou" }'],
  ])('keeps %s that holds %j', async (file, content) => {
    enterFolder({ 'post.md': GOOD, 'page.html': page('Other', GOOD), [file]: content })
    await expectKept(file, [...command, '-o', file])
  })

  test('keeps a source behind a link', async () => {
    enterFolder({ 'post.md': GOOD, 'page.html': GOOD, 'a.md': 'Prose alone.' })
    for (const link of ['out.html', 'out.svg']) {
      symlinkSync('a.md', link)
      await expectKept('a.md', [...command, '-o', link])
    }
  })

  test('keeps a page and a post into which an author pasted a drawing', async () => {
    enterFolder({ 'post.md': GOOD, 'page.html': GOOD })
    await mjt(['render', 'post.md', '--fragment', '-o', 'part.html'])
    const part = read('part.html')
    writeFileSync('a.html', page('Mine', part))
    writeFileSync('a.md', `${part}\nMy comment.\n`)
    writeFileSync('b.md', `My comment.\n\n${part}`)
    for (const file of ['a.html', 'a.md', 'b.md']) await expectKept(file, [...command, '-o', file])
  })

  test('keeps a page of ours that its author went on with, drawn or not', async () => {
    enterFolder({ 'post.md': GOOD, 'page.html': GOOD })
    await mjt(['render', 'post.md', '-o', 's/a.html'])
    writeFileSync('s/a.html', `${read('s/a.html')}<p>{{#mjt:1m}}`)
    await expectKept('s/a.html', [...command, '-o', 's/a.html'])
    await mjt(['site', 's'])
    await expectKept('s/a.html', [...command, '-o', 's/a.html'])
  })
})

describe('the file that is being read is kept', () => {
  const PLAIN = '<p>No tag</p>'

  test('under another spelling, a symbolic link or a hard link', async () => {
    enterFolder({ 'd/a.html': PLAIN })
    symlinkSync('d', 'e')
    linkSync('d/a.html', 'hard.html')
    for (const output of ['d/../d/a.html', 'e/a.html', 'e', 'hard.html'])
      await expectKept('d/a.html', ['render', 'd/a.html', '-o', output])
  })

  test.each([[['render', '-', '--format', 'html']], [['svg', '-']]])('as standard input of %j', async (command) => {
    enterFolder({ 'a.svg': '123m' })
    const stdin = createReadStream('', { fd: descriptor('a.svg', 'r'), autoClose: false })
    await expectKept('a.svg', [...command, '-o', 'a.svg'], { stdin })
  })

  test('as standard output', async () => {
    enterFolder({ 'a.md': GOOD })
    await expectKept('a.md', ['render', 'a.md'], { stdout: sink({ fd: descriptor('a.md', 'a') }) })
  })

  test('as the settings', async () => {
    enterFolder({ 'a.md': GOOD, 'settings.html': '{}' })
    await expectKept('settings.html', ['render', 'a.md', '--config', 'settings.html', '-o', 'settings.html'])
  })
})

test("a folder's pages replace no page that was written by hand", async () => {
  enterFolder({ 'd/a.md': GOOD, 'd/a.html': page('Mine', 'No tag'), 'e/b.html': GOOD, 'f/b.html': page('B', 'Mine') })
  await expectKept('d/a.html', ['render', 'd', '-o', 'd'])
  await expectKept('f/b.html', ['render', 'e', '-o', 'f'])
})

describe("an earlier run's file is replaced", () => {
  test.each([
    ['a.md', (word) => `${word} ${GOOD}`, 'out.html'],
    ['a.md', (word) => word, 'out.txt'],
    ['a.md', (word) => `${word} \\{{#mjt:1m}}`, 'out.html'],
    ['a.md', (word) => `${word}\n\n    a\n\n    b\n`, 'out.njk', '--fragment'],
    ['a.md', (word) => `${GOOD}\n\n${word}`, 'out.md', '--fragment'],
    ['a.md', (word) => `${word} \\<<#mjt:1m>>`, 'out.html', '--fragment'],
    ['a.md', (word) => `${GOOD}\n\n${word}`, 'out.html', '--fragment', '--images', 'tiles'],
    ['a.html', (word) => page(word, GOOD), 'out.php'],
    ['a.html', (word) => page(word, `<<#mjt: ${WIN} | show=points>>`), 'out.html'],
    ['a.html', (word) => page('A title', word), 'out.html'],
    ['a.html', (word) => `<p>${word}</p>`, 'out.html'],
    ['a.html', (word) => `${word} ${GOOD}`, 'out.html'],
  ])('case %#, from %s', async (file, source, ...flags) => {
    enterFolder()
    for (const word of ['First', 'Second']) {
      writeFileSync(file, source(word))
      expect(await mjt(['render', file, '-o', ...flags])).toMatchObject({ code: 0 })
      expect(read(flags[0])).toContain(word)
    }
  })

  test('whichever kind of page it was', async () => {
    enterFolder({ 'a.md': GOOD, 'a.html': page('A title', GOOD), 'out.html': '' })
    const kinds = [['a.md'], ['a.md', '--fragment'], ['a.html']]
    for (const kind of [...kinds, ...kinds.toReversed()])
      expect(await mjt(['render', ...kind, '-o', 'out.html'])).toMatchObject({ code: 0 })
  })

  test('in a folder, where a copied page changed its title', async () => {
    enterFolder({ 'd/a.html': page('Old', 'No tag') })
    await mjt(['render', 'd', '-o', 'site'])
    writeFileSync('d/a.html', page('New', GOOD))
    expect((await mjt(['render', 'd', '-o', 'site'])).code).toBe(0)
    expect(read('site/a.html')).toContain('New')
  })

  test('by svg', async () => {
    enterFolder()
    for (const call of [['1m'], [`${WIN} | show=points`], ['2m', '--png'], ['3m', '--png'], ['4m']])
      expect(await mjt(['svg', ...call, '-o', 'image'])).toMatchObject({ code: 0 })
    expect(read('image')).toContain('4m')
  })

  test('when it has the head that the first release wrote', async () => {
    const head = '<link rel="icon" href="data:,">\n<style>\n:root{color-scheme:light dark;--paper:#fbfaf6}\n</style>'
    enterFolder({ 'a.md': 'New', 'a.html': `<!doctype html>\n<html lang="en">\n<head>\n${head}\n</head>` })
    expect((await mjt(['render', 'a.md', '-o', 'a.html'])).code).toBe(0)
  })
})

test.each([
  [['render', 'a.md', '-o', 'x.png'], 'mjt svg'],
  [['render', 'a.md', '-o', 'x.SVG'], 'mjt svg'],
  [['render', 'a.md', '-o', 'x.pdf'], 'pandoc-mjt'],
  [['render', 'a.md', '-o', 'x.docx'], 'pandoc-mjt'],
  [['render', 'a.md', '-o', 'x.json'], 'a name for HTML'],
  [['svg', '1m', '-o', 'x.jpg'], '.svg or .png'],
  [['svg', '1m', '--png', '-o', 'x.svg'], 'Leave out --png'],
  [['import', 'a.md', '-o', 'x.png'], 'mjt svg'],
])('%j is refused, as the name promises another format', async (call, advice) => {
  enterFolder({ 'a.md': GOOD })
  expect(await mjt(call)).toMatchObject({ code: 2, err: expect.stringContaining(advice) })
  expect(existsSync(call.at(-1))).toBe(false)
})
