import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { ENGINES, renderLeniently, select } from './engines.js'

// Open tanyao with a pon and a closed wait: a yaku only where the rules allow it.
const TANYAO = "<<#mjt: 234m567p3555s 2'22p | ron=4s | seat=S | expect=1 han"

let folder, file
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mjt-'))
  mkdirSync(join(folder, 'posts'))
  file = join(folder, 'posts/post.md')
})
afterEach(() => rmSync(folder, { recursive: true }))

describe.each(Object.keys(ENGINES))('%s', (engine) => {
  /** Saves a page, and renders what a site generator would leave of it. */
  function build(saved, options, parsed = saved.replace(/^---\r?\n[^]*?\n---\s*/, '')) {
    writeFileSync(file, saved)
    return renderLeniently(engine, parsed, options, file)
  }
  const configure = (settings) => writeFileSync(join(folder, 'mjt.config.json'), JSON.stringify(settings))
  const holds = (...page) => build(...page).problems.length === 0

  test('the config gives way to options, those to front matter, and that to the tag', () => {
    const off = '---\nmjt:\n  openTanyao: false\n---\n'
    expect(holds(`${TANYAO}>>`)).toBe(true)
    configure({ openTanyao: false })
    expect(holds(`${TANYAO}>>`)).toBe(false)
    expect(holds(`${TANYAO}>>`, { config: false })).toBe(true)
    expect(holds(`${TANYAO}>>`, { openTanyao: true })).toBe(true)
    expect(holds(`${off}${TANYAO}>>`, { openTanyao: true })).toBe(false)
    expect(holds(`${off}${TANYAO} | open-tanyao=yes>>`)).toBe(true)
  })

  test.each(['\n', '\r\n'])('places problems in the saved file, past front matter, with %j', (ending) => {
    const saved = '---\ntitle: A\nmjt:\n  rulez: tenhou\n---\n\n\nText\n\n> <<#mjt: 1m | bogus>>\n'
    expect(build(saved.replaceAll('\n', ending)).problems).toMatchObject([
      { file, line: 4, column: 3, code: 'bad-setting' },
      { file, line: 10, column: 16, endLine: 10, endColumn: 21 },
    ])
  })

  test('places problems in the saved file, past what a template changed', () => {
    const saved = '{% include "intro" %}\n\nA <<#mjt: 1m | bogus>>\n\n{{ name }} says <<#mjt: 2m | bogus>>\n\n{{ end }}'
    const parsed = 'One\n\ntwo\n\nthree\n\nA <<#mjt: 1m | bogus>>\n\nShe says <<#mjt: 2m | bogus>>\n\nFour\nfive'
    expect(build(saved, {}, parsed).problems).toMatchObject([
      { line: 3, column: 16 },
      { line: 5, column: 30 },
    ])
  })

  test('a broken config fails the build at its own line', () => {
    writeFileSync(join(folder, 'mjt.config.json'), '{\n  rules: "tenhou"\n}')
    expect(() => ENGINES[engine]('<<#mjt:1m>>', {}, file)).toThrow(/mjt\.config\.json:2:3: error: This is not JSON/)
  })

  test('writes images beside the config, and no inline SVG', () => {
    configure({ images: { directory: 'public/tiles', url: '/tiles' } })
    const { html } = build('A <<#mjt:123m>> and <<#mjt:123m>>')
    const names = readdirSync(join(folder, 'public/tiles'))
    expect([names.length, select('svg', html)]).toEqual([1, []])
    const image = { src: `/tiles/${names[0]}`, alt: expect.stringContaining('1, 2, 3 of characters') }
    expect(select('img', html)).toMatchObject([{ properties: image }, { properties: image }])
  })
})
