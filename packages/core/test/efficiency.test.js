import { HandError, SHAPE_NAMES, acceptance, shape, upgrades, waitNames, widestDiscards } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, deal, kindOf, nameOf, write } from './support/hands.js'
import { forAll } from './support/property.js'
import { slowAcceptance, slowShapeDistance, slowSetAndPair, slowSets, slowUpgrades, without } from './support/slow.js'

const textOf = (kinds) => write(kinds.map(nameOf))
const tilesOf = (rows) => write(rows.map(({ tile }) => tile))
const brief = (found) => found.map(({ tile, discards }) => [kindOf(tile), discards.map(({ tiles }) => tiles)])

describe('acceptance', () => {
  test('counts the copies that are not on show, and the kinds that have one', () => {
    const found = acceptance('123m456p78s11122z', { seen: '6666s', doraIndicator: '9s' })
    expect(found).toMatchObject({ shanten: 0, kinds: 1, tiles: 3 })
    expect(found.improving).toEqual([
      { tile: '6s', left: 0 },
      { tile: '9s', left: 3 },
    ])
  })

  test('refuses a fifth copy among the seen tiles, and a hand that has yet to discard', () => {
    expect(() => acceptance('123m456p78s11122z', { seen: '11z' })).toThrow('five of 1z')
    expect(() => acceptance('123m456p78s11122z', { draw: '1m' })).toThrow('Cut one first')
    expect(() => acceptance('1123m456p78s11122z')).toThrow(HandError)
  })

  test('the widest discards are all of those that tie', () => {
    expect(tilesOf(widestDiscards('123m456p357s11122z'))).toBe('37s')
    expect(tilesOf(widestDiscards('123m456p357s11122z', { seen: '4s' }))).toBe('3s')
  })
})

describe('upgrades', () => {
  test('of a closed wait are the draws that make it two-sided', () => {
    const found = upgrades('123m456p46s11122z', { discards: '8s' })
    expect(tilesOf(found)).toBe('37s')
    expect(found[0]).toMatchObject({ left: 4, discards: [{ tile: '6s', kinds: 2, tiles: 8, furiten: false }] })
    expect(found[1].discards).toMatchObject([{ tile: '4s', tiles: 7, furiten: true }])
  })

  test('need a copy left, and name a red five that must go', () => {
    expect(upgrades('123m456p07s11122z', { seen: '4444s' })).toMatchObject([{ tile: '8s', discards: [{ tile: '0s' }] }])
  })

  test('agree with trying every draw and discard', () => {
    let count = 0
    forAll(12, (random) => {
      const kinds = deal(random, 4, KINDS.slice(0, 12))
      const seen = without(deal(random, 136), kinds).filter(() => random.chance(0.2))
      const situation = { seen: textOf(seen) }
      const distance = slowSetAndPair
      expect(acceptance(textOf(kinds), situation).tiles).toBe(slowAcceptance(kinds, [...kinds, ...seen], distance))
      const expected = slowUpgrades(kinds, seen, distance)
      expect(brief(upgrades(textOf(kinds), situation))).toEqual(expected)
      count += expected.length
    })
    expect(count).toBeGreaterThan(0)
  })
})

describe('a shape', () => {
  test.each([
    ['67p', 'ryanmen', 1, '58p'],
    ['68s', 'kanchan', 1, '7s'],
    ['89m', 'penchan', 1, '7m'],
    ['55z', 'toitsu', 1, '5z'],
    ['468s', 'ryankan', 1, '57s'],
    ['677m', 'ryanmen-toitsu', 1, '578m'],
    ['244p', 'kanchan-toitsu', 1, '34p'],
    ['889p', 'penchan-toitsu', 1, '78p'],
    ['34067s', 'sanmenchan', 1, '258s'],
    ['245679m', 'hanare-ryankan', 1, '38m'],
    ['455679p', 'ryanmen-kanchan', 1, '368p'],
    ['2356m', 'nidouke', 1, '147m'],
    ['9p', 'floater', 2, '789p'],
    ['2345m', 'nobetan', 2, '1234567m'],
    ['3445p', 'nakabukure', 2, '23456p'],
    ['5677s', 'aryanmen', 2, '456789s'],
    ['789s', 'shuntsu', 3, ''],
    ['777z', 'koutsu', 3, ''],
  ])('%s is a %s', (tiles, name, distance, improving) => {
    const found = shape(tiles)
    expect([found.names[0], found.distance, tilesOf(found.improving)]).toEqual([name, distance, improving])
  })

  test('has no name that its place in the suit rules out', () => {
    for (const tiles of ['12345m', '1233p', '3m4p', '123z']) expect(shape(tiles).names, tiles).toEqual([])
  })

  test('is finished with four sets, and never waits on a tile that three players lack', () => {
    expect(shape('123456789m111z')).toMatchObject({ distance: 3, tiles: 0 })
    expect(tilesOf(shape('1m', { rules: 'tenhou-sanma' }).improving)).toBe('1m')
  })

  test.each([
    ['123456789m1122z', {}, 'wrong-tile-count'],
    ["34m 7'77z", {}, 'meld-in-shape'],
    ['34m0z', {}, 'not-a-tile'],
    ['33333m', {}, 'fifth-copy'],
    ['33m', { seen: '333m' }, 'fifth-copy'],
    ['35m', { draw: '6m' }, 'conflict'],
  ])('%s %j is refused', (tiles, situation, code) => {
    expect(() => shape(tiles, situation)).toThrow(
      expect.objectContaining({ diagnostics: [expect.objectContaining({ code })] }),
    )
  })

  test('agrees with trying every set', () => {
    forAll(60, (random) => {
      const pool = [...KINDS.slice(0, 9), 27]
      const wall = random.shuffle(deal(random, 40, pool))
      const [kinds, seen] = [wall.slice(0, 1 + random.below(7)), wall.slice(35)]
      const sets = slowSets(kinds)
      const distance = (tiles) => slowShapeDistance(tiles, sets + 1)
      const found = shape(textOf(kinds), { seen: textOf(seen) })
      expect(found.distance).toBe(Math.min(3, distance(kinds)))
      expect(found.tiles).toBe(found.distance < 3 ? slowAcceptance(kinds, [...kinds, ...seen], distance, pool) : 0)
      const keepsSets = (tiles) => (tiles.length === kinds.length && slowSets(tiles) !== sets ? 9 : distance(tiles))
      if (found.distance > 1) expect(found.upgrades).toEqual([])
      else if (random.chance(0.3)) expect(brief(found.upgrades)).toEqual(slowUpgrades(kinds, seen, keepsSets, pool))
    })
  })
})

test.each([
  ['12345m456p789s11z', ['ryanmen']],
  ["12m456p11z 7'89s 5'55z", ['penchan']],
  ['23456m456p789s11z', ['sanmenchan']],
  ['2345m456p789s111z', ['nobetan']],
  ['2334m456p789s111z', ['nakabukure', 'kanchan', 'tanki']],
  ['2234m456p789s111z', ['aryanmen', 'ryanmen']],
  ['2223m456p789s111z', ['ryantan', 'sanmenchan']],
  ['2224m456p789s111z', ['kantan']],
  ['1222m456p789s111z', ['pentan']],
  ['34555m456p789s11z', ['entotsu', 'sanmenchan']],
  ['2345678m456p789s', ['sanmentan', 'sanmenchan']],
  ['3334555m456p789s', ['tatsumaki', 'entotsu']],
  ['2223456777m456p', ['happoubijin']],
  ['22m456p123789s11z', ['shanpon']],
  ['1133m4477p22s114z', ['tanki']],
  ['19m19p19s1234567z', ['kokushi-13']],
  ['19m19p19s1234566z', ['kokushi']],
  ['147m258p369s1234z', []],
])('the wait of %s is %j', (hand, names) => {
  expect(waitNames(hand)).toEqual(names)
  expect(SHAPE_NAMES).toEqual(expect.arrayContaining(names))
})
