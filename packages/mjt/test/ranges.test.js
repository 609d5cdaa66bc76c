import { describe, expect, it } from 'vitest'
import { suggestClaims } from '../src/index.ts'
import { applyFix, codes, evaluate, inline, json, page, text, visible, render } from './support.js'

// Pinfu on 1m, and sanshoku too on 4m.
const TENPAI = '23m234567p23499s'
// The green dragon on 6z, and no yaku on 2s.
const HALF = "345m567p22s66z 7'68s"
const WEST = "west-melds=7'77z 5'55p | dora=5p"

const claim = (body, value) => evaluate(`${body} | show=none | expect=${value}`)

describe('a range', () => {
  it.each([
    [TENPAI, '1,000–3,900'],
    [`${TENPAI} | lang=ja`, '1,000〜3,900'],
    [`${TENPAI} | dora-indicator=8s | riichi`, '7,700–12,000'],
    [`${TENPAI} | draw=1z | cut=1z | dealer`, '1,500–5,800'],
    [`${TENPAI} | discards=1m`, 'furiten'],
    [HALF, '0–1,000'],
    ['234m567p23s789s99s | seat=S', '1,000'],
  ])('of %s reads %s', (body, words) => expect(inline(`${body} | show=points`)).toBe(words))

  it('is in the JSON of the waits, without ippatsu', () => {
    expect(json(`${TENPAI} | riichi | ippatsu | show=waits`).range).toEqual({ ron: [2000, 7700], tsumo: [2700, 8000] })
    expect(json('23m234568p23499s | show=waits')).not.toHaveProperty('range')
  })

  // prettier-ignore
  it.each([
    '1,000 to 3,900', '1000-3900', '1,000–3,900 points', '１０００〜３９００', '1000～3900点', '1000から3900まで', '1000到3900',
    'from 1 to 3 han', '1,500 to 5,200 tsumo', 'ツモ1500〜5200', '1,000 to 3,900 by ron, 1,500 to 5,200 by tsumo',
    'at least 1,000', '1,000 or more', '1000以上', '至少1000分', 'at least 1,500 tsumo', 'at least 400/700',
    'below 4,000', 'under mangan', '満貫未満', '不到4000', 'more than 900', 'over 1,400 tsumo',
    'at most 3,900', 'at most mangan', '満貫以下', 'at least 1 han, at most 3,900, tenpai, 8 tiles', 'non-dealer, at least 1,000',
  ])('holds as %s', (value) => expect(codes(claim(TENPAI, value))).toEqual([]))

  it.each([
    [TENPAI, 'at least 2,000', 'a ron on 1m pays 1,000', 'at least 1,000'],
    [TENPAI, 'below 3,900', 'a ron on 4m pays 3,900', 'at most 3,900'],
    [TENPAI, 'above 1 han', 'a ron on 1m pays 1,000', 'at least 1,000'],
    [TENPAI, 'at most 2 han', 'a ron on 4m pays 3,900', 'at most 3,900'],
    [TENPAI, '1,000 to 7,700', 'a ron on 4m pays 3,900', '1,000 to 3,900'],
    [TENPAI, '1,300–3,900', 'a ron on 1m pays 1,000', '1,000 to 3,900'],
    [TENPAI, '1,500–mangan tsumo', 'a tsumo on 4m pays 5,200', '1,500 to 5,200 tsumo'],
    [HALF, 'at least 1,000', 'a ron on 2s pays 0, since it has no yaku', '0 to 1,000'],
    [`${TENPAI} | discards=4m`, 'at least 1,000', 'the hand is furiten', '0 to 0'],
    [WEST, 'at least mangan', "West's melds make sure of only 7,700", 'at least 7,700'],
  ])('of %s is not %s', (body, value, reason, fixed) => {
    const evaluation = claim(body, value)
    expect(evaluation.diagnostics).toMatchObject([
      { code: 'false-claim', message: expect.stringContaining(reason), fix: { text: fixed } },
    ])
    expect(codes(evaluate(applyFix(evaluation)))).toEqual([])
  })

  it.each([
    [`${TENPAI} | ron=4m`, 'at least 3,900', []],
    [`${TENPAI} | ron=4m`, 'at least mangan', ['false-claim']],
    [`${TENPAI} | ron=4m`, '1,000 to 3,900', ['nothing-to-check']],
    [`${TENPAI} | tsumo=4m`, '1300-2600', []],
    [`${TENPAI} | tsumo=4m`, '5200以下', []],
    ['value=mangan', 'at least 7,700', []],
    ['value=yakuman', 'at most sanbaiman', ['false-claim']],
    ['value=mangan', 'at least 5 han', ['nothing-to-check']],
    [TENPAI, '親満以下', ['false-claim']],
    [TENPAI, '1000/3900', ['nothing-to-check']],
    [TENPAI, 'at least 3 han 30 fu', ['unreadable-claim']],
    [TENPAI, 'at least 8 tiles', ['unreadable-claim']],
    [`${TENPAI} | draw=1z`, 'at least 1,000', ['nothing-to-check']],
    ['23m234568p23499s', 'at most mangan', ['nothing-to-check']],
    [`${TENPAI} | riichi | rules=tenhou, m-league`, 'at most 7,700', ['false-claim']],
    ['123m456p23499s11z', 'at most mangan', ['assumed-wind']],
  ])('%s judges %s', (body, value, found) => expect(codes(claim(body, value))).toEqual(found))

  it('takes one amount for both ends beside show=points', () => {
    expect(codes(evaluate('234m567p23789s99s | show=points | expect=1,000'))).toEqual([])
    expect(codes(evaluate(`${TENPAI} | show=points | expect=1,000`))).toEqual(['false-claim'])
  })

  it("is about the hand after a problem's answer", () => {
    expect(codes(evaluate(`${TENPAI} | draw=1z | answer=1z riichi | expect=2,000 to 7,700`))).toEqual([])
    expect(codes(evaluate(`${TENPAI} | answer=riichi | expect=1,000 to 3,900`))).toEqual(['false-claim'])
  })

  it.each([
    [`${TENPAI} | show=waits`, 'expect=1,000 to 3,900'],
    [`${WEST} | show=points`, 'expect=at least 7,700'],
  ])('is offered for %s', (body, offered) => expect(suggestClaims(evaluate(body))).toContain(offered))
})

describe('the least of some melds', () => {
  const HAND = '23m234p1199s1234z'

  it.each([
    [WEST, 'at least 7,700'],
    [`${WEST} | lang=zh-Hans`, '至少7,700'],
    [`${TENPAI} | west-melds=7'77z 6'66z | against=W`, 'at least 2,000'],
    [`${TENPAI} | west-melds=7'77z 6'66z`, '1,000–3,900'],
    ["7'77z 5'55p | dora=5p", 'at least 7,700'],
    ["0000000z 7'77z 0'55p | dealer", 'at least 2,900'],
    ["00000000z 7'77z 2'34m", 'at least 1,000'],
    ['0000000000z 0z11p0z | riichi', 'at least 2,300'],
  ])('%s reads %s', (body, words) => expect(inline(`${body} | show=points`)).toBe(words))

  it('has both ways in JSON', () => expect(json(`${WEST} | show=points`).least).toEqual({ ron: 7700, tsumo: 7900 }))

  it.each([
    [`${WEST} | expect=at least 7,700`, []],
    [`${WEST} | expect=at most mangan`, ['nothing-to-check']],
    [`${WEST} | east-melds=1'23m | expect=at least 2,000`, ['false-claim']],
    [`${WEST} | east-melds=1'23m | show=points`, ['view-misfit']],
    [`${HAND} | ${WEST} | expect=at least 7,700`, ['nothing-to-check']],
    [`${HAND} | ${WEST} | against=W | show=safety | expect=at least 7,700`, []],
    ["0000000z 7'77z 5'55p | dora=5p | expect=at least 7,700", []],
    ["0000000000z 7'77z 5'55p | expect=at least 1,000", ['wrong-tile-count']],
    ["east-melds=1'11z | show=points", ['assumed-wind']],
  ])('judges %s', (body, found) => expect(codes(evaluate(body))).toEqual(found))

  it('leaves the claim with a tenpai hand where against= is only inherited', () => {
    const [, named] = page([`${TENPAI} | ${WEST} | against=W | id=a`, '@a | expect=at least 7,700'])
    expect(named.diagnostics[0].message).toContain('a ron on 1m')
  })

  it('stands beside the melds in a header and at a table, above one han', () => {
    expect(text(`${HAND} | ${WEST} | against=W | show=safety`)).toContain("7'77z 5'55p · at least 7,700")
    expect(visible(render(`${HAND} | ${WEST} | show=table`).element)).toContain('West: at least 7,700')
    expect(text(`${HAND} | west-melds=1'11z | show=table`)).not.toContain('at least')
  })
})
