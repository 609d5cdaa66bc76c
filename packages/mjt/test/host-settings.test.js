import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findConfig, resolveSettings } from '@tilemark/mjt/host'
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
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('may have %s', (_, content) => {
    expect(withConfig(content)).toEqual({ settings: { rules: 'ema-2016' }, problems: [] })
  })

  test.each([
    ['{\n  "lang": "ja"\n  "size": "2em"\n}', 3, 3, /not JSON/],
    ['{\n  “lang”: "ja"\n}', 2, 3, /not JSON/],
    ['{\n  "lang": "ja",\n  "rules": "tenho"\n}', 3, 3, /tenhou/],
    ['{ "numeral": true }', 1, 3, /numerals/],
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
