import { leastValue, parseHand, range, score, waits, writeTiles } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, NARROW_POOLS, randomWin } from './support/hands.js'
import { forAll } from './support/property.js'

// Pinfu on 1m, and pinfu with sanshoku on 4m.
const HAND = '23m234567p23499s'

describe('range', () => {
  test.each([
    [HAND, {}, [1000, 3900], [1500, 5200]],
    [HAND, { riichi: true }, [2000, 7700], [2700, 8000]],
    [HAND, { riichi: true, rules: 'm-league' }, [2000, 8000], [2700, 8000]],
    [HAND, { dealer: true }, [1500, 5800], [2100, 7800]],
    [HAND, { riichi: true, ippatsu: true, ura: '9s', honba: 2, tsumo: '4m', haitei: true }, [2000, 7700], [2700, 8000]],
    [HAND, { discards: '1m' }, [0, 0], [1500, 5200]],
    [HAND, { seen: '4444m' }, [1000, 3900], [1500, 5200]],
    ["345m567p22s66z 7'68s", {}, [0, 1000], [0, 1100]],
    ['34m234567p23499s', { ron: '0m' }, [1000, 3900], [1500, 5200]],
    ['34m234067p23499s', { draw: '0m' }, [2000, 7700], [2700, 8000]],
    ['234567p2334499s', { rules: 'tenhou-sanma', kita: 1 }, [2000, 3900], [2000, 3900]],
  ])('%s %j', (hand, situation, ron, tsumo) => {
    expect(range(hand, situation)).toMatchObject({ ron, tsumo })
  })

  test.each(['23m234568p23499s', '23m99s', '23m99s000000000z'])('%s has none', (hand) => {
    expect(range(hand)).toBeUndefined()
  })

  test('it is the least and the most that score gives', () => {
    forAll(300, (random) => {
      const { hand, situation } = randomWin(random, random.pick([KINDS, ...NARROW_POOLS]))
      const { seat, round, riichi, doubleRiichi, doraIndicator } = situation
      const lasting = { seat, round, riichi, doubleRiichi, doraIndicator }
      const all = waits(hand, lasting)
      if (all.some(({ left }) => left === 0)) return
      for (const way of ['ron', 'tsumo']) {
        const points = all.map(({ tile }) => score(hand, { ...lasting, [way]: tile }).points ?? 0)
        expect(range(hand, situation)[way]).toEqual([Math.min(...points), Math.max(...points)])
      }
    })
  })
})

describe('leastValue', () => {
  test.each([
    ["00z 2'34m", {}, '1 30 1000', 1100],
    ["00z 7'77z 5'55p", { dora: '5p' }, '4 30 7700', 7900],
    ["00z 2'34m 0'55p", { dealer: true }, '2 30 2900', 3000],
    ["00z 1'11z 2'22z", { round: 'E', seat: 'S' }, '2 30 2000', 2000],
    ["00z 1'23m 4'56m 7'89m 7'77z", {}, '2 30 2000', 2000],
    // 20, and 2 for each pon and for the pair's wait.
    ["00z 2'22m 2'22p 2'22s 8'88s", {}, '4 30 7700', 8000],
    ["00z 9'99m 1'11p 2'22s", {}, '1 30 1000', 1500],
    ['00z 0z11p0z', { riichi: true }, '1 70 2300', 4000],
    ['00z', { riichi: true }, '1 40 1300', 2000],
    ["00z 5'55z 6'66z 7'77z", {}, '0 40 32000', 32000],
    ["00z 7'77z", { players: 3, kita: 2 }, '3 30 3900', 3000],
    ["00z 7'77z 0'55p", { redFives: false }, '1 30 1000', 1100],
    ["45m00z 7'77z", { dora: '4m' }, '2 30 2000', 2000],
  ])('%s %j', (hand, situation, byRon, byTsumo) => {
    const { ron, tsumo } = leastValue(hand, situation)
    expect([`${ron.han} ${ron.fu} ${ron.points}`, tsumo.points]).toEqual([byRon, byTsumo])
  })

  test("another seat has its own wind, riichi and Norths, and not the player's", () => {
    const table = { players: 3, riichi: true, kita: 2, eastMelds: "1'11z", eastKita: 1, westDiscards: "9'p" }
    expect(leastValue(undefined, table, 'E').ron).toMatchObject({
      yaku: { 'seat-wind': 1, 'round-wind': 1, kita: 1 },
      points: 5800,
    })
    expect(leastValue(undefined, table, 'W').ron.yaku).toEqual({ riichi: 1 })
    expect(() => leastValue(undefined, table, 'N')).toThrow('No other player sits at N')
  })

  test('no win with those melds pays less, and some pay just that', () => {
    let exact = 0
    forAll(1000, (random) => {
      const { hand, situation } = randomWin(random, random.pick([KINDS, ...NARROW_POOLS]))
      const { seat, round, riichi, doubleRiichi, doraIndicator } = situation
      const win = score(hand, situation)
      const melds = parseHand(hand).melds.map(({ laid }) => writeTiles(laid))
      if (win.outcome !== 'win' || melds.length === 0) return
      const least = leastValue(['00z', ...melds].join(' '), { seat, round, riichi, doubleRiichi, doraIndicator })
      const { points } = situation.tsumo ? least.tsumo : least.ron
      expect(points).toBeLessThanOrEqual(win.points)
      exact += Number(points === win.points)
    })
    expect(exact).toBeGreaterThan(0)
  })
})
