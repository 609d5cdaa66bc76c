import { checkSituation, score, settle } from '@tilemark/core'
import { expect, test } from 'vitest'
import { randomWin } from './support/hands.js'
import { forAll } from './support/property.js'

test.each([
  [
    { han: 3, fu: 30 },
    { from: 'N', honba: 2, sticks: 1 },
    { points: 3900, total: 5500, deltas: [0, 5500, 0, -4500] },
  ],
  [{ han: 2, fu: 20 }, { tsumo: true }, { points: 1500, fromDealer: 700, deltas: [-700, 1500, -400, -400] }],
  [{ han: 5 }, { dealer: true }, { points: 12000, limit: 'mangan' }],
  [{ han: 4, fu: 30 }, { rules: 'm-league' }, { points: 8000 }],
  [{ han: 13 }, { rules: 'ema-2025' }, { limit: 'sanbaiman' }],
  [{ limit: 'mangan' }, { tsumo: true, rules: 'tenhou-sanma' }, { deltas: [-4000, 6000, -2000] }],
  [{ limit: 'yakuman' }, { from: 'E', pao: 'W' }, { yakuman: 1, deltas: [-16000, 32000, -16000, 0] }],
  [{ yakuman: 2 }, {}, { points: 64000 }],
  [{ limit: 'haneman' }, { pao: 'W' }, { diagnostics: [{ code: 'not-in-rules' }] }],
])('%j in %j', (value, situation, expected) => {
  expect(settle(value, situation)).toMatchObject(expected)
})

test.each([
  [{ han: 1, fu: 20 }, { tsumo: true }, 'No tsumo has 1 han 20 fu'],
  [{ han: 1, fu: 25 }, {}, 'seven pairs'],
  [{ han: 6, fu: 20 }, {}, 'a ron has 30 or more'],
  [{ han: 2, fu: 25 }, { tsumo: true }, 'by tsumo that is 3 han'],
  [{ han: 1, fu: 120 }, {}, 'three kans'],
  [{ han: 3 }, {}, 'depend on the fu'],
  [{ fu: 30 }, {}, 'han must be'],
  [{ han: 6, fu: 35 }, {}, 'fu must be'],
  [{ han: 5, limit: 'mangan' }, {}, 'State one'],
  [{ limit: 'big' }, {}, 'limit must be'],
  [{ yakuman: 2 }, { rules: 'ema-2016' }, 'must be 1 under these rules'],
  [{ han: 5, tsumo: true }, {}, 'no field'],
  [{ han: 5 }, { from: 'S' }, 'another seat'],
  [{ han: 5 }, { from: 'E', tsumo: true }, 'cannot go with'],
  [undefined, {}, 'value must be'],
])('%j in %j is refused', (value, situation, message) => {
  expect(() => settle(value, situation)).toThrow(message)
})

test('the value of any real win settles as that win does', () => {
  let wins = 0
  forAll(600, (random) => {
    const { hand, situation } = randomWin(random)
    const { outcome, han, fu, yakuman, points, total, deltas } = score(hand, situation)
    if (outcome !== 'win' || yakuman) return
    wins++
    const { seat, from, honba, sticks } = situation
    expect(settle({ han, fu }, { seat, from, honba, sticks, tsumo: !from })).toMatchObject({ points, total, deltas })
  })
  expect(wins).toBeGreaterThan(200)
})

test('a situation is checked without a hand', () => {
  expect(checkSituation({ seen: '1111m', turn: 7 })).toEqual([])
  expect(checkSituation({ seen: '1111m', doraIndicator: '1m' })).toMatchObject([{ code: 'fifth-copy', field: 'seen' }])
  expect(checkSituation({ turn: 0 })).toMatchObject([{ code: 'bad-value', field: 'turn' }])
})
