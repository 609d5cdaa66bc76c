import { range, score, waits } from '@tilemark/core'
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
