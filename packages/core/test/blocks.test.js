import { HandError, blocks, heldShapes, shanten, shantenNames, shape, spareTiles, ukeire } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, NARROW_POOLS, deal, kindOf, nameOf, randomWin, write } from './support/hands.js'
import { forAll } from './support/property.js'

const splitOf = (...args) =>
  blocks(...args)
    .groups.map(({ tiles }) => write(tiles))
    .join('-')

describe("an author's split", () => {
  test('is named and counted, in the order written', () => {
    const found = blocks('24677m1356p88s77z1s', {}, '77z-24m-776m 13p-56p-88s-1s')
    expect(found.groups.map(({ name }) => name).join(' ')).toBe(
      'toitsu kanchan ryanmen-toitsu kanchan ryanmen toitsu floater',
    )
    expect(found.groups[2].tiles).toEqual(['7m', '7m', '6m'])
    expect(found).toMatchObject({ blocks: 6, pairs: 3 })
  })

  test.each([
    ['a meld counts, and is no pair', "2388m456p19s1z 7'77z", {}, '23m-88m-456p-19s1z', 4, 1],
    ['a triplet is a kind held twice', '555m2p', {}, '555m-2p', 1, 1],
    ['a red five pairs with a plain one', '05m19p', {}, '05m-19p', 1, 1],
    ['the draw is in the hand', '1359m', { draw: '9m' }, '135m-99m', 2, 1],
    ['the winning tile is not', '234m567p34599s1z1z', { ron: '9s' }, '234m-567p-345s-99s-11z', 5, 2],
    ['nor is the last tile, with a bare ron', '234m567p34599s111z', { ron: true }, '234m-567p-345s-99s-11z', 5, 2],
    ['face-down sets count', '00000000000z34m', {}, '34m', 5, 0],
    ['honours and suits make no run', '9m1p12z', {}, '9m1p-12z', 0, 0],
    ['a part of a hand', '134568p', {}, '13p-456p-8p', 2, 0],
    ['three players', '1199m234p', { players: 3 }, '11m-99m-234p', 3, 2],
  ])('%s', (_, hand, situation, split, count, pairs) => {
    expect(blocks(hand, situation, split)).toMatchObject({ blocks: count, pairs })
  })

  test('says how many blocks a group could be', () => {
    const { groups, blocks: count } = blocks('233m2356p1479s123z', {}, '233m-2356p-1479s-123z')
    expect([groups.map(({ capacity }) => capacity), count]).toEqual([[1, 2, 1, 0], 3])
  })

  test.each([
    ['2388m', '23m-8m', '8m is missing'],
    ['2388m', '23m-88m-11z', '11z are extra'],
    ['2388m', '24m-88m', '3m is missing, and 4m is extra'],
    ['4088m', '45m-88m', 'Its red five is written 0m'],
    ["2388m 7'77z", "23m-88m-7'77z", 'Leave melds out'],
    ['2388m', '23m-88', 'Add m, p, s or z'],
  ])('%s is not %s', (hand, split, message) => {
    expect(() => blocks(hand, {}, split)).toThrow(HandError)
    expect(() => blocks(hand, {}, split)).toThrow(message)
  })
})

describe('a split of ours', () => {
  test.each([
    ['23368m3459p1145s7z', '233m-68m-345p-9p-11s-45s-7z'],
    ['1278m3499p234567s', '12m-78m-34p-99p-234s-567s'],
    ['3456m135p0556s11z', '3456m-135p-0556s-11z'],
    ['1122m3344p5578s1z', '11m-22m-33p-44p-55s-7s-8s-1z'],
    ['159m19p159s12344z', '19m19p19s12344z-5m-5s'],
    // The kan holds every 2m.
    ['13m55p 0z22m0z', '1m-3m-55p'],
  ])('%s is %s', (hand, split) => expect(splitOf(hand)).toBe(split))

  /** The most that some groups give by the textbook count: two for a set, one for each other block, one for the head. */
  function textbookShanten(groups, melds) {
    const isSet = ([a, b, c]) => (a === c && a === b) || (b === a + 1 && c === a + 2 && a < 27 && a % 9 < 7)
    const holdsSet = (group) =>
      group.length === 3 ? isSet(group) : group.length === 4 && group.some((_, at) => isSet(group.toSpliced(at, 1)))
    const sets = melds + groups.filter(holdsSet).length
    const unfinished = groups.filter((group) => group.length > 1 && !holdsSet(group))
    const pairs = unfinished.filter((group) => new Set(group).size < group.length).length
    const kinds = new Set(groups.flat()).size
    const head = pairs > 0 ? 1 : 0
    const standard = 8 - 2 * sets - Math.min(unfinished.length - head, 4 - sets) - head
    return melds > 0 ? standard : Math.min(standard, 6 - pairs + Math.max(0, 7 - kinds))
  }

  function expectShantenKept(hand, melds) {
    const { groups } = blocks(hand)
    const kinds = groups.map(({ tiles }) => tiles.map(kindOf))
    const orphans = groups.find(({ name }) => name === 'kokushi')
    const counted = orphans ? 13 - orphans.tiles.length : textbookShanten(kinds, melds)
    // The textbook count may wait on a fifth copy, and `shanten` never does.
    const hasFour = kinds.flat().some((kind, at, all) => all.filter((other) => other === kind).length === 4)
    if (hasFour || melds > 0) expect(counted, hand).toBeLessThanOrEqual(shanten(hand))
    else expect(counted, hand).toBe(shanten(hand))
  }

  test('shows the shanten of any hand', () => {
    forAll(400, (random) => {
      const pool = random.chance(0.5) ? KINDS : random.pick(NARROW_POOLS)
      expectShantenKept(write(deal(random, 13 + random.below(2), pool).map(nameOf)), 0)
    })
  })

  test('shows that a hand with melds is tenpai', () => {
    forAll(150, (random) => {
      const { hand } = randomWin(random)
      expectShantenKept(hand, hand.split(' ').length - 1)
    })
  })
})

test.each([
  ['233m', '', 'ryanmen toitsu ryanmen-toitsu floater shanpon', 'kanchan koutsu shuntsu'],
  ['55m', '7m5m', 'toitsu tanki shanpon', 'kanchan koutsu floater'],
  ['12m', '3m', 'penchan', 'ryanmen shuntsu tanki floater'],
  ['406p', '', 'shuntsu ryanmen kanchan', 'floater toitsu tanki'],
  ['9m1p', '', 'floater tanki', 'penchan ryanmen kanchan'],
  ['123z', '', 'floater kokushi', 'shuntsu ryanmen'],
  ['2223m', '', 'sanmenchan ryantan koutsu tanki', 'nobetan'],
  ['56m', '23m', 'nidouke', 'sanmenchan'],
  ['56m', '234m', 'sanmenchan', 'shuntsu'],
  ['0z55p0z', '', 'koutsu', 'shuntsu kanchan'],
  ['5"5p', '', 'koutsu', 'shuntsu'],
  ['111111111m', '', 'koutsu', 'penchan'],
])('%s beside "%s" holds %s, and no %s', (tiles, beside, held, lacked) => {
  const names = heldShapes(tiles, beside)
  expect(names).toEqual(expect.arrayContaining(held.split(' ')))
  expect(names.filter((name) => lacked.split(' ').includes(name))).toEqual([])
})

test.each([
  ['233789m67p22567s', ['perfect-1-shanten', 'ryanmen-ryanmen']],
  ["233m67p22567s 7'77z", ['perfect-1-shanten', 'ryanmen-ryanmen']],
  ['23789m67p22567s4z', ['ryanmen-ryanmen', 'plain']],
  ['13789m67p22567s4z', ['plain']],
  ['133789m67p22567s', []],
  ['23789m456p34678s', ['headless']],
  ['3789m123456p7s11z', ['sticky']],
  ['113789m123456p7s', ['sticky']],
  ['8m2345789p55789s', ['golden', 'sticky']],
  ['1m2345789p55789s', ['sticky']],
  ['3m7s11z', ['sticky']],
  ['334789m667p2256s', ['perfect-2-shanten']],
  ['22m5577p3388s147z', []],
  ['123789m67p22567s', []],
])('%s is called %j', (hand, names) => expect(shantenNames(hand)).toEqual(names))

describe('spare tiles', () => {
  test.each([
    ['23456m44689p345s', {}, undefined, '69p'],
    ['233789m67p22567s', {}, undefined, ''],
    ['233789m67p22567s', { draw: '1z' }, undefined, '1z'],
    ["23m67p22567s4z 7'77z", {}, undefined, '4z'],
    ['1m23456p789p2377s', { players: 3 }, { standard: true }, '1m'],
    // Seven pairs are as near, and take a match for any lone tile.
    ['1133m5578p23s147z', { draw: '2s' }, undefined, ''],
    ['356m345p1134789s', {}, undefined, '3m'],
    ['356m345p1134789s', {}, { yaku: ['sanshoku'] }, '6m'],
    ['123m456p789s1122z', {}, undefined, ''],
  ])('of %s in %j toward %j are "%s"', (hand, situation, goal, spare) => {
    expect(write(spareTiles(hand, situation, goal))).toBe(spare)
  })

  test.each([
    ['2455p', '2p'],
    ['133s', ''],
    ['123m', ''],
  ])('of the shape %s are "%s"', (tiles, spare) => expect(write(shape(tiles).spare)).toBe(spare))

  test('can be cut after every draw that improves the hand', () => {
    forAll(40, (random) => {
      const kinds = deal(random, 13, random.chance(0.5) ? KINDS : KINDS.slice(5, 23))
      const textOf = (tiles) => write(tiles.map(nameOf))
      const draws = ukeire(textOf(kinds)).map(({ tile }) => kindOf(tile))
      const isSpare = (cut) =>
        draws.every((drawn) => shanten(textOf(kinds.with(kinds.indexOf(cut), drawn))) < shanten(textOf(kinds)))
      expect(spareTiles(textOf(kinds))).toEqual([...new Set(kinds)].filter(isSpare).map(nameOf))
    })
  })
})
