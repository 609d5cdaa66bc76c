import { describe, expect, it } from 'vitest'
import { evaluateTags, toJson } from '../src/index.ts'
import { codes, evaluate, inline, json, marks, page, tables, text } from './support.js'

// Base points are fu × 2^(han + 2), and 2,000 for a mangan.
describe('value=', () => {
  it.each([
    ['value=3 han 30 fu | show=points', '3,900'],
    ['value=30符3翻 | dealer | show=points', '5,800'],
    ['tsumo | value=2 han 40 fu | show=payment', '700/1,300'],
    ['value=mangan | dealer | tsumo | show=payment', '4,000 all'],
    ['value=6 han | show=points', '12,000'],
    ['value=4 han 30 fu | rules=m-league | show=points', '8,000'],
    ['value=double yakuman | show=points', '64,000'],
    ['value=haneman', 'haneman, 12,000 (non-dealer, ron)'],
  ])('%s', (body, words) => expect(inline(body)).toBe(words))

  it('pays honba and sticks, in a fence and under a name', () => {
    const body = 'value: 1 han 30 fu\nfrom: W\nhonba: 2\nsticks: 1'
    expect(toJson(evaluateTags([{ body, form: 'fence' }])[0]).score).toMatchObject({
      total: 2600,
      deltas: [0, 2600, -1600, 0],
    })
    expect(toJson(page(['value=mangan | id=a', '@a | dealer'])[1]).score.points).toBe(12000)
  })

  it.each([
    ['value=1 han 20 fu | tsumo', 'no-such-win', 'value=1 han 20 fu'],
    ['value=3 han', 'bad-value', 'value=3 han'],
    ['value=3 han 30 fu 3,900', 'bad-value', '3 han 30 fu 3,900'],
    ['value=6 han mangan', 'bad-value', '6 han mangan'],
    ['123m5p | value=mangan', 'conflict', 'value=mangan'],
    ['value=mangan | show=fu', 'view-misfit', 'show=fu'],
    ['value=mangan | expect=5 han', 'nothing-to-check', '5 han'],
    ['value=mangan | expect=7,700', 'false-claim', '7,700'],
  ])('%s is an error', (body, code, word) => expect(marks(evaluate(body))).toEqual([[code, word]]))

  it('is no excuse for a tag with nothing in it', () => expect(codes(evaluate('seat=E'))).toEqual(['no-tiles']))
})

describe('the score table', () => {
  it('leaves out what no win has, and ends each han at mangan', () => {
    const [one, two, , four, limits] = tables('show=score-table')
    expect(one[0]).toEqual(['30', '1,000', '300/500'])
    expect(two.slice(0, 2)).toEqual([
      ['20', '–', '400/700'],
      ['25', '1,600', '–'],
    ])
    expect(four.slice(-2)).toEqual([
      ['30', '7,700', '2,000/3,900'],
      ['40+', '8,000', '2,000/4,000'],
    ])
    expect(limits.at(-1)).toEqual(['Yakuman / 13+ han', '32,000', '8,000/16,000'])
  })

  it('follows the seat and the rules', () => {
    const [, , , four, limits] = tables('show=score-table | dealer | rules=ema-2025')
    expect(four.at(-1)).toEqual(['30+', '12,000', '4,000 all'])
    expect(limits.slice(-2).map(([name]) => name)).toEqual(['Sanbaiman / 11+ han', 'Yakuman'])
    expect(text('show=score-table | dealer')).toMatch(/^Dealer · Tenhou rules/)
    expect(json('show=score-table').scoreTable[0]).toMatchObject({ han: 1, fu: 30, ron: 1000 })
  })
})

describe('show=limit', () => {
  // Riichi, pinfu and two dora on the 1m, and sanshoku too on the 4m.
  const READY = '23m234567p23499s | riichi | dora=9s'

  it.each([
    ['value=4 han 40 fu', 'mangan'],
    ['value=4 han 30 fu', '7,700'],
    ['value=6 han | dealer | lang=ja', '跳満'],
    ['value=8 han | lang=zh-Hans', '倍满'],
    ['value=double yakuman', 'double yakuman'],
    [`${READY} | ron=4m`, 'haneman'],
    [READY, '7,700–haneman'],
    ["7'77z 5'05p | dora=5p", 'at least mangan'],
  ])('of %s is %s', (body, words) => expect(inline(`${body} | show=limit`)).toBe(words))

  it('reads one amount beside it as both ends of the range', () => {
    expect(codes(evaluate(`${READY} | show=limit | expect=haneman`))).toEqual(['false-claim'])
  })
})
