import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findConfig, findFrontMatter, resolveSettings } from '@tilemark/host'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'

let folder, file, config
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mjt-'))
  mkdirSync(join(folder, 'a/b'), { recursive: true })
  file = join(folder, 'a/b/post.md')
  config = join(folder, 'mjt.config.json')
})
afterEach(() => {
  vi.restoreAllMocks()
  rmSync(folder, { recursive: true })
})

const withConfig = (content, sources) => (writeFileSync(config, content), resolveSettings({ file, ...sources }))
const withFrontMatter = (yaml) => resolveSettings({ file, source: `---\n${yaml}\n---\nText` })

describe('the config', () => {
  test('is the nearest one, alone', () => {
    writeFileSync(join(folder, 'a/mjt.config.json'), '{ "lang": "ja" }')
    expect(withConfig('{ "numerals": true }').settings).toEqual({ lang: 'ja' })
    expect(findConfig(join(folder, 'post.md'))).toBe(config)
  })

  const text = '{\r\n  "$schema": "x",\r\n  // Ours\r\n  "rules": "ema-2016",\r\n}\r\n'
  test.each([
    ['CRLF, a comment and a last comma', text],
    ['a byte-order mark', `\uFEFF${text}`],
    ['a comment in Shift_JIS', Buffer.from(text.replace('Ours', '\x93\x8c'), 'latin1')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('may have %s', (_, content) => {
    expect(withConfig(content)).toEqual({ settings: { rules: 'ema-2016' }, problems: [] })
  })

  test.each([
    ['{\n  "lang": "ja"\n  "size": "2em"\n}', 3, 3, /not JSON/],
    ['{\n  “lang”: "ja"\n}', 2, 3, /not JSON/],
    ['{\n  "lang": "ja",\n  "rules": "tenho"\n}', 3, 3, /tenhou/],
    ['{ "numeral": true }', 1, 3, /numerals/],
    [Buffer.from('{ "templates": { "\xff": [] } }', 'latin1'), 1, 19, /UTF-8/],
    ['[]', 1, 1, /./],
  ])('says where %j is wrong', (content, line, column, message) => {
    const problem = { file: config, line, column, severity: 'error', message: expect.stringMatching(message) }
    expect(withConfig(content).problems).toMatchObject([problem])
  })

  test('is a problem when it is named but missing', () => {
    expect(resolveSettings({ config }).problems).toMatchObject([{ file: config, code: 'bad-setting' }])
  })

  test('is not looked for in a browser', () => {
    writeFileSync(config, '{ "lang": "ja" }')
    vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined)
    expect(withFrontMatter('mjt: { numerals: true }')).toEqual({ settings: { numerals: true }, problems: [] })
  })
})

describe('front matter', () => {
  test.each([
    ['lang: ja-JP', { lang: 'ja' }],
    ['lang: de', {}],
    ['lang: ja\nmjt:\n  lang: en', { lang: 'en' }],
    ['mjt:', {}],
    ['title: [unclosed\nlang: de', {}],
  ])('%j', (yaml, settings) => expect(withFrontMatter(yaml)).toEqual({ settings, problems: [] }))

  test.each([
    ['title: A\nmjt:\n  lang: ja\n  rules: tenho', 5, 3],
    ['mjt: ema-2016', 2, 1],
    ['mjt:\n  lang: ja\n  lang: en', 4, 3],
    ['mjt:\n  images:\n    directory: ../../..\n    url: /', 4, 5],
  ])('says where %j is wrong', (yaml, line, column) => {
    expect(withFrontMatter(yaml).problems).toMatchObject([{ file, line, column }])
  })

  const read = (source) => resolveSettings({ file, source })
  test.each([
    '---\nMJT:\n  rules: ema-2016\n---\n',
    '---\n"Mjt": { Rules: ema-2016 }\n...\n',
    '---\nparams:\n  mjt:\n    rules: ema-2016\n---\n',
    '\uFEFF+++\r\ntitle = "A"\r\n[mjt]\r\nrules = "ema-2016"\r\n+++\r\n',
    '+++\nMJT.rules = "ema-2016"\n+++\n',
    '+++\n[extra.mjt]\nrules = "ema-2016"\n+++\n',
    '---toml\nmjt = { rules = "ema-2016" }\n---\n',
    '---json\n{ "mjt": { "rules": "ema-2016" } }\n---\n',
    '{\n  "title": "A",\n  "mjt": { "rules": "ema-2016" }\n}\n',
  ])('is read from %j', (source) => {
    expect(read(`${source}Text`)).toEqual({ settings: { rules: 'ema-2016' }, problems: [] })
    expect(findFrontMatter(`${source}Text`).bodyStart).toBe(source.length)
  })

  test.each([
    ['---\nmjt:\nrules: ema-2016\n---\n', 'unread-setting', 3],
    ['---\nmjt:\nopen-tanyao: false\n---\n', 'unread-setting', 3],
    ['---\nrules: ema-2016\n---\n', 'unread-setting', 2],
    ['---\nmjt.rules: ema-2016\n---\n', 'unread-setting', 2],
    ['---\nmjt_rules: ema-2016\n---\n', 'unread-setting', 2],
    ['---\nmtj:\n  rules: ema-2016\n---\n', 'unread-setting', 2],
    ['---\nmjt：ema-2016\n---\n', 'unread-setting', 2],
    ['\n---\nmjt:\n  rules: ema-2016\n---\n', 'unread-setting', 3],
    ['---\nmjt:\n  rules: ema-2016\n\nText', 'unread-setting', 2],
    ['---js\nmjt = { rules: "ema-2016" }\n---\n', 'unread-setting', 2],
    ['+++\n[taxonomies]\nmjt.rules = "ema-2016"\n+++\n', 'unread-setting', 3],
    ['+++\n[mjt]\nrules = ema-2016\n+++\n', 'bad-setting', 3],
    ['+++\nrules = 1\n[mjt]\nrules = "tenho"\n+++\n', 'bad-setting', 4],
    ['---\ntitle: A\nnote: "<<#mjt: 1m | expect=8000>>"\n---\n', 'tag-in-front-matter', 3],
  ])('%j is not passed over in silence', (source, code, line) => {
    expect(read(source)).toMatchObject({ settings: {}, problems: [{ code, line }] })
  })

  test.each([
    'title: On mjt\nrules: Be kind\ntags: [mjt]\nmjt_version: 2',
    'title: How to write <<#mjt:5m>>',
    'Title: A\nog:image: a.png\ntags:\n- a',
    '# Only a comment',
    '',
  ])("%j is front matter, and its site's business", (yaml) => {
    expect([withFrontMatter(yaml).problems, findFrontMatter(`---\n${yaml}\n---\n`)?.start]).toEqual([[], 4])
  })

  test.each([
    'Some prose.',
    'Here is <<#mjt: 1m | expect=8000>>',
    'Example: <<#mjt: 1m>>',
    '\nNote: a pair.\n',
    'Note: a pair\nis two tiles.',
    'Look at this hand: it waits.',
    '# A heading <<#mjt: 1m>>',
    '- a list',
    'これは{{#mjt: 1m}}です。',
  ])('%j between two rules is prose', (prose) => expect(findFrontMatter(`---\n${prose}\n---\n`)).toBeUndefined())

  test("has its image folder from the page's own", () => {
    const { images } = withFrontMatter('mjt:\n  images: { directory: tiles, url: tiles }').settings
    expect(images.directory).toBe(join(folder, 'a/b/tiles'))
  })
})

test('front matter overrides options, and those the config, key by key', () => {
  const source = '---\nmjt:\n  size: 3em\n---\n'
  const options = { size: '2em', lang: 'en', numerals: undefined }
  const { settings } = withConfig('{ "size": "1em", "lang": "ja", "numerals": true }', { source, options })
  expect(settings).toEqual({ size: '3em', lang: 'en', numerals: true })
})
