import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { enterFolder, FALSE, GOOD, mjt, WIN } from './support.js'

const read = (file) => readFileSync(file, 'utf8')
const modeOf = (file) => statSync(file).mode & 0o777
const POINTS = `&laquo;#mjt: ${WIN.replace("'", '&rsquo;')} | show=han&raquo;`

/** Each file under a folder, with what a rewrite would change. */
const snapshot = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const { ino, mtimeMs } = statSync(`${folder}/${name}`)
    return [name, ino, mtimeMs]
  })

test('draws in place, keeps every other byte and file, and does nothing on a second run', async () => {
  const [before, after] = ['\uFEFF<!DOCTYPE html>\r\n<P CLASS=a>東 &amp ', ' <code>{{#mjt:x}}</code>\r\n']
  enterFolder({ 's/d/a.html': `${before}«#mjt:1m»${after}`, 's/b.html': '<p>a', 's/c.md': FALSE })
  chmodSync('s/d/a.html', 0o604)
  const untouched = () => snapshot('s').filter(([name]) => !name.startsWith('d'))
  const others = untouched()
  expect(await mjt(['site', 's'])).toMatchObject({
    code: 0,
    out: '',
    err: 'Checked 1 tag in 2 pages: no problems. Wrote 1 file.\n',
  })
  const page = read('s/d/a.html')
  expect([page.startsWith(before), page.endsWith(after), modeOf('s/d/a.html')]).toEqual([true, true, 0o604])
  expect(page.slice(before.length, -after.length)).toMatch(/^<!--[^>]*--><svg[^]*<use xlink:href="#mjt-1m"[^]*-->$/)
  expect(untouched()).toEqual(others)

  const first = snapshot('s')
  expect((await mjt(['site', 's'])).err).toContain('Wrote 0 files')
  expect(snapshot('s')).toEqual(first)
})

test.each([
  ['a false claim', FALSE, []],
  ['a false claim, with -o', FALSE, ['-o', 'copy']],
  ['a warning, with --strict', '{{#mjt:1m', ['--strict']],
])('after %s on the last page, nothing is written', async (_, last, flags) => {
  enterFolder({ 's/a.html': GOOD, 's/z.html': last })
  const before = snapshot('.')
  const { code, err } = await mjt(['site', 's', ...flags])
  expect([code, snapshot('.')]).toEqual([1, before])
  expect(err).toMatch(/^s.z\.html:1:\d+: [^]*Nothing was written\.\n$/)
})

test('--on-error warn marks an error once, however often it runs', async () => {
  enterFolder({ 's/a.html': `<p>${FALSE}</p><p>{{#mjt:1m | caption=«#mjt:2m}}</p>` })
  expect((await mjt(['site', 's', '--on-error', 'warn'])).code).toBe(0)
  const first = read('s/a.html')
  expect(first).toContain('mjt-error')
  await mjt(['site', 's', '--on-error', 'warn'])
  expect(read('s/a.html')).toBe(first)
})

test("follows each page's language, unless a setting names one", async () => {
  const files = { 's/ja.html': `<html class=a lang=ja-JP>${POINTS}`, 's/fr.html': `<html lang="fr">${POINTS}` }
  enterFolder(files)
  await mjt(['site', 's', '-o', 'own'])
  await mjt(['site', 's', '-o', 'flag', '--lang', 'en'])
  writeFileSync('mjt.config.json', '{ "lang": "en" }')
  await mjt(['site', 's', '-o', 'config'])
  const pages = ['own/ja.html', 'own/fr.html', 'flag/ja.html', 'config/ja.html']
  expect(pages.map((page) => /<span class="mjt-value" lang="(\w+)"/.exec(read(page))[1])).toEqual([
    'ja',
    'en',
    'en',
    'en',
  ])
})

test("a site that was built outside the project has the working folder's settings", async () => {
  enterFolder({ 'project/mjt.config.json': '{ "lang": "ja" }', 'built/a.html': POINTS })
  process.chdir('project')
  await mjt(['site', '../built'])
  expect(read('../built/a.html')).toContain('lang="ja"')
})

describe('-o', () => {
  test('copies the whole site, also into a folder within it, and later only what changed', async () => {
    const photo = Buffer.alloc(3e6, 'abc\xff')
    enterFolder({ 'a.html': GOOD, 'd/b.html': 'b', 'photo.jpg': photo, '.htaccess': 'c', '.git/HEAD': '', '.env': '' })
    expect((await mjt(['site', '.', '-o', 'public'])).err).toContain('Wrote 4 files')
    expect(readdirSync('public').sort()).toEqual(['.htaccess', '.mjt-site.json', 'a.html', 'd', 'photo.jpg'])
    expect([read('a.html'), readFileSync('public/photo.jpg').equals(photo)]).toEqual([GOOD, true])
    expect(read('public/a.html')).toContain('1,000')

    expect((await mjt(['site', '.', '-o', 'public'])).err).toContain('Wrote 0 files')
    writeFileSync('d/b.html', GOOD)
    expect((await mjt(['site', '.', '-o', 'public'])).err).toContain('Wrote 1 file.')
  })

  test("replaces none of the user's files, and writes nothing then", async () => {
    const mine = { 'public/about.html': '<title>About</title><p>Mine', 'public/style.css': 'mine' }
    enterFolder({ 'pages/a.html': GOOD, 'pages/about.html': '<title>About</title>', 'pages/style.css': 'new', ...mine })
    const before = snapshot('public')
    const { code, err } = await mjt(['site', 'pages', '-o', 'public'])
    expect([code, snapshot('public')]).toEqual([2, before])
    expect(err).toMatch(/style\.css.*about\.html.*did not write/)
  })

  test('replaces a file of its own until the user changes it, and leaves others beside it', async () => {
    enterFolder({ 'pages/secret.html': GOOD, 'pages/a.css': 'one', 'public/CNAME': 'mine' })
    const copy = async (css) => (writeFileSync('pages/a.css', css), (await mjt(['site', 'pages', '-o', 'public'])).code)
    expect([await copy('two'), await copy('three'), read('public/a.css')]).toEqual([0, 0, 'three'])
    expect(read('public/.mjt-site.json')).not.toContain('secret')
    await mjt(['site', 'public', '--lang', 'ja'])
    expect(await copy('four')).toBe(0)
    writeFileSync('public/a.css', 'edited')
    expect([await copy('five'), read('public/a.css'), read('public/CNAME')]).toEqual([2, 'edited', 'mine'])
  })

  test('takes up a copy that has lost its list, if its files are up to date', async () => {
    enterFolder({ 'pages/a.html': GOOD })
    await mjt(['site', 'pages', '-o', 'public'])
    rmSync('public/.mjt-site.json')
    expect((await mjt(['site', 'pages', '-o', 'public'])).code).toBe(0)
    writeFileSync('pages/a.html', 'New')
    expect([(await mjt(['site', 'pages', '-o', 'public'])).code, read('public/a.html')]).toEqual([0, 'New'])
  })

  test('keeps the modes of files and folders', async () => {
    enterFolder({ 'pages/a.html': GOOD, 'pages/d/run.cgi': '#!/bin/sh' })
    const modes = { 'a.html': 0o600, 'd/run.cgi': 0o775, d: 0o700 }
    for (const [name, mode] of Object.entries(modes)) chmodSync(`pages/${name}`, mode)
    await mjt(['site', 'pages', '-o', 'public'])
    expect(Object.keys(modes).map((name) => modeOf(`public/${name}`))).toEqual(Object.values(modes))
    chmodSync('pages/a.html', 0o644)
    await mjt(['site', 'pages', '-o', 'public'])
    expect(modeOf('public/a.html')).toBe(0o644)
  })

  test('follows links within the site, and warns of those that lead out', async () => {
    enterFolder({ 'pages/d/a.html': GOOD, 'pages/.env': 'key', 'private/key.txt': 'key' })
    const links = { e: 'd', 'd/up': '..', 'key.txt': '../private/key.txt', out: '../private', env: '.env', gone: 'x' }
    for (const [name, to] of Object.entries(links)) symlinkSync(to, `pages/${name}`)
    const { code, err } = await mjt(['site', 'pages', '-o', 'public'])
    expect([code, err.match(/\[link-not-followed\]/g).length]).toEqual([0, 4])
    expect(readdirSync('public', { recursive: true }).sort()).toEqual([
      '.mjt-site.json',
      'd',
      'd/a.html',
      'e',
      'e/a.html',
    ])
  })

  test.each([
    ['d', '../elsewhere'],
    ['b.css', '../elsewhere/absent.css'],
  ])('writes through no link %s that leads out of the copy', async (name, to) => {
    enterFolder({ 'pages/d/a.html': GOOD, 'pages/b.css': '', 'public/CNAME': '' })
    mkdirSync('elsewhere')
    symlinkSync(to, `public/${name}`)
    expect([(await mjt(['site', 'pages', '-o', 'public'])).code, readdirSync('elsewhere')]).toEqual([2, []])
  })

  test('with its folders swapped, overwrites no source', async () => {
    enterFolder({ 'pages/a.css': 'new', 'pages/z.html': GOOD })
    await mjt(['site', 'pages', '-o', 'public'])
    writeFileSync('public/a.css', 'old')
    expect((await mjt(['site', 'public', '-o', 'pages'])).code).toBe(2)
    expect([read('pages/a.css'), read('pages/z.html')]).toEqual(['new', GOOD])
  })
})

test.each([
  [[], 'Name the folder'],
  [['public'], 'Build the site first'],
  [['s/a.html'], 'use "mjt render"'],
  [['posts'], 'holds no HTML'],
  [['.'], 'sources of a Jekyll site'],
  [['s', 'copy'], 'put -o before it'],
  [['s', '-o', 's'], 'could overwrite its source'],
  [['s', '-o', '.'], 'could overwrite its source'],
  [['s', '-o', '_config.yml'], 'is no folder'],
  [['s'], 'links to a file outside'],
])('refuses %j', async (args, message) => {
  enterFolder({ '_config.yml': '', 'mine.html': GOOD, 's/a.html': GOOD, 'posts/a.md': GOOD })
  symlinkSync('../mine.html', 's/z.html')
  expect(await mjt(['site', ...args])).toMatchObject({ code: 2, err: expect.stringContaining(message) })
  expect([read('mine.html'), read('s/a.html'), existsSync('copy')]).toEqual([GOOD, GOOD, false])
})

test('a long run shows both of its passes', async () => {
  enterFolder({ 's/a.html': GOOD, 's/b.html': '' })
  let now = 0
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 5000))
  const { err } = await mjt(['site', 's']).finally(() => clock.mockRestore())
  expect(err).toMatch(/^Checking 1 of 2: .*\nChecking 2 of 2: .*\nWriting 1 of 1: /)
})
