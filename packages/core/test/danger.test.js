// The chances of dealing in. Their level is held to published figures, and their order to what the sources say.
import { safety } from '@tilemark/core'
import { describe, expect, it } from 'vitest'
import { threatsOf } from '../src/danger/threats.ts'
import { requirePosition } from '../src/situation/position.ts'
import { KINDS, deal, nameOf, seeded, write } from './support/hands.js'

const ALL = write(KINDS.map(nameOf))
/** A riichi of turn 8 that says nothing of circles or bamboo. */
const RIVER = "19m2346z28'm"
const WITH = (tile, place) => write(['1m', '9m', '2z', '3z', '4z', '6z', '2m', "8'm"].with(place, tile))

function judged(table, against = ['E']) {
  const tiles = table.rules ? '19m123456789p123456789s1234567z' : ALL
  const [seat] = safety(undefined, table, { against, tiles })
  return { ...seat, ...Object.fromEntries(seat.tiles.map((tile) => [tile.tile, tile])) }
}
const chanceOf = (tile, table) => judged({ eastDiscards: RIVER, ...table })[tile].dealIn
/** A circle's chance over that of the same bamboo, which the table treats alike but for what is stated. */
const against = (rank, table) => chanceOf(`${rank}p`, table) / chanceOf(`${rank}s`, table)
const sum = (values) => values.reduce((total, value) => total + value, 0)

describe('against a riichi', () => {
  // The published table at turn 9, with 4p discarded.
  it.each([
    ['5s', 12.8],
    ['3s', 9.5],
    ['2s', 8.6],
    ['1s', 7.4],
    ['7p', 5.5],
    ['1p', 1.8],
  ])('%s is within 2.5 points of the published %d%%', (tile, published) => {
    const chance = chanceOf(tile, { eastDiscards: WITH('4p', 6), turn: 9 })
    expect(Math.abs(100 * chance - published)).toBeLessThan(2.5)
  })

  it('the chances add up to the waits of an average riichi, which are 1.83', () => {
    const waits = sum(judged({ eastDiscards: RIVER }).tiles.map(({ dealIn }) => dealIn))
    expect(Math.abs(waits - 1.83)).toBeLessThan(0.15)
  })

  // Published, as a multiple of the same number in another suit.
  it.each([
    ['outside a 2, the first simple cut', 1, { eastDiscards: WITH('2p', 2) }, 0.25, 'discards'],
    ['outside a 3, the first simple cut', 2, { eastDiscards: WITH('3p', 2) }, 0.31, 'discards'],
    ['beside the riichi tile', 1, { eastDiscards: WITH("2'p", 7) }, 1.7, 'riichi-tile'],
    ['the dora', 2, { dora: '2p' }, 1.65, 'dora'],
  ])('a tile that is %s moves as published, and names the sign', (_, rank, table, published, sign) => {
    expect(Math.abs(Math.log(against(rank, table) / published))).toBeLessThan(0.3)
    const { signs } = judged({ eastDiscards: RIVER, ...table })[`${rank}p`]
    expect(signs.find((one) => one.sign === sign).factor > 1).toBe(published > 1)
  })

  it('the suji of the riichi tile is riskier than that of an earlier discard, and safer than no suji', () => {
    const [trap, suji] = [WITH("5'p", 7), WITH('5p', 3)].map((eastDiscards) => against(2, { eastDiscards }))
    expect(trap).toBeGreaterThan(1.3 * suji)
    expect(trap).toBeLessThan(1)
  })

  it('a red five in the river clears the waits that would hold a five', () => {
    const [red, plain] = ['0p', '5p'].map((five) => chanceOf('3p', { eastDiscards: WITH(five, 5) }))
    expect(red).toBeLessThan(0.8 * plain)
  })

  it('each copy of a neighbour on show makes a tile safer', () => {
    const chances = ['', '8p', '88p', '888p', '8888p'].map((seen) => chanceOf('9p', { seen }))
    expect(new Set(chances).size).toBe(5)
    expect(chances).toEqual(chances.toSorted((a, b) => b - a))
  })

  it('a tile that passes makes the others riskier, and one discarded after the riichi is read no further', () => {
    expect(chanceOf('5s', { eastPassed: '456p' })).toBeGreaterThan(1.2 * chanceOf('5s', {}))
    expect(judged({ eastDiscards: `${RIVER}2p` })['1p'].signs).toEqual([])
  })

  it('a tile that may have passed is between one that did and one that did not', () => {
    const [sure, unsure] = ['sure', 'unsure'].map((how) => chanceOf('4p', { letGo: { E: { [how]: '4p' } } }))
    expect([sure, unsure > 0, unsure < chanceOf('4p', {})]).toEqual([0, true, true])
  })

  it('an honour that no shown river has is riskier when all the rivers are shown', () => {
    const others = { discards: '19m19s234z', westDiscards: '19m19s234z6z', northDiscards: '19p28m1166z' }
    expect(chanceOf('7z', others) / chanceOf('5p', others)).toBeGreaterThan(chanceOf('7z', {}) / chanceOf('5p', {}))
  })

  it('with three players, no run waits on a character', () => {
    const table = judged({ rules: 'tenhou-sanma', eastDiscards: "12346'z" })
    expect(table['1m'].dealIn).toBeLessThan(table['1p'].dealIn / 3)
  })
})

describe('against a hand with no riichi', () => {
  const CALLS = ["7'77z", "1'23p", "4'56s", "7'89m"]

  // Published, after eight discards.
  it.each([0.045, 0.268, 0.533, 0.885, 1].map((ready, calls) => [calls, ready]))(
    '%d calls count %d of the time',
    (calls, ready) => {
      const seat = judged({ turn: 9, ...(calls > 0 && { eastMelds: CALLS.slice(0, calls).join(' ') }) })
      const waits = sum(seat.tiles.map(({ dealIn }) => dealIn)) / ready
      expect(seat.ready).toBe(ready)
      // By the published shares, a closed hand has 1.83 waits and an open one 1.71. Four melds leave a single wait.
      expect(Math.abs(waits - [1.83, 1.71, 1.71, 1.71, 1][calls])).toBeLessThan(0.15)
    },
  )
})

it('a chance is 0 just where there is no way to wait, whatever the table shows', () => {
  const random = seeded(25)
  for (let round = 0; round < 150; round++) {
    const tiles = random.shuffle(deal(random, 1 + random.below(125))).map(nameOf)
    const river = tiles.splice(0, 1 + random.below(18))
    const place = random.below(river.length)
    const eastDiscards = river.with(place, `${river[place][0]}'${river[place][1]}`).join('')
    const table = { eastDiscards, seen: write(tiles), dora: nameOf(random.pick(KINDS)), redFives: false }
    for (const { dealIn, combinations, tile } of judged(table).tiles) {
      const where = `${tile} at ${JSON.stringify(table)}`
      expect(dealIn >= 0 && dealIn <= 1, where).toBe(true)
      expect(dealIn > 0, where).toBe(combinations > 0)
    }
  }
})

describe('threats', () => {
  const threats = (table, seats) => threatsOf(requirePosition('23467m23p23488s55z', table, 2), seats)

  it('are the seats in riichi and those that have called, unless some are named', () => {
    const table = { eastDiscards: RIVER, westMelds: "7'77z", northMelds: '0z99p0z' }
    expect(threats(table)).toMatchObject([
      { seat: 0, inRiichi: true, ready: 1 },
      { seat: 2, inRiichi: false },
    ])
    expect(threats(table, [3]).map(({ seat }) => seat)).toEqual([3])
  })

  it.each([
    [{ eastDiscards: RIVER, turn: 8 }, true],
    [{ eastDiscards: `${RIVER}1p`, turn: 9 }, false],
    [{ eastDiscards: RIVER, turn: 12 }, false],
    [{ eastDiscards: RIVER, allowIppatsu: false }, false],
    [{ seat: 'N', eastDiscards: "1'z", westMelds: "1'11p", westDiscards: '9s', southDiscards: '1p' }, false],
  ])('under %j have ippatsu: %s', (table, ippatsu) => expect(threats(table)[0].ippatsu).toBe(ippatsu))
})
