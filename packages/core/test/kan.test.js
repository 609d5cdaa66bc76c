import { judgeKan, possibleKans } from '@tilemark/core'
import { describe, expect, test } from 'vitest'

const TRIPLET = '999m345p22678s66z'
const FOUR = '9999m345p22678s6z'
const PON = "345p22678s66z 9'99m"
const THREE_KANS = "999m1z 2'222p 3'333p 0z44s0z"

describe('judgeKan', () => {
  test.each([
    [TRIPLET, {}, 'closed-kan'],
    [TRIPLET, { wall: 1, kans: 3 }, 'closed-kan'],
    [TRIPLET, { from: 'N' }, 'open-kan'],
    [TRIPLET, { riichi: true }, 'closed-kan'],
    [`9m${TRIPLET}`, { riichi: true }, 'closed-kan'],
    [FOUR, {}, 'closed-kan'],
    [FOUR, { draw: '1z' }, 'closed-kan'],
    [PON, {}, 'added-kan'],
    [`9m${PON}`, {}, 'added-kan'],
    [THREE_KANS, {}, 'closed-kan'],
    [TRIPLET, { draw: '1z' }, 'closed-kan', 'no-tiles'],
    [`1z${TRIPLET}`, {}, 'closed-kan', 'no-tiles'],
    [TRIPLET, { kan: '2s', wall: 0 }, 'closed-kan', 'no-tiles'],
    [PON, { from: 'N' }, 'open-kan', 'no-tiles'],
    [PON, { draw: '1z' }, 'added-kan', 'no-tiles'],
    [THREE_KANS, { kan: '4s' }, 'closed-kan', 'no-tiles'],
    [TRIPLET, { wall: 0, kans: 4 }, 'closed-kan', 'last-tile'],
    [TRIPLET, { from: 'N', houtei: true }, 'open-kan', 'last-tile'],
    [THREE_KANS, { kans: 4 }, 'closed-kan', 'fifth-kan'],
    [`9m${PON}`, { afterCall: true }, 'added-kan', 'after-call'],
    [TRIPLET, { from: 'N', riichi: true }, 'open-kan', 'in-riichi'],
    ['789999m345p2267s', { riichi: true, draw: '1z' }, 'closed-kan', 'not-drawn-tile'],
    ['789999m345p2267s1z', { riichi: true, draw: '1z' }, 'closed-kan', 'not-drawn-tile'],
    ['789999m345p2267s', { riichi: true }, 'closed-kan', 'not-drawn-tile'],
  ])('%s with %j', (hand, situation, type, reason) => {
    const verdict = judgeKan(hand, { kan: '9m', ...situation })
    expect([verdict.type, verdict.legal, verdict.reason]).toEqual([type, !reason, reason])
  })

  const split = ({ groups }) => groups.map(({ tiles }) => tiles.map(([digit]) => digit).join(''))

  test('shows the wait that is lost', () => {
    const verdict = judgeKan('123m456p6667s777z', { riichi: true, kan: '6s' })
    expect(verdict).toMatchObject({ reason: 'changes-waits', waitsBefore: ['5s', '7s', '8s'], waitsAfter: ['7s'] })
    expect([verdict.lostReading.tile, split(verdict.lostReading)]).toEqual(['5s', ['123', '456', '567', '66', '777']])
  })

  test('shows the reading that is lost, where that matters', () => {
    const ask = (rules) => judgeKan('555666777s11p89m', { riichi: true, kan: '6s', rules })
    expect([ask('tenhou').legal, ask('mahjong-soul').legal]).toEqual([true, true])
    expect(ask('wrc-2025')).toMatchObject({ reason: 'changes-reading', waitsAfter: ['7m'] })
    expect(split(ask('wrc-2025').lostReading)).toEqual(['789', '11', '567', '567', '567'])
  })

  test('shows the yaku that is lost, where that matters', () => {
    const ask = (rules) => judgeKan('1112345667999s', { riichi: true, kan: '9s', rules })
    expect(ask('m-league').legal).toBe(true)
    expect(ask('jpml-a')).toMatchObject({ reason: 'loses-yaku', lostYaku: { tile: '8s', yaku: ['chuuren'] } })
    expect(judgeKan(TRIPLET, { riichi: true, kan: '9m', rules: 'jpml-a' }).legal).toBe(true)
  })

  test('counts a wait on a fifth copy where the rules do', () => {
    const ask = (fifthCopyInKan) => judgeKan('123m456p6678999s', { riichi: true, kan: '9s', fifthCopyInKan })
    expect([ask(false).reason, ask(true).reason]).toEqual(['changes-waits', undefined])
  })

  test.each([
    ['tenhou', 'not-offered'],
    ['ema-2016', 'chombo-if-shown'],
    ['m-league', 'chombo-when-found'],
  ])('under %s an illegal kan in riichi is %s', (rules, consequence) => {
    expect(judgeKan('123m456p6667s777z', { riichi: true, kan: '6s', rules }).consequence).toBe(consequence)
    expect(judgeKan('123m456p6667s777z', { riichi: true, kan: '7z', rules })).not.toHaveProperty('consequence')
  })

  test.each([
    [PON, {}, 'anyone'],
    [TRIPLET, {}, 'nobody'],
    [TRIPLET, { rules: 'mahjong-soul' }, 'kokushi'],
    [TRIPLET, { rules: 'mahjong-soul', from: 'N' }, 'nobody'],
    ['888m345p22678s66z', { rules: 'mahjong-soul', kan: '8m' }, 'nobody'],
  ])('%s with %j may be robbed by %s', (hand, situation, robbedBy) => {
    expect(judgeKan(hand, { kan: '9m', ...situation }).robbedBy).toBe(robbedBy)
  })

  test('needs a kan to judge', () => {
    expect(() => judgeKan(TRIPLET, {})).toThrow('Name the tile')
  })
})

describe('possibleKans', () => {
  const HAND = "111m2222p344s 6'66z"

  test.each([
    [HAND, {}, ['closed-kan 1m', 'closed-kan 2p', 'added-kan 6z']],
    [HAND, { draw: '6z' }, ['closed-kan 2p', 'added-kan 6z']],
    [HAND, { from: 'W' }, ['open-kan 1m']],
    [HAND, { doraIndicator: '1m6z' }, ['closed-kan 2p']],
    [HAND, { from: 'W', discards: '1m' }, []],
    [`9s${HAND}`, {}, ['closed-kan 2p']],
    ['123m456p6667s777z', { riichi: true }, ['closed-kan 6s changes-waits', 'closed-kan 7z']],
  ])('of %s with %j', (hand, situation, expected) => {
    const listed = possibleKans(hand, situation).map(({ type, tile, reason }) =>
      `${type} ${tile} ${reason ?? ''}`.trim(),
    )
    expect(listed).toEqual(expected)
  })
})
