import { chomboPenalty, HandError, nagashiMangan, notenPayments, payment, score, settle } from '@tilemark/core'
import { describe, expect, test } from 'vitest'

describe('payment', () => {
  // Han, fu, a non-dealer's ron, the dealer's ron, and the two shares of a non-dealer's tsumo.
  test.each([
    [1, 30, 1000, 1500, 300, 500],
    [1, 110, 3600, 5300, 900, 1800],
    [2, 40, 2600, 3900, 700, 1300],
    [3, 25, 3200, 4800, 800, 1600],
    [3, 60, 7700, 11600, 2000, 3900],
    [3, 70, 8000, 12000, 2000, 4000, 'mangan'],
    [5, undefined, 8000, 12000, 2000, 4000, 'mangan'],
    [7, 30, 12000, 18000, 3000, 6000, 'haneman'],
    [10, 30, 16000, 24000, 4000, 8000, 'baiman'],
    [11, 30, 24000, 36000, 6000, 12000, 'sanbaiman'],
    [30, 30, 32000, 48000, 8000, 16000, 'yakuman'],
  ])('for %i han %s fu', (han, fu, ron, dealerRon, small, large, limit) => {
    expect(payment({ han, fu })).toEqual({ points: ron, limit })
    expect(payment({ han, fu, dealer: true })).toEqual({ points: dealerRon, limit })
    const tsumo = { han, fu, tsumo: true }
    expect(payment(tsumo)).toEqual({ points: 2 * small + large, limit, fromNonDealer: small, fromDealer: large })
    expect(payment({ ...tsumo, dealer: true })).toEqual({ points: 3 * large, limit, fromNonDealer: large })
  })

  test('follows the rules given', () => {
    expect(payment({ han: 3, fu: 60, rules: 'm-league' })).toEqual({ points: 8000, limit: 'mangan' })
    expect(payment({ yakuman: 2 }).points).toBe(64000)
    expect(payment({ han: 5, tsumo: true, players: 3 }).points).toBe(6000)
    const split = payment({ han: 1, fu: 30, tsumo: true, players: 3, tsumoLoss: false })
    expect(split).toEqual({ points: 1200, fromNonDealer: 500, fromDealer: 700 })
  })

  test.each([
    {},
    { han: 0, fu: 30 },
    { han: 2 },
    { han: 2, fu: 32 },
    { han: 5, daeler: true },
    { han: 5, tsumo: '1m' },
  ])('refuses %j', (options) => expect(() => payment(options)).toThrow(HandError))

  test.each([
    [{ han: 1, fu: 20 }, { tsumo: true }, 'Only pinfu by tsumo has 20 fu'],
    [{ han: 3, fu: 20 }, {}, 'a ron has 30 or more'],
    [{ han: 1, fu: 25 }, {}, 'Only seven pairs has 25 fu'],
    [{ han: 2, fu: 25 }, { tsumo: true }, 'by tsumo that is 3 han'],
    [{ han: 1, fu: 120 }, {}, 'need three kans'],
    [{ han: 6, fu: 33 }, {}, 'a multiple of 10'],
    [{ han: 3, yakuman: 1 }, {}, 'State one'],
    [{ yakuman: 2 }, { rules: 'ema-2016' }, '1 under these rules'],
  ])('refuses %j with %j, as settle does', (value, situation, message) => {
    expect(() => payment({ ...value, ...situation })).toThrow(message)
    expect(() => settle(value, situation)).toThrow(message)
  })

  test.each([
    ['234m567m345p67s88s', '5s', 2000],
    ['99p23s 555z666z777z', '1s', 32000],
    ['19m19p19s1234567z', '1m', 32000],
  ])('takes the han, fu and yakuman of the score of %s', (hand, ron, points) => {
    const { han, fu, yakuman } = score(hand, { ron })
    expect(payment({ han, fu, yakuman }).points).toBe(points)
  })
})

describe("each seat's change", () => {
  const DRAGONS = "99p23s 5'55z 6'66z 7'77z"
  const STACKED = "1122z 5'55z 6'66z 7'77z"
  const KANS = "5s 2'222m 3'333p 4'444s 1'111z"
  const WINDS = "5z 1'11z 2'22z 3'33z 4'44z"
  const RON = { from: 'N', pao: 'W', honba: 2 }

  test.each([
    ['111m567p22678s66z', { ron: '6z', from: 'E', honba: 2, sticks: 1 }, [-2200, 3200, 0, 0]],
    ['111m567p22678s66z', { ron: '6z', from: 'E', honba: 2, players: 3 }, [-2000, 2000, 0]],
    ['111m567p22678s66z', { ron: '6z', from: 'E', honba: 1, honbaPoints: 500 }, [-3100, 3100, 0, 0]],
    ['111m567p22678s66z', { tsumo: '6z', honba: 1, players: 3 }, [-1400, 2200, -800]],
    ['111m567p22678s66z', { ron: '6z' }, undefined],
    [DRAGONS, { ...RON, ron: '1s' }, [0, 32600, -16600, -16000]],
    [DRAGONS, { ...RON, ron: '1s', rules: 'wrc-2025' }, [0, 32600, -16000, -16600]],
    [DRAGONS, { ...RON, ron: '1s', from: 'W' }, [0, 32600, -32600, 0]],
    [DRAGONS, { tsumo: '1s', pao: 'W', honba: 1, players: 3 }, [0, 24200, -24200]],
    [STACKED, { ...RON, ron: '1z' }, [0, 64600, -32600, -32000]],
    [STACKED, { ...RON, ron: '1z', rules: 'm-league' }, [0, 64600, -16600, -48000]],
    [STACKED, { tsumo: '1z', pao: 'W', honba: 1, rules: 'm-league' }, [-16000, 64300, -40300, -8000]],
    [STACKED, { tsumo: '1z', pao: 'W', rules: 'ema-2016' }, [0, 32000, -32000, 0]],
    [WINDS, { tsumo: '5z', pao: 'W', rules: 'mahjong-soul' }, [-16000, 96000, -72000, -8000]],
    [KANS, { tsumo: '5s', pao: 'W' }, [-16000, 32000, -8000, -8000]],
    [KANS, { tsumo: '5s', pao: 'W', rules: 'jpml-a' }, [0, 32000, -32000, 0]],
  ])('for %s with %j', (hand, situation, deltas) => {
    expect(score(hand, situation)).toMatchObject({ outcome: 'win' })
    expect(score(hand, situation).deltas).toEqual(deltas)
  })
})

describe('with no winner', () => {
  test('nagashi mangan is paid as a tsumo, where the rules have it', () => {
    expect(nagashiMangan({ seat: 'W' })).toMatchObject({ points: 8000, deltas: [-4000, -2000, 8000, -2000] })
    expect(nagashiMangan({ dealer: true, rules: 'tenhou-sanma' }).deltas).toEqual([8000, -4000, -4000])
    expect(nagashiMangan({ rules: 'ema-2016' })).toBeUndefined()
  })

  test.each([
    [[], 4, [0, 0, 0, 0]],
    [['S'], 4, [-1000, 3000, -1000, -1000]],
    [['E', 'N'], 4, [1500, -1500, -1500, 1500]],
    [['E', 'S', 'N'], 4, [1000, 1000, -3000, 1000]],
    [['E', 'S', 'W', 'N'], 4, [0, 0, 0, 0]],
    [['W'], 3, [-1000, -1000, 2000]],
    [['E', 'W'], 3, [1000, -2000, 1000]],
  ])('%j tenpai of %i', (tenpai, players, deltas) => {
    expect(notenPayments({ tenpai, players })).toEqual(deltas)
  })

  test('a chombo costs what each ruleset says', () => {
    expect(chomboPenalty({ rules: 'ema-2016' })).toEqual({ points: 20000, deltas: [4000, -8000, 2000, 2000] })
    expect(chomboPenalty({ rules: 'ema-2025', seat: 'E' }).deltas).toEqual([-12000, 4000, 4000, 4000])
    expect(chomboPenalty({ rules: 'wrc-2025' })).toEqual({ points: 30000 })
    expect(chomboPenalty({ rules: 'm-league' })).toEqual({ points: 20000 })
    expect(chomboPenalty()).toEqual({ points: 0 })
  })

  test('a seat that is not at the table is refused', () => {
    expect(() => notenPayments({ tenpai: ['N'], players: 3 })).toThrow('North seat')
    expect(() => notenPayments({ tenpai: 2 })).toThrow('a list of seats')
    expect(() => nagashiMangan({ seat: 'N', players: 3 })).toThrow('North seat')
    expect(() => chomboPenalty({ seat: 'W', dealer: true })).toThrow('East seat')
  })
})
