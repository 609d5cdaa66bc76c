import { HandError, checkHand, parseHand, score, shanten } from '@tilemark/core'
import { describe, expect, test } from 'vitest'

const CLOSED = '345m567p22678s66z'
const OPEN = "345m567p22s66z 7'68s"
const WITH_KAN = '345m567p22s66z 0z99s0z'
const SANMA = '111m567p22678s66z'

const found = (hand, situation) => checkHand(hand, situation).map((one) => `${one.severity} ${one.code} ${one.field}`)

describe('an impossible situation', () => {
  test.each([
    [CLOSED, { ron: '6z', tsumo: '6z' }, 'conflict ron'],
    [CLOSED, { tsumo: '6z', from: 'W' }, 'conflict from'],
    [CLOSED, { tsumo: '6z', houtei: true }, 'conflict houtei'],
    [CLOSED, { tsumo: '6z', chankan: true }, 'conflict chankan'],
    [CLOSED, { tsumo: '6z', renhou: true, rules: 'ema-2016' }, 'conflict renhou'],
    [CLOSED, { ron: '6z', haitei: true }, 'conflict haitei'],
    [CLOSED, { ron: '6z', chiihou: true }, 'conflict chiihou'],
    [CLOSED, { ron: '6z', chankan: true }, 'conflict chankan'],
    ['345m567p2267s666z', { ron: '8s', houtei: true, chankan: true }, 'conflict houtei'],
    [CLOSED, { ron: '6z', houtei: true, wall: 3 }, 'conflict houtei'],
    [CLOSED, { ron: '6z', ippatsu: true }, 'conflict ippatsu'],
    [CLOSED, { ron: '6z', from: 'S' }, 'conflict from'],
    [CLOSED, { ron: '6z', dealer: true, pao: 'E' }, 'conflict pao'],
    [CLOSED, { ron: '6z', dealer: true, seat: 'W' }, 'conflict dealer'],
    [CLOSED, { ron: '6z', kan: '2s' }, 'conflict kan'],
    [CLOSED, { tsumo: '6z', rinshan: true }, 'conflict rinshan'],
    [CLOSED, { tsumo: '6z', tenhou: true }, 'conflict tenhou'],
    [CLOSED, { tsumo: '6z', dealer: true, chiihou: true }, 'conflict chiihou'],
    [CLOSED, { tsumo: '6z', chiihou: true, riichi: true }, 'conflict chiihou'],
    [CLOSED, { tsumo: '6z', chiihou: true, discards: '1m' }, 'conflict chiihou'],
    [WITH_KAN, { tsumo: '6z', chiihou: true }, 'conflict chiihou'],
    [WITH_KAN, { tsumo: '6z', rinshan: true, haitei: true }, 'conflict haitei'],
    [WITH_KAN, { tsumo: '6z', rinshan: true, riichi: true, ippatsu: true }, 'conflict ippatsu'],
    [OPEN, { doubleRiichi: true }, 'conflict doubleRiichi'],
    [WITH_KAN, { tsumo: '9s' }, 'fifth-copy tsumo'],
    [WITH_KAN, { draw: '9s' }, 'fifth-copy draw'],
    [CLOSED, { ron: '6z', doraIndicator: '6z', uraIndicator: '6z', riichi: true }, 'fifth-copy uraIndicator'],
    [CLOSED, { discards: '222222s' }, 'fifth-copy discards'],
    [CLOSED, { passed: '0555p' }, 'fifth-copy passed'],
    [SANMA, { kan: '1m', doraIndicator: '1m' }, 'fifth-copy kan'],
    [SANMA, { players: 3, kita: 4, discards: '4z' }, 'fifth-copy kita'],
    [SANMA, { players: 3, ron: '5m' }, 'not-in-sanma ron'],
    [SANMA, { players: 3, doraIndicator: '8m' }, 'not-in-sanma doraIndicator'],
    [SANMA, { players: 3, seat: 'N' }, 'not-in-sanma seat'],
    [CLOSED, { players: 3 }, 'not-in-sanma undefined'],
    ["111m567p22s66z 7'68s", { players: 3 }, 'not-in-sanma undefined'],
    [CLOSED, { ron: true }, 'wrong-tile-count undefined'],
    [`${CLOSED}6z`, { ron: '6z' }, 'wrong-tile-count undefined'],
    [`${CLOSED}6z`, { kan: '6z', from: 'W' }, 'wrong-tile-count undefined'],
    [`${CLOSED}6z`, { draw: '1m' }, 'wrong-tile-count undefined'],
    ['22s66z', { ron: '6z' }, 'wrong-tile-count undefined'],
    ['000000000z22s66z', { ron: '6z' }, 'face-down-tiles undefined'],
  ])('%s with %j is %s', (hand, situation, expected) => {
    expect(found(hand, situation)).toEqual([`error ${expected}`])
    expect(score(hand, situation)).toEqual({ outcome: 'impossible', diagnostics: checkHand(hand, situation) })
    expect(() => shanten(hand, situation)).toThrow(HandError)
  })

  test('has all of its mistakes reported at once', () => {
    expect(found(OPEN, { ron: '6z', riichi: true, haitei: true, discards: '66z' })).toHaveLength(3)
  })
})

describe("a caller's mistake", () => {
  test.each([
    [{ riichi: 'yes' }, 'riichi must be true or false, not “yes”.'],
    [{ seat: 'X' }, 'seat must be E, S, W or N, not “X”.'],
    [{ round: 1 }, 'round must be E, S, W or N, not 1.'],
    [{ honba: 1.5 }, 'honba must be a whole number from 0 to 999, not 1.5.'],
    [{ kans: 5 }, 'kans must be a whole number from 0 to 4, not 5.'],
    [{ ron: '26s' }, 'ron must be one tile, such as 2s, not “26s”.'],
    [{ ron: '8z' }, 'ron must be one tile, such as 2s, not “8z”.'],
    [{ dora: ['1m'] }, 'dora must be tiles, such as 4m9p, not this list.'],
    [{ dora: '12' }, 'Add m, p, s or z after “12”.'],
    [{ doubleWindFu: 3 }, 'doubleWindFu must be 2 or 4, not 3.'],
    [{ rules: 'constructor' }, expect.stringContaining('rules must be one of tenhou, mahjong-soul')],
    [{ 'dora-indicator': '1m' }, 'There is no field “dora-indicator”. Write doraIndicator.'],
    [{ kiriagi: true }, 'There is no field “kiriagi”.'],
    [{ toString: true }, 'There is no field “toString”.'],
  ])('%j is reported at its field', (situation, message) => {
    expect(checkHand(CLOSED, situation)).toMatchObject([
      { severity: 'error', field: Object.keys(situation)[0], message },
    ])
  })

  test.each([[undefined], [null], [5], [{}], [['1m']], [{ ...parseHand(CLOSED), melds: undefined }]])(
    '%j is not a hand',
    (hand) => {
      expect(score(hand, { ron: '1m' }).outcome).toBe('impossible')
    },
  )

  test('a score needs a winning tile', () => {
    expect(score(CLOSED).diagnostics).toMatchObject([{ code: 'no-winning-tile' }])
    expect(score(CLOSED, 'ron').diagnostics).toMatchObject([{ field: 'situation' }])
  })

  test('fields that say nothing are no mistake', () => {
    expect(checkHand(OPEN, { ron: '6z', tsumo: false, riichi: false, from: undefined, ura: '', kita: 0 })).toEqual([])
  })

  test.each(['W', 'w', 'West', '3z', '西'])('%s is the West seat', (seat) => {
    expect(score(CLOSED, { ron: '6z', seat, from: 'N' }).deltas).toEqual([0, 0, 1300, -1300])
  })
})

describe('a warning', () => {
  test.each([
    [CLOSED, { riichi: true, ippatsu: true, rules: 'jpml-a' }, 'not-in-rules ippatsu'],
    [CLOSED, { riichi: true, uraIndicator: '1m', rules: 'jpml-a' }, 'not-in-rules uraIndicator'],
    [WITH_KAN, { doraIndicator: '12m', rules: 'jpml-a' }, 'not-in-rules doraIndicator'],
    [CLOSED, { ron: '6z', renhou: true }, 'not-in-rules renhou'],
    [CLOSED, { kita: 1 }, 'not-in-rules kita'],
    [CLOSED, { ron: '0s', rules: 'ema-2025' }, 'not-in-rules ron'],
    ['340m567p22678s66z', { redFives: false }, 'not-in-rules undefined'],
    [CLOSED, { ura: '1m' }, 'ura-without-riichi ura'],
    [CLOSED, { ron: '6z', pao: 'W' }, 'not-in-rules pao'],
  ])('%s with %j is %s', (hand, situation, expected) => {
    expect(found(hand, situation)).toEqual([`warning ${expected}`])
  })

  test('points at the red five', () => {
    expect(checkHand("345m22678s66z 4'06p", { redFives: false })[0].span).toEqual({ start: 16, end: 17 })
  })
})
