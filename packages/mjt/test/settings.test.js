import { describe, expect, it } from 'vitest'
import { readSettings } from '../src/index.ts'
import { json } from './support.js'

describe('readSettings', () => {
  it('reads keys and values as people write them', () => {
    const written = {
      $schema: 'x',
      rules: 'M.League',
      'double-wind-fu': '4',
      openTanyao: 'no',
      size: '2EM',
      numerals: true,
    }
    const settings = { rules: 'm-league', doubleWindFu: 4, openTanyao: false, size: '2em', numerals: true }
    expect(readSettings(written)).toEqual({ settings, problems: [] })
  })

  it.each([
    [{ rule: 'tenhou' }, 'rule', 'Did you mean "rules"?'],
    [{ rules: 'tenho' }, 'rules', 'Did you mean "tenhou"?'],
    [{ size: '1px;color:red' }, 'size', 'CSS unit'],
    [{ lang: ['ja'] }, 'lang', 'en, ja'],
    [{ images: { directory: 'x' } }, 'images', '"url"'],
    [JSON.parse('{"__proto__": 1}'), '__proto__', 'no setting'],
    ['tenhou', '', 'keys with values'],
  ])('refuses %j', (data, key, advice) => {
    expect(readSettings(data)).toEqual({ settings: {}, problems: [{ key, message: expect.stringContaining(advice) }] })
  })
})

// 20 + 10 for a closed ron + 8 for the nines, and then the pair: 42 with 4 fu, 40 with 2.
it.each([
  [{}, '', 50],
  [{ rules: 'wrc-2025' }, '', 40],
  [{ doubleWindFu: 2 }, '', 40],
  [{ doubleWindFu: 2 }, 'double-wind-fu=4', 50],
  [{ doubleWindFu: 2 }, 'rules=tenhou', 50],
])('a double-wind pair under %j and "%s" makes %i fu', (settings, option, fu) => {
  expect(json(`234m999p23478s11z | ron=9s | riichi | dealer | round=E | ${option}`, settings).score.fu).toBe(fu)
})
