import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { enterFolder, FALSE, GOOD, mjt, WIN } from './support.js'

const read = (file) => readFileSync(file, 'utf8')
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
  const drawn = (await mjt(['render', '-', '--format', 'html'], { input: 'a {{#mjt:1m}}' })).out.slice(2)
  expect(drawn).toContain('#mjt-1m')
  expect([read('s/d/a.html'), statSync('s/d/a.html').mode & 0o777]).toEqual([before + drawn + after, 0o604])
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
    expect(readdirSync('public').sort()).toEqual(['.htaccess', 'a.html', 'd', 'photo.jpg'])
    expect([read('a.html'), readFileSync('public/photo.jpg').equals(photo)]).toEqual([GOOD, true])
    expect(read('public/a.html')).toContain('1,000')

    expect((await mjt(['site', '.', '-o', 'public'])).err).toContain('Wrote 0 files')
    writeFileSync('d/b.html', GOOD)
    expect((await mjt(['site', '.', '-o', 'public'])).err).toContain('Wrote 1 file.')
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
