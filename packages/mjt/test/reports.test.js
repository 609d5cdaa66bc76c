import { describe, expect, it } from 'vitest'
import { suggestClaims } from '../src/index.ts'
import { applyFix, codes, evaluate, html, inline, json, page, tables, text } from './support.js'

const holds = (body) => expect(evaluate(body).diagnostics).toEqual([])
const isFalse = (body) => expect(codes(evaluate(body))).toEqual(['false-claim'])

describe('points with honba', () => {
  const RON = 'value=mangan | honba=1'
  const TSUMO = 'value=4 han 25 fu | tsumo | honba=2'

  it.each([
    ...['8000', '8300', '8000(+300)', '8,000点（＋300点）', '8000+300', 'mangan 8,300', '8000は8300', '+8300'].map(
      (claim) => [RON, claim],
    ),
    ...['8300', '8000(+300)', '8000(+1300)', '8300(+1000)', '8000(+300)(+1000)', '8000 (+300, 1000)'].map((claim) => [
      `${RON} | sticks=1`,
      claim,
    ]),
    ...['1800・3400', '7000', '1600/3200 (+600)', '1600(+200)/3200(+200)', '4 han 25 fu 1600/3200 (+600)'].map(
      (claim) => [TSUMO, claim],
    ),
    ['value=3 han 30 fu | tsumo | honba=1', '1100・2100'],
    ['value=mangan | tsumo | dealer | honba=1', '4100オール'],
    ['value=mangan | tsumo | dealer | honba=1', '4000(+100) all'],
    ['value=mangan | tsumo', '2000/4000 (+8000)'],
    ['value=mangan | tsumo', '+2000 4000'],
    [`${RON} | players=3`, '8200'],
    [`${RON} | honba-points=500`, '9500'],
  ])('%s is %s', (win, claim) => holds(`${win} | expect=${claim}`))

  it.each([
    ['value=mangan', '8300'],
    ['value=mangan', '8000(+300)'],
    [RON, '8600'],
    [RON, '8000(+600)'],
    [RON, '8000(+100)'],
    [RON, '8300(+300)'],
    [RON, '8000(+1000)'],
    [`${RON} | sticks=1`, '9300'],
    [TSUMO, '1600/3400'],
    [TSUMO, '4 han 1800/3400'],
    [TSUMO, '25 fu 7000'],
  ])('%s is not %s', (win, claim) => isFalse(`${win} | expect=${claim}`))
})

it.each(['四倍満', 'yonbaiman', '4倍満', '四倍满'])('%s is a counted yakuman', (word) => {
  holds(`value=13 han | expect=${word}`)
  holds(`value=${word} | expect=32,000`)
  isFalse(`value=yakuman | expect=${word}`)
  isFalse(`value=13 han | rules=m-league | expect=${word}`)
})

describe('scores with no tiles', () => {
  const SCORES = 'scores=24000, 31000, 27000, 18000'

  it('have a place as they stand', () => {
    holds(`${SCORES} | expect=1st`)
    isFalse(`${SCORES} | seat=W | expect=1st`)
    expect(page([`${SCORES} | id=a`, '@a | seat=N | expect=last']).flatMap(codes)).toEqual([])
  })

  it('show the standings, with no changes', () => {
    expect(inline(`${SCORES} | seat=W | show=placement`)).toBe('2nd (27,000)')
    expect(tables(SCORES)[0][0]).toEqual(['1st', 'South', '31,000'])
    expect(json(SCORES).placement).toEqual({ scores: [24000, 31000, 27000, 18000], place: 1 })
  })

  it('make no win of a bare tsumo', () => {
    expect(codes(evaluate(`${SCORES} | tsumo | expect=1st`))).toEqual(['view-misfit'])
  })
})

describe('a count of upgrades', () => {
  // 2p and 6p each make a two-sided shape.
  const KANCHAN = '35p | show=upgrades'
  const FLOATING = '13p | seen=4p | show=upgrades'

  it('is claimed in kinds, tiles or both', () => {
    for (const claim of ['1 kind 3 tiles', '3 tiles', '1種3枚']) holds(`${FLOATING} | upgrades=${claim}`)
    for (const claim of ['1 kind 4 tiles', '2 kinds']) isFalse(`${FLOATING} | upgrades=${claim}`)
  })

  it('is offered and corrected', () => {
    expect(suggestClaims(evaluate(KANCHAN))).toEqual(['upgrades=26p', 'upgrades=2 kinds 8 tiles'])
    expect(applyFix(evaluate(`${KANCHAN} | upgrades=9 tiles`))).toBe(`${KANCHAN} | upgrades=2 kinds, 8 tiles`)
  })
})

describe('the last hand', () => {
  const BEHIND = 'show=needs | round=S4 | scores=33000, 26000, 21000, 20000'
  const CLOSE = 'show=needs | round=S4 | scores=24000, 27000, 26000, 23000'

  it.each([
    'needs=3,900 from E',
    'needs=1,200/2,300 by tsumo, 3,900 from East, 7,700 from W, N',
    'needs=tsumo: 4,700, ron from West or North: 7,700',
    'needs=at least 3 han 30 fu off the dealer',
    'needs=東家から3900、1200・2300ツモ',
    'from=W | needs=7700',
    'from=E | expect=3 han 30 fu 3,900',
    'tsumo | expect=1,200/2,300',
    'expect=1,200/2,300 tsumo',
    'place=2 | needs=any win',
    'seat=N | needs=haneman by tsumo, 7700 from E',
  ])('%s holds', (claim) => holds(`${BEHIND} | ${claim}`))

  it.each([
    'needs=3,900',
    'needs=3,900 by ron',
    'needs=5,200 from E',
    'needs=mangan from W',
    'needs=2 han 30 fu from E',
    'needs=3 han 60 fu from E',
    'needs=any win',
    'needs=out of reach from W',
    'from=W | expect=3,900',
    'from=E | expect=3,900, 1st',
  ])('%s is false', (claim) => isFalse(`${BEHIND} | ${claim}`))

  it.each([
    [`${BEHIND} | needs=3900 from S`, 'nothing-to-check'],
    [`${BEHIND} | needs=tsumo`, 'unreadable-claim'],
    [`${BEHIND} | needs=3900 from`, 'unreadable-claim'],
    [`${BEHIND} | needs=furiten from E`, 'unreadable-claim'],
    ['show=none | needs=any win', 'nothing-to-check'],
  ])('%s gives %s', (body, code) => expect(codes(evaluate(body))).toEqual([code]))

  it('is claimed in any view', () => {
    holds('scores=90000, 5000, 3000, 2000 | needs=out of reach from W')
    holds('show=none | scores=5000, 90000, 3000, 2000 | needs=any win')
  })

  it('corrects a claim for the ways that it names', () => {
    expect(applyFix(evaluate(`${BEHIND} | needs=mangan by ron`))).toBe(
      `${BEHIND} | needs=3,900 from E, 7,700 from W or N`,
    )
  })

  it('says when play goes on, and what ends the game', () => {
    expect(json(CLOSE)).toMatchObject({
      needs: { ron: { E: 1000 }, tsumo: 1100 },
      playsOn: 'below-target',
      needsToEnd: { ron: { E: 3200 }, tsumo: 3200 },
    })
    expect(text(CLOSE)).toContain('while nobody has 30,000')
    expect(tables(CLOSE)[0].map((row) => row.at(-1))).toEqual(['any\u00a0win', '800/1,600', 'any\u00a0win', '3,200'])
    expect(inline(CLOSE)).toContain('tsumo: any\u00a0win (800/1,600 to end the game)')
    for (const body of ['show=needs | round=S4 | scores=30000, 36000, 20000, 14000', `${CLOSE} | rules=m-league`])
      expect(text(body)).not.toContain('goes on')
  })

  it('has claims for both, which an editor offers', () => {
    const claims = suggestClaims(evaluate(CLOSE))
    expect(claims).toEqual([
      'needs=any win by tsumo, any win from E or W or N',
      'needs=to end the game: 800/1,600 by tsumo, 3,200 from E or W or N',
    ])
    holds([CLOSE, ...claims, 'needs=3200 from W to end the game, any win from E'].join(' | '))
    isFalse(`${CLOSE} | needs=any win to end the game`)
  })
})

it('draws arrows and labels sideways', () => {
  holds("0123456789x'")
  expect(html("0123456789x'")).toContain('#mjt-9x-side')
})

it("heads a riichi's passed tiles as passed, not as a win declined", () => {
  const shown = text("34678m234p55789s | east-discards=1'z | east-passed=1m | show=tiles | lang=ja")
  expect([shown.includes('通った'), shown.includes('見逃し')]).toEqual([true, false])
})
