import { describe, expect, it } from 'vitest'
import { toSvg } from '../src/index.ts'
import { evaluate, PON, VIEW_EXAMPLES } from './support.js'

const full = (body, settings) => toSvg(evaluate(body, settings), { full: true })
const unescaped = (xml) => xml.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
const wordsIn = (svg) => Array.from(svg.matchAll(/<text [^>]*>([^<]*)/g), ([, text]) => unescaped(text)).join(' ')
const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number)

describe.each(['en', 'ja', 'zh-Hant'])('in %s, a whole view', (lang) => {
  // How it looks is held by the pictures in ref/.
  it.each(VIEW_EXAMPLES)('is a sound file that defines its own tiles: %s', (body) => {
    const svg = full(body, { lang })
    expect(svg).not.toMatch(/NaN|undefined|Infinity|var\(/)
    for (const [, id] of svg.matchAll(/href="#([^"]+)"/g)) expect(svg).toContain(`id="${id}"`)
  })
})

it('wraps a long caption, rather than widen the image', () => {
  const [plain, ...captioned] = ['A', 'word '.repeat(80), '長い'.repeat(80), 'x'.repeat(300)].map((caption) =>
    sizeOf(full(`${PON} | ron=2s | caption=${caption}`)),
  )
  for (const [width, height] of captioned) {
    expect(width).toBe(plain[0])
    expect(height).toBeGreaterThan(plain[1])
  }
})

it('keeps a no-break space', () => {
  const svg = full('show=needs | round=S4 | scores=33000, 26000, 21000, 20000')
  expect(wordsIn(svg)).toContain('3\u00a0han\u00a040\u00a0fu')
})

it("keeps an author's text as text", () => {
  const svg = full('1m | caption=<script>&"')
  expect(svg).not.toContain('<script')
  expect(wordsIn(svg)).toBe('<script>&"')
})

it('scales with the size of a tile', () => {
  const [small, large] = ['33px', '66px'].map((size) => sizeOf(full(`${PON} | ron=2s | size=${size}`))[0])
  expect(large / small).toBeCloseTo(2, 1)
})

it("names each language's own fonts", () => {
  expect(full(`${PON} | ron=2s | lang=ja`)).toMatch(/font-family="'Hiragino Sans'/)
  expect(full(`${PON} | ron=2s | lang=zh-Hant`)).toMatch(/font-family="'PingFang TC'/)
})
