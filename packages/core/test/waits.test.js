import { HandError, discards, furiten, parseHand, shanten, tenpai, ukeire, waits } from '@tilemark/core'
import { describe, expect, test } from 'vitest'

const shown = (list) => list.map(({ tile, left, shapes = [] }) => [tile, left, ...shapes].join(' '))

describe('shanten', () => {
  test.each([
    ['123m456p789s11122z', -1],
    ['1199m2288p3377s1z', 0],
    ['1111m2288p3377s1z', 2],
    ['19m19p159s123456z', 1],
    ['147m258p369s1234z', 6],
    ['123m567p789s4444z', 1],
    ['59p', 0],
    ['1379m', 1],
    ['00000000000z19s', 1],
    ['00000000000z123s', -1],
  ])('of %s is %i', (hand, expected) => {
    expect([shanten(hand), shanten(parseHand(hand))]).toEqual([expected, expected])
  })

  test('counts a drawn tile, and not a winning one', () => {
    expect(shanten('123m456p789s1112z', { draw: '2z' })).toBe(-1)
    expect(shanten('123m456p789s1112z', { tsumo: '2z' })).toBe(0)
    expect(shanten('123m456p789s11122z', { tsumo: true })).toBe(0)
  })
})

describe('waits', () => {
  test.each([
    ['123m456p78s11122z', ['6s 4 ryanmen', '9s 4 ryanmen']],
    ['123m456p89s11122z', ['7s 4 penchan']],
    ['12345m456p11122z', ['3m 3 ryanmen penchan', '6m 4 ryanmen']],
    ['7778p', ['6p 4 ryanmen', '8p 3 tanki', '9p 4 ryanmen']],
    ['000000000z33m66z', ['3m 2 shanpon', '6z 2 shanpon']],
    ['00000000000z46s', ['5s 4 kanchan']],
    ['1199m2288p3377s1z', ['1z 3 tanki']],
    ['199m19p19s123457z', ['6z 4 kokushi']],
    ["123m456p46s11z 5'55s", ['5s 1 kanchan']],
    ['123m456p79s11123z', []],
  ])('of %s', (hand, expected) => {
    expect(shown(waits(hand))).toEqual(expected)
  })

  test('count every tile in sight, and stay waits when none is left', () => {
    const situation = { doraIndicator: '6s', discards: '99s', passed: '99s', ron: '6s' }
    expect(shown(waits('123m456p78s11122z', situation))).toEqual(['6s 3 ryanmen', '9s 0 ryanmen'])
    expect(shown(ukeire('123m456p78s11122z', situation))).toEqual(['6s 3', '9s 0'])
  })

  test('never include a fifth copy, though some rules call the hand tenpai at a draw', () => {
    const inMeld = "123m456p46s11z 5'555s"
    expect([shanten(inMeld), waits(inMeld)]).toEqual([1, []])
    expect([tenpai(inMeld), tenpai(inMeld, { rules: 'ema-2016' })]).toEqual([true, false])
    expect(tenpai('123m567p789s4444z')).toBe(false)
    expect(tenpai('123m456p78s11122z', { rules: 'ema-2016' })).toBe(true)
  })

  test('leave out the tiles that three players lack', () => {
    const hand = '1m123456789p1s11z'
    expect(shown(ukeire(hand))).toContain('2m 4')
    expect(shown(ukeire(hand, { players: 3 }))).toEqual(['1m 3', '1s 3', '2s 4', '3s 4', '1z 2'])
  })

  test('are not asked of a hand that must discard', () => {
    for (const ask of [waits, ukeire, furiten, tenpai]) {
      expect(() => ask(parseHand('123m456p789s11122z'))).toThrow(HandError)
    }
  })
})

describe('discards', () => {
  test('come best first, and count the discard as seen', () => {
    const options = discards('123m456p778s11122z')
    expect(options.slice(0, 2).map(({ tile, shanten, left }) => [tile, shanten, left])).toEqual([
      ['7s', 0, 8],
      ['8s', 0, 4],
    ])
    expect(options[2].shanten).toBe(1)
    expect(discards('123m456p78s11122z', { draw: '7s' })).toEqual(options)
  })

  test('name a red five only when there is no plain one', () => {
    expect(
      discards('05m0p1z', { draw: '0s' })
        .map(({ tile }) => tile)
        .sort(),
    ).toEqual(['0p', '0s', '1z', '5m'])
  })

  test('need a tile to spare', () => {
    expect(() => discards('123m456p78s11122z')).toThrow('A discard needs one more')
  })
})

describe('furiten', () => {
  test.each([
    [{ discards: '1z8s', passed: '4m' }, undefined],
    [{ discards: '8022m' }, { kind: 'discard', tiles: ['2m', '5m', '8m'] }],
    [{ passed: '8m' }, { kind: 'temporary', tiles: ['8m'] }],
    [
      { passed: '8m', doubleRiichi: true },
      { kind: 'riichi', tiles: ['8m'] },
    ],
    [
      { passed: '8m', discards: '2m', ron: '5m' },
      { kind: 'discard', tiles: ['2m'] },
    ],
  ])('with %j', (situation, expected) => {
    expect(furiten('34567m999p123s44z', situation)).toEqual(expected)
  })
})
