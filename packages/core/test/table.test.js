import { acceptance, checkHand, checkSituation, needs, placement, safety, score, settle, waits } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, WINDS, completeGroups, deal, nameOf, write } from './support/hands.js'
import { forAll } from './support/property.js'
import { without } from './support/slow.js'

const HAND = '123m456p78s11122z'
const textOf = (kinds) => write(kinds.map(nameOf))

describe('the copies left', () => {
  const left = (situation, hand = HAND) => acceptance(hand, situation).tiles

  test.each([
    [{ eastDiscards: "6s9's", northDiscards: '6s' }, 5],
    [{ westMelds: "6'66s 9'78s" }, 4],
    [{ westMelds: '0z66s0z9"99s' }, 0],
    [{ westHand: "6s111p 9'99s" }, 5],
    [{ eastPassed: '69s' }, 8],
    [{ eastDiscards: '6s', eastCalled: '6s', westMelds: "66'6s" }, 5],
    [{ eastDiscards: '6s', eastCalled: '6s' }, 7],
    [{ discards: '6s', called: '6s', westMelds: "6'45s" }, 7],
    [{ eastDiscards: '6s', eastCalled: '6s', westMelds: "4'56s" }, 6],
  ])('under %j are %i', (situation, tiles) => {
    expect(left(situation)).toBe(tiles)
  })

  test('match two called tiles of a kind to the two melds that can hold them', () => {
    const rivers = { eastDiscards: '6s', eastCalled: '6s', southDiscards: '6s', southCalled: '6s' }
    expect(checkHand("123m456p78s11z 6'45s", { seat: 'W', southMelds: "6'66s", ...rivers })).toEqual([])
  })

  test("count a discard that lies in the player's meld, or that the player wins on, once", () => {
    expect(left({ eastDiscards: '6s', eastCalled: '6s' }, "123m78s11122z 6'45s")).toBe(7)
    const table = { ron: '6s', from: 'E', riichi: true, eastDiscards: '66s', westDiscards: '66s' }
    expect(score(HAND, table).outcome).toBe('win')
    expect(score(HAND, { ...table, eastDiscards: '66s1p' }).diagnostics).toMatchObject([{ code: 'fifth-copy' }])
  })
})

test.each([
  [{ eastDiscards: '1z', westDiscards: '1z' }, 'fifth-copy', 'westDiscards'],
  [{ northMelds: "2'22z" }, 'fifth-copy', 'northMelds'],
  [{ eastDiscards: "1'2'p" }, 'two-riichi-tiles', 'eastDiscards'],
  [{ discards: "1'2'p", eastDiscards: '3p' }, 'two-riichi-tiles', 'discards'],
  [{ eastDiscards: "1'p", eastMelds: "5'55z" }, 'conflict', 'eastDiscards'],
  [{ southDiscards: '1p' }, 'conflict', 'southDiscards'],
  [{ eastKita: 1 }, 'conflict', 'eastKita'],
  [{ eastDiscards: '1p', eastCalled: '2p' }, 'no-such-tile', 'eastCalled'],
  [{ eastMelds: '555z' }, 'not-a-meld', 'eastMelds'],
  [{ eastMelds: "5'55" }, 'missing-suit', 'eastMelds'],
  [{ eastHand: '123789m123789p5z', eastMelds: "6'66z" }, 'wrong-tile-count', 'eastHand'],
  [{ scores: [25000, 25000, 50000] }, 'wrong-score-count', 'scores'],
  [{ scores: '25000' }, 'bad-value', 'scores'],
])('%j is impossible', (situation, code, field) => {
  expect(checkHand(HAND, situation)).toMatchObject([{ severity: 'error', code, field }])
})

test.each([{ northDiscards: '1p' }, { eastDiscards: '5m' }, { westMelds: "1'23p" }])(
  'three players lack %j',
  (table) => {
    expect(checkSituation({ ...table, players: 3 })).toMatchObject([
      { code: 'not-in-sanma', field: Object.keys(table)[0] },
    ])
  },
)

describe('safety', () => {
  const judge = (tile, table) => safety(undefined, table, { against: ['E'], tiles: tile })[0].tiles[0]

  // With all copies left, two neighbours are held in 16 ways, a pair in 6 and a single tile in 4.
  test.each([
    ['4p', { eastDiscards: '4p' }, 'genbutsu', 0],
    ['4p', { eastPassed: '4p' }, 'genbutsu', 0],
    ['5z', { seen: '55z' }, 'honour', 1 + 2],
    ['1p', { eastDiscards: '4p' }, 'suji', 10],
    ['7p', { eastDiscards: '4p' }, 'suji', 16 + 16 + 10],
    ['5s', { eastDiscards: '28s' }, 'suji', 16 + 10],
    ['9m', { seen: '8888m' }, 'no-chance', 10],
    ['4m', { eastDiscards: '1m', seen: '6666m' }, 'no-chance', 16 + 10],
    ['9m', { seen: '777m' }, 'one-chance', 4 + 10],
    ['5s', { eastDiscards: '2s' }, 'half-suji', 16 + 16 + 10],
    ['5s', {}, 'live', 16 + 16 + 16 + 10],
    ['9m', { players: 3 }, 'no-chance', 10],
    ['9m', { eastHand: '8888m' }, 'live', 16 + 10],
  ])('%s under %j is %s', (tile, table, name, combinations) => {
    expect(judge(tile, table)).toMatchObject({ class: name, combinations })
  })

  test('judges the kinds in the hand against the seats in riichi', () => {
    const found = safety('11m7z4p', { draw: '0s', eastDiscards: '1m', westDiscards: "4'm" })
    expect(found).toMatchObject([
      { seat: 'W', tiles: [{ tile: '1m', class: 'suji' }, { tile: '4p' }, { tile: '5s' }, { tile: '7z' }] },
    ])
    expect(() => safety(HAND, {}, { against: ['S'] })).toThrow('another seat')
  })

  test('tells when thirteen orphans is still possible', () => {
    const tables = [{ seen: '7777z' }, { seen: '9999p' }, { eastMelds: "2'22p" }, { eastDiscards: '7z' }]
    expect(tables.map((table) => judge('7z', table).kokushi)).toEqual([true, false, false, false])
  })

  test('no genbutsu deals in, and no suji or no-chance tile deals into a two-sided wait', () => {
    const met = { genbutsu: 0, suji: 0, 'no-chance': 0, wins: 0 }
    forAll(500, (random) => {
      const pool = random.pick([KINDS.slice(0, 9), KINDS.slice(0, 18), KINDS])
      const theirs = random.shuffle(completeGroups(random, pool).flatMap((group) => group.slice(0, 3))).slice(1)
      const wall = without(random.shuffle(deal(random, 136, [...new Set([...pool, ...theirs])])), theirs)
      const [river, seen] = [wall.slice(0, 1 + random.below(5)), wall.slice(8, 8 + random.below(wall.length))]
      const passed = nameOf(wall[6])
      const table = { eastDiscards: textOf(river), eastPassed: passed, seen: textOf(seen) }
      const [{ tiles }] = safety(undefined, table, { against: ['E'], tiles: textOf(pool) })
      const own = { seat: 'E', riichi: true, discards: textOf(river) }
      const theirWaits = waits(textOf(theirs), own)
      const furiten = theirWaits.some(({ tile }) => tile === passed)
      for (const { tile, meets, combinations, kokushi } of tiles) {
        const dealsIn = !furiten && score(textOf(theirs), { ...own, ron: tile }).outcome === 'win'
        const twoSided = dealsIn && theirWaits.find((wait) => wait.tile === tile).shapes.includes('ryanmen')
        const where = `${tile} into ${textOf(theirs)} under ${JSON.stringify(table)}`
        if (meets.includes('genbutsu')) expect(dealsIn, where).toBe(false)
        if (meets.includes('suji') || meets.includes('no-chance')) expect(twoSided, where).toBe(false)
        if (dealsIn) expect(combinations > 0 || kokushi, where).toBe(true)
        for (const name of meets) met[name]++
        if (dealsIn) met.wins++
      }
    })
    for (const name of ['genbutsu', 'suji', 'no-chance', 'wins']) expect(met[name], name).toBeGreaterThan(100)
  })
})

describe('placement', () => {
  const level = { scores: [25000, 25000, 25000, 25000], seat: 'W' }

  test('adds the changes, and gives a tie to whoever sat earlier in the first round', () => {
    expect(placement({ ...level, roundNumber: 4 }, [0, -1000, 1000, 0])).toEqual({
      scores: [25000, 24000, 26000, 25000],
      places: [3, 4, 1, 2],
      place: 1,
    })
    expect([1, 2, 3, 4].map((roundNumber) => placement({ ...level, roundNumber }).place)).toEqual([3, 4, 1, 2])
    expect(placement({ scores: [1, 1, 1], players: 3, roundNumber: 3 }).places).toEqual([3, 1, 2])
  })

  test("shares a tied place where the rules do, and otherwise needs the round's number", () => {
    expect(placement({ ...level, rules: 'm-league' }).places).toEqual([1, 1, 1, 1])
    expect(() => placement(level)).toThrow("round's number")
    expect(placement(level, [0, 0, 1000, 0]).place).toBe(1)
  })

  test('a direct hit needs half of what a ron from another seat does', () => {
    const { ron, tsumo } = needs({ scores: [33000, 26000, 21000, 20000], seat: 'S', roundNumber: 4 })
    // 1,200/2,300 closes the gap of 7,000 exactly, and South of the last round was the first dealer.
    expect([ron.E.points, ron.W.points, ron.N.points, tsumo.points]).toEqual([3900, 7700, 7700, 4700])
    expect(ron.E.values).toEqual([
      { han: 2, fu: 60 },
      { han: 3, fu: 30 },
    ])
    expect(needs({ scores: [90000, 5000, 3000, 2000] }).ron.W).toBeNull()
  })

  test.each([false, true])('a win reaches the place just when it meets a threshold, with tsumo %s', (tsumo) => {
    const wins = [1, 2, 3, 4, 5]
      .flatMap((han) => [20, 25, 30, 40, 50, 60, 70].map((fu) => ({ han, fu })))
      .filter(({ han, fu }) => fu > 25 || (fu === 20 ? tsumo && han > 1 : han > (tsumo ? 2 : 1)))
    for (let gap = 1500; gap < 7700; gap += 100) {
      const table = { scores: [35000 + gap, 35000, 20000, 10000 - gap], seat: 'S', roundNumber: 4 }
      const { ron, tsumo: byTsumo } = needs(table)
      const { thresholds } = tsumo ? byTsumo : ron.W
      const way = tsumo ? { tsumo } : { from: 'W' }
      const listed = wins.filter((win) => thresholds.some(({ han, fu = 0 }) => win.han >= han && win.fu >= fu))
      expect(listed).toEqual(
        wins.filter((win) => placement(table, settle(win, { ...table, ...way }).deltas).place === 1),
      )
    }
  })

  test('a need is the least that any value reaching the place pays', () => {
    const values = [
      ...[1, 2, 3, 4].flatMap((han) => [20, 25, 30, 40, 50, 60, 70].map((fu) => ({ han, fu }))),
      ...[5, 6, 8, 11, 13].map((han) => ({ han })),
    ]
    const exists = ({ han, fu }, tsumo) => (fu === 20 ? tsumo && han > 1 : fu !== 25 || han > (tsumo ? 2 : 1))
    forAll(60, (random) => {
      const players = random.pick([3, 4])
      const [seat, from] = random.shuffle(WINDS.slice(0, players))
      const scores = Array.from({ length: players }, () => 100 * random.below(400))
      const table = {
        players,
        seat,
        scores,
        roundNumber: 1 + random.below(players),
        honba: random.below(3),
        sticks: random.below(3),
        kiriage: random.chance(0.5),
      }
      const place = 1 + random.below(players - 1)
      const least = (how) => {
        const wins = values
          .filter((value) => exists(value, how.tsumo))
          .map((value) => settle(value, { ...table, ...how }))
        return Math.min(
          ...wins.filter(({ deltas }) => placement(table, deltas).place <= place).map(({ points }) => points),
        )
      }
      const { ron, tsumo } = needs(table, place)
      expect([ron[from]?.points ?? Infinity, tsumo?.points ?? Infinity]).toEqual([
        least({ from }),
        least({ tsumo: true }),
      ])
    })
  })
})
