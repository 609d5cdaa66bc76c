import { YAKU, doraTiles, score } from '@tilemark/core'
import { describe, expect, test } from 'vitest'

const PLAIN = '345m567p22678s33z'

// One hand for each yaku, won by ron in the South seat of the East round unless it says otherwise.
const EXAMPLES = [
  [PLAIN, { ron: '3z', riichi: true, ippatsu: true }, { riichi: 1, ippatsu: 1 }],
  [PLAIN, { ron: '3z', riichi: true, doubleRiichi: true }, { 'double-riichi': 2 }],
  [PLAIN, { tsumo: '3z', haitei: true }, { 'menzen-tsumo': 1, haitei: 1 }],
  [PLAIN, { ron: '3z', houtei: true }, { houtei: 1 }],
  [PLAIN, { ron: '3z', seat: 'W' }, { 'seat-wind': 1 }],
  [PLAIN, { ron: '3z', seat: 'W', round: 'W' }, { 'seat-wind': 1, 'round-wind': 1 }],
  [PLAIN, { ron: '3z', renhou: true, rules: 'wrc-2025', dora: '3z' }, { renhou: 5 }],
  [PLAIN, { tsumo: '3z', dealer: true, tenhou: true }, { tenhou: 1 }],
  [PLAIN, { tsumo: '3z', chiihou: true }, { chiihou: 1 }],
  ['123m567p2267999s', { ron: '8s', chankan: true }, { chankan: 1 }],
  ["123m567p2267s 9'999s", { tsumo: '8s', rinshan: true }, { rinshan: 1 }],
  ['334455m567p2267s', { ron: '8s' }, { pinfu: 1, tanyao: 1, iipeikou: 1 }],
  ['123m45p555666z77z', { ron: '6p' }, { haku: 1, hatsu: 1, shousangen: 2 }],
  ["123m789p1s999s 7'77z", { ron: '1s' }, { chun: 1, chanta: 1 }],
  ['1144m2277p3388s4z', { ron: '4z' }, { chiitoitsu: 2 }],
  ['12345679p333s44z', { ron: '8p' }, { ittsu: 2 }],
  ["789m789p1199s 7'89s", { ron: '1s' }, { sanshoku: 1, junchan: 2 }],
  ["444m444p444s1z 7'89s", { ron: '1z' }, { 'sanshoku-doukou': 2, sanankou: 2 }],
  ["999m3z 1'111m 9'999p 1\"11s", { ron: '3z' }, { sankantsu: 2, toitoi: 2, honroutou: 2 }],
  ['112233667788s4z', { ron: '4z' }, { ryanpeikou: 3, honitsu: 3 }],
  ["1113456788m 7'89m", { ron: '2m' }, { chinitsu: 5 }],
  ['119m19p19s123456z', { ron: '7z' }, { kokushi: 1 }],
  ['19m19p19s1234567z', { ron: '1p' }, { 'kokushi-13': 1 }],
  ['222m444p66688s33z', { tsumo: '3z' }, { suuankou: 1 }],
  ['222m444p666888s3z', { ron: '3z' }, { 'suuankou-tanki': 1 }],
  ['34m99p555666777z', { ron: '2m' }, { daisangen: 1 }],
  ['34m11122233344z', { ron: '2m' }, { shousuushii: 1 }],
  ["1112223335z 4'44z", { ron: '5z' }, { daisuushii: 1, tsuuiisou: 1 }],
  ['2233444666888s', { ron: '4s', rules: 'ema-2016' }, { ryuuiisou: 1 }],
  ["111999m111p9s 9'99p", { ron: '9s' }, { chinroutou: 1 }],
  ['1112245678999p', { ron: '3p' }, { chuuren: 1 }],
  ['1112345678999p', { ron: '3p' }, { 'junsei-chuuren': 1 }],
  ['5s 2\'222m 0z33p0z 4"44s 0110z', { ron: '5s' }, { suukantsu: 1 }],
]

describe('yaku', () => {
  test.each(EXAMPLES)('%s with %j has %j', (hand, situation, yaku) => {
    expect(Object.entries(score(hand, situation).yaku)).toEqual(Object.entries(yaku))
  })

  test('YAKU lists each of them once, with its values', () => {
    const ids = new Set(EXAMPLES.flatMap(([, , yaku]) => Object.keys(yaku)))
    expect(YAKU.map(({ id }) => id).sort()).toEqual([...ids].sort())
    expect(YAKU).toContainEqual({ id: 'chinitsu', closed: 6, open: 5, yakuman: false })
    expect(YAKU).toContainEqual({ id: 'kokushi-13', closed: 1, open: null, yakuman: true })
  })
})

describe('the outcome', () => {
  test.each([
    [{ ron: '3z' }, 'no-yaku'],
    [{ ron: '3z', dora: '3z' }, 'no-yaku'],
    [{ ron: '4z', riichi: true }, 'incomplete'],
    [{ ron: '3z', discards: '2s' }, 'furiten'],
    [{ tsumo: '3z', discards: '2s' }, 'win'],
  ])('with %j is %s', (situation, outcome) => {
    expect(score(PLAIN, situation).outcome).toBe(outcome)
  })

  test('of a bare ron is that of the last concealed tile', () => {
    expect(score("22s66z345m6z 7'89s 1'23p", { ron: true })).toEqual(score("345m22s66z 7'89s 1'23p", { ron: '6z' }))
  })
})

describe('fu', () => {
  const itemsOf = (hand, situation) => {
    const { fuItems, fu } = score(hand, situation)
    return [...fuItems.map(({ reason, fu, group }) => [reason, group?.tiles[0], fu].filter(Boolean).join(' ')), fu]
  }

  test.each([
    ['234m234p2388s789s', { ron: '4s' }, ['base 20', 'closed-ron 10', 30]],
    ['234m234p2388s789s', { tsumo: '4s' }, ['base 20', 20]],
    ["234m234p2388s 7'89s", { ron: '4s' }, ['base 20', 'open-pinfu 2', 30]],
    ["234m234p2388s 7'89s", { tsumo: '4s' }, ['base 20', 'tsumo 2', 30]],
    ['1144m2277p3388s7z', { tsumo: '7z' }, ['seven-pairs 25', 25]],
    ['345m567p22678s66z', { ron: '6z' }, ['base 20', 'closed-ron 10', 'set 6z 4', 40]],
    ['345m567p22678s66z', { tsumo: '6z' }, ['base 20', 'set 6z 8', 'tsumo 2', 30]],
    [
      "12m333p55z 4'444s 0770z",
      { ron: '3m' },
      ['base 20', 'set 3p 4', 'pair 5z 2', 'set 4s 8', 'set 7z 32', 'wait 2', 70],
    ],
  ])('of %s with %j', (hand, situation, expected) => {
    expect(itemsOf(hand, situation)).toEqual(expected)
  })
})

describe('the best reading', () => {
  test('is two-sided for pinfu, and an edge wait when fu are worth more', () => {
    expect(score('12345m456p678s99s', { ron: '3m' })).toMatchObject({ wait: 'ryanmen', han: 1, fu: 30 })
    expect(score('12345m999p678s99s', { tsumo: '3m' })).toMatchObject({ wait: 'penchan', fu: 40 })
  })

  test('is given group by group', () => {
    expect(score("22s66z345m 7'89s 0z11p0z", { ron: '6z' }).groups).toEqual([
      { type: 'run', tiles: ['3m', '4m', '5m'], open: false },
      { type: 'pair', tiles: ['2s', '2s'], open: false },
      { type: 'triplet', tiles: ['6z', '6z', '6z'], open: true },
      { type: 'run', tiles: ['7s', '8s', '9s'], open: true },
      { type: 'quad', tiles: ['1p', '1p', '1p', '1p'], open: false },
    ])
  })
})

describe('bonus tiles', () => {
  test('follow their indicators round each suit', () => {
    expect(doraTiles({ dora: '0s', doraIndicator: '9p0m47z' }).dora).toEqual(['5s', '1p', '6m', '1z', '5z'])
    expect(doraTiles({ doraIndicator: '19m', rules: 'tenhou-sanma' }).dora).toEqual(['9m', '1m'])
  })

  test('are in force only as the rules say', () => {
    const stated = { doraIndicator: '12p', uraIndicator: '34s' }
    expect(doraTiles(stated)).toEqual({ dora: ['2p', '3p'], ura: [] })
    expect(doraTiles({ ...stated, riichi: true })).toEqual({ dora: ['2p', '3p'], ura: ['4s', '5s'] })
    expect(doraTiles({ ...stated, riichi: true, rules: 'jpml-a' })).toEqual({ dora: ['2p'], ura: [] })
  })

  test('count Norths set aside again when North is a bonus tile', () => {
    const situation = { tsumo: '3z', rinshan: true, riichi: true, kita: 3, dora: '4z', ura: '4z', players: 3 }
    expect(score('111m067p22678s33z', situation).yaku).toEqual({
      ...{ riichi: 1, 'menzen-tsumo': 1, rinshan: 1 },
      ...{ dora: 3, 'aka-dora': 1, 'ura-dora': 3, kita: 3 },
    })
  })
})

describe('rule variants', () => {
  const FIRST_DRAW = { tsumo: '5z', chiihou: true }
  const BIG = ['1122334455667s', { ron: '7s', riichi: true, dora: '12s' }] // 15 han

  test.each([
    ['openTanyao', false, "345m567p2267s 8'88m", { ron: '8s' }, 1000, undefined],
    ['redFives', false, '340m567p22678s66z', { ron: '6z' }, 2600, 1300],
    ['allowIppatsu', false, PLAIN, { ron: '3z', riichi: true, ippatsu: true }, 2600, 1300],
    ['uraDora', false, PLAIN, { ron: '3z', riichi: true, ura: '3m' }, 2600, 1300],
    ['kanDora', false, PLAIN, { ron: '3z', riichi: true, dora: '34m' }, 5200, 2600],
    ['doubleWindFu', 2, '111m567p34678s22z', { ron: '2s', riichi: true, round: 'S' }, 1600, 1300],
    ['rinshanFu', false, "123m567p2268s 4'444m", { tsumo: '7s', rinshan: true }, 1500, 1100],
    ['kiriage', true, '334455m567p2267s', { ron: '8s', riichi: true }, 7700, 8000],
    ['countedYakuman', false, ...BIG, 32000, 24000],
    ['stackedYakuman', false, '1112223334445z', FIRST_DRAW, 128000, 32000],
    ['maxYakuman', 3, '1112223334445z', FIRST_DRAW, 128000, 96000],
    ['doubleYakuman', true, '1112223334445z', FIRST_DRAW, 128000, 192000],
    ['renhouValue', 'mangan', PLAIN, { ron: '3z', renhou: true }, undefined, 8000],
    ['renhouValue', 'mangan', '1122334455667s', { ron: '7s', renhou: true }, 16000, 16000],
    ['renhouValue', 'yakuman', PLAIN, { ron: '3z', renhou: true }, undefined, 32000],
    ['ryuuiisouNeedsHatsu', true, "2223344s 6'66s 8'88s", { ron: '2s' }, 32000, 12000],
  ])('%s: %j changes %s with %j', (field, value, hand, situation, onTenhou, changed) => {
    expect(score(hand, situation).points).toBe(onTenhou)
    expect(score(hand, { ...situation, [field]: value }).points).toBe(changed)
  })
})
