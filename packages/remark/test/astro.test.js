import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as astro from '@tilemark/remark/astro'
import { remark } from 'remark'
import { afterEach, beforeEach, expect, test } from 'vitest'

let folder
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'mjt-'))))
afterEach(() => rmSync(folder, { recursive: true }))

/** One run of Astro, as far as the integration can tell. Astro keeps its cache while `key` stays the same. */
function start(options, processor) {
  const { hooks } = astro.default(options)
  const root = pathToFileURL(`${folder}/`)
  let plugins
  const updateConfig = ({ markdown }) => (plugins ??= markdown?.remarkPlugins)
  const config = { root, cacheDir: new URL('cache/', root), markdown: { processor } }
  hooks['astro:config:setup']({ config, updateConfig, addWatchFile() {} })
  const render = (value) =>
    remark()
      .use(plugins)
      .processSync({ path: join(folder, 'a.md'), value })
  return { key: JSON.stringify(plugins), render, build: hooks['astro:build:start'], done: hooks['astro:config:done'] }
}

test('exports', () => expect(Object.keys(astro)).toEqual(['default']))

test('a good run keeps the cache', () => {
  const { key, render, build } = start()
  render('<<#mjt:1m>>')
  build()
  expect(start().key).toBe(key)
})

test('an error that Astro swallowed fails the build, and renews the cache', () => {
  const { key, render, build } = start()
  expect(() => render('<<#mjt:1m|bogus>>')).toThrow()
  expect(build).toThrow(/a\.md:1:11: error/)
  expect(start().key).not.toBe(key)
})

test('other settings renew the cache, and image files always do', () => {
  const images = { directory: 'tiles', url: '/' }
  const keys = [start(), start({ lang: 'ja' }), start({ images }), start({ images })].map(({ key }) => key)
  writeFileSync(join(folder, 'mjt.config.json'), '{ "numerals": true }')
  expect(new Set([...keys, start().key]).size).toBe(5)
})

test.each([
  { name: 'satteri', options: { mdastPlugins: [{}], features: {} } },
  { name: 'satteri', options: { mdastPlugins: [], features: { directive: true } } },
  { name: 'another', options: {} },
])('a processor that the site chose is not replaced, and stops the build: %j', (processor) => {
  expect(() => start({}, processor)).toThrow('processor: unified()')
})

test('a processor that a later integration put in place stops the build', () => {
  const processor = { name: 'unified', options: { remarkPlugins: [] } }
  const { done } = start({}, processor)
  done({ config: { markdown: { processor } } })
  const later = { name: 'unified', options: { remarkPlugins: [] } }
  expect(() => done({ config: { markdown: { processor: later } } })).toThrow('Put mjt() after it')
})
