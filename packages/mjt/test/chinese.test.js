import { expect, it } from 'vitest'
import { readSettings, toText } from '../src/index.ts'
import { evaluate, html, PON, text, VIEW_EXAMPLES } from './support.js'

const WIN = `${PON} | ron=2s | dora=5p | dealer | round=E2`

it.each([
  ['zh-Hans', ['东2局', '庄家', '宝牌', '2番30符', '2,900点']],
  ['zh-Hant', ['東2局', '莊家', '寶牌', '2番30符', '2,900點']],
])('explains a win in %s', (lang, words) => {
  for (const word of words) expect(text(WIN, { lang })).toContain(word)
  expect(html(WIN, 'block', { lang })).toContain(`lang="${lang}"`)
})

it('speaks tiles in each script', () => {
  expect(html('5m | lang=zh-Hans')).toContain('aria-label="5万"')
  expect(html('5m | lang=zh-Hant')).toContain('aria-label="5萬"')
})

it.each([
  ['zh', 'zh-Hans'],
  ['zh-CN', 'zh-Hans'],
  ['zh_SG', 'zh-Hans'],
  ['zh-TW', 'zh-Hant'],
  ['zh-HK', 'zh-Hant'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['ja-JP', 'ja'],
])('takes %s for %s, in settings and in a tag', (tag, lang) => {
  expect(readSettings({ lang: tag })).toEqual({ settings: { lang }, problems: [] })
  expect(text(`${WIN} | lang=${tag}`)).toBe(text(WIN, { lang }))
})

/** The characters of a legacy character set, from its two-byte codes. */
function repertoire(encoding, firstLead, lastLead, firstTrail) {
  const bytes = []
  for (let lead = firstLead; lead <= lastLead; lead++) {
    for (let trail = firstTrail; trail <= 0xfe; trail++) bytes.push(lead, trail, 0x20)
  }
  return new Set(new TextDecoder(encoding).decode(Uint8Array.from(bytes)))
}

// GB 2312 has only simplified characters, and Big5 only traditional ones.
it.each([
  ['zh-Hans', repertoire('gbk', 0xb0, 0xf7, 0xa1)],
  ['zh-Hant', repertoire('big5', 0xa4, 0xf9, 0x40)],
])('keeps every view in %s to its own script, with no English', (lang, characters) => {
  for (const body of VIEW_EXAMPLES) {
    const told = toText(evaluate(body, { lang }))
    expect(told.match(/\p{sc=Han}/gu)?.filter((character) => !characters.has(character)) ?? [], body).toEqual([])
    expect(told, body).not.toMatch(/[a-z]{4}|[ぁ-ヺ]/)
  }
})
