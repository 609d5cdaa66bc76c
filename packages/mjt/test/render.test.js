import { afterEach, describe, expect, it, vi } from 'vitest'
import { render, TagError } from '../src/index.ts'
import { PON, VIEW_EXAMPLES } from './support.js'

const FALSE_CLAIM = `${PON} | ron=2s | expect=1,300`
const idsIn = (html) => Array.from(html.matchAll(/ id="([^"]+)"/g), ([, id]) => id)
const referencesIn = (html) => Array.from(html.matchAll(/href="#?([^"]+)"/g), ([, id]) => id)
const watchConsole = () => vi.spyOn(console, 'warn').mockImplementation(() => {})

afterEach(() => vi.restoreAllMocks())

it('gives the result with its settings', () => {
  expect(render(`${PON} | ron=2s | expect=1,000`)).toMatch(/^<figure.*1,000 points/s)
  expect(render('value=4 han 30 fu | show=points', { form: 'inline', kiriage: true })).toMatch(
    /^<span[^>]*>8,000<.span>$/,
  )
  expect(render(`${PON}\nron=2s`, { form: 'fence', lang: 'ja' })).toContain('1翻')
})

it('holds all the art that each view points to, under ids that no other result has', () => {
  const results = VIEW_EXAMPLES.map((body) => render(body, { onDiagnostic() {} }))
  for (const html of results) expect(new Set(referencesIn(html))).toEqual(new Set(idsIn(html)))
  const ids = results.flatMap(idsIn)
  expect(ids.length).toBeGreaterThan(results.length)
  expect(new Set(ids).size).toBe(ids.length)
})

it('gives the same HTML each time, so that a server and a browser agree', () => {
  expect(render(PON)).toBe(render(PON))
})

describe('an error', () => {
  it.each([
    [FALSE_CLAIM, 'false-claim'],
    [`${PON} | expect=1,000`, 'nothing-to-check'],
    [`${PON} | ron=2s | caption=Nice, expect=1,300`, 'stray-option'],
    ['@pon', 'unknown-name'],
    ['', 'no-tiles'],
  ])('in "%s" throws', (body, code) => {
    expect(() => render(body)).toThrow(TagError)
    expect(() => render(body, { onDiagnostic() {} })).toThrow(`[${code}]`)
  })

  it('is shown in place and logged, with onError: warn', () => {
    const warn = watchConsole()
    expect(render(FALSE_CLAIM, { onError: 'warn' })).toMatch(/1,000 points.*mjt-error/s)
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/character 39: error: .*false-claim/))
  })
})

it('sends a warning to onDiagnostic, or else to the console', () => {
  const [warn, onDiagnostic] = [watchConsole(), vi.fn()]
  const body = `${PON} | ron=2s | only=2m`
  render(body, { onDiagnostic })
  expect(onDiagnostic).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ code: 'unused-option' }))
  expect(warn).not.toHaveBeenCalled()
  render(body)
  expect(warn).toHaveBeenCalledOnce()
})

it.each([
  [PON, { rule: 'ema-2016' }, 'Did you mean "rules"?'],
  [PON, { form: 'display' }, 'inline, block or fence'],
  [PON, { images: { directory: 'tiles', url: '/tiles/' } }, 'renderTags'],
  [undefined, {}, 'must be a string'],
])('refuses the arguments %s, %j', (body, settings, advice) => {
  expect(() => render(body, settings)).toThrow(advice)
})
