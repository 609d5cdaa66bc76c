import * as core from '@tilemark/core'
import { describe, expect, test } from 'vitest'

const { TILES, compareTiles, isRed, isTile, kindOf, parseHand, parseTiles, writeTiles } = core

test('tiles sort by suit and rank, with a red five before the plain one', () => {
  expect(writeTiles(TILES.toReversed().sort(compareTiles))).toBe('1234056789m1234056789p1234056789s1234567z')
})

test('only 0m, 0p and 0s are red fives', () => {
  const faces = ['0m', '0p', '0s', '0z', '0x', '5m']
  expect(faces.filter(isRed)).toEqual(['0m', '0p', '0s'])
  expect(faces.map(kindOf)).toEqual(['5m', '5p', '5s', '0z', '0x', '5m'])
  expect([...faces, '8z', '5M', 5].filter(isTile)).toEqual(['0m', '0p', '0s', '5m'])
})

test.each(['123m406p77z', `3'45m1"11s`, '0z55p0z', '9z12x'])('writeTiles undoes parseTiles for %s', (text) => {
  expect(writeTiles(parseTiles(text).tiles)).toBe(text)
})

test('writeTiles refuses what is no face', () => {
  expect(() => writeTiles(['12m'])).toThrow("tile must be a face such as '5m'")
})

describe.each([
  ['structuredClone', structuredClone],
  ['JSON', (hand) => JSON.parse(JSON.stringify(hand))],
])('a hand that went through %s', (_, copy) => {
  const answer = (ask) => {
    try {
      return ask()
    } catch (error) {
      return error.diagnostics
    }
  }
  const CASES = [
    ["340m567p22s66z 7'68s", { ron: '6z', from: 'W' }],
    ["340m567p22s66z 7'68s", { riichi: true }],
    ["123m456p78s22z666'6z", {}],
    ["123m456p78s2z666'6z", { afterCall: true }],
    ['123m456p78s11122z9s', { tsumo: true }],
    ['1123m456p78s1115z7z', { turn: 17 }],
    ['1112m000z 0z05p0z 7"77z', { kan: '1m', eastDiscards: "9m4'p" }],
  ]
  const NAMES =
    `checkHand score shanten ukeire waits tenpai furiten discards widestDiscards acceptance upgrades waitNames
    judgeKan possibleKans safety inferSituation odds`.split(/\s+/)

  test.each(NAMES)('gets the same answers from %s', (name) => {
    for (const [text, situation] of CASES) {
      const hand = parseHand(text, situation)
      for (const rest of [[], [situation]]) {
        expect(answer(() => core[name](copy(hand), ...rest))).toEqual(answer(() => core[name](hand, ...rest)))
      }
    }
  })

  test('plays the same', () => {
    for (const [text, situation] of CASES) {
      const hand = parseHand(text, situation)
      expect(core.play(copy(hand), [], situation)).toEqual(core.play(hand, [], situation))
    }
  })

  test('is refused once its tiles are changed', () => {
    const hand = copy(parseHand('123m456p78s11122z'))
    expect(core.shanten(hand)).toBe(0)
    hand.concealed[0] = '9m'
    expect(() => core.shanten(hand)).toThrow('an unchanged result of parseHand')
  })
})
