// Odds at a real table.
import { HandError, odds, oddsInSteps, planOdds, safety, shanten } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { randomProblem } from './support/odds-problems.js'
import { forAll } from './support/property.js'
import { publishedChances, publishedFolds } from './support/published-odds.js'
import { slowRealOdds } from './support/slow-real-odds.js'

const rowOf = (hand, options, tile) => odds(hand, options).find((row) => row.tile === tile)
const planOf = (hand, options, tile, plan) => rowOf(hand, options, tile).plans.find((one) => one.plan === plan)
const plansOf = (row) => row.plans.map(({ plan }) => plan).sort()

// Cutting 7z leaves pinfu on 1s and 4s.
const PINFU = '123456m789p2399s7z'
const RIICHI = { eastDiscards: "19m1z2z8s3z9p4'm" }

describe('agrees with the slow twin', () => {
  function expectSameAsSlow(hand, options) {
    const where = `${hand} ${JSON.stringify(options)}`
    const played = odds(hand, options)
      .map(({ tile, plans }) => [tile, plans.filter(({ plan }) => plan !== 'fold')])
      .filter(([, plans]) => plans.length > 0)
    const byPlan = (plans, figures) => Object.fromEntries(plans.map((one) => [one.plan, figures(one)]))
    const near = ({ plan, points, ...chances }) => ({
      ...Object.fromEntries(Object.entries(chances).map(([name, chance]) => [name, expect.closeTo(chance, 4)])),
      plan,
      points: expect.closeTo(points, 0),
    })
    expect(Object.fromEntries(played.map(([tile, plans]) => [tile, byPlan(plans, (one) => one)])), where).toEqual(
      Object.fromEntries(slowRealOdds(hand, options).map(({ tile, plans }) => [tile, byPlan(plans, near)])),
    )
  }

  test.each([
    ['a pair of dragons', '2356m2278p345s155z', { detours: 0 }],
    ['tanyao with red fives', '3406m2246p40578s1z', { detours: 0, doraIndicator: '1p' }],
    ['no open tanyao', '3456m2246p45678s1z', { detours: 0, openTanyao: false }],
    ['three colours', '1299m123p13789s12z', { detours: 0 }],
    ['a straight', '1245789m99p789s12z', { detours: 0 }],
    ['an outside hand', '1289m999p12399s34z', { detours: 0 }],
    ['a flush', '12355689m9p33344z', { detours: 0 }],
    ['three triplets', '222m444p5599s2378m', { detours: 0 }],
    ['suji and furiten', '234m2468p23499s11z', { detours: 0, discards: '9m1z7p', honba: 2, sticks: 1 }],
    ['a better wait', '234m13p23456799s1z', { turn: 14 }],
    ['a wait with a yaku on one side', "23p22345s1z 2'34m 4'56m", { turn: 12 }],
    ['a riichi across the table', '2356m2278p345s155z', { detours: 0, ...RIICHI }],
    ['a detour against a riichi', "13p22s1z 5'55z 2'34m 4'56m", { turn: 13, ...RIICHI }],
    ['an open hand across the table', '123456m789p2499s7z', { detours: 0, westMelds: "6'66z 2'34p" }],
  ])('on %s', (_, hand, options) => {
    expectSameAsSlow(hand, { turn: 9, ...options })
  })

  test.each([
    { detours: 0, changes: 2, runs: 20 },
    { detours: 1, changes: 1, runs: 3 },
  ])('on random hands with $changes tiles changed and $detours detours', ({ detours, changes, runs }) => {
    forAll(runs, (random) => {
      const { hand, options } = randomProblem(random, changes)
      const complete = shanten(hand, options) < 0
      // The twin turns one ura indicator, and knows no double riichi.
      expectSameAsSlow(hand, { ...options, detours: complete ? 1 : detours, turn: 2 + random.below(17) })
    })
  })
})

describe('comes near the published figures', () => {
  test('within 5 points of each chance', () => {
    const far = publishedChances(odds).filter(({ published, ours }) => Math.abs(published - ours) > 5)
    expect(far).toEqual([])
  })

  test('within 250 points of what folding costs', () => {
    expect(publishedFolds(odds).filter(({ published, ours }) => Math.abs(published - ours) > 250)).toEqual([])
  })
})

describe('a row', () => {
  test('has the figures of its plan with the most points', () => {
    for (const { plans, riichi, winByTurn, ...row } of odds('789m345p233678s55z', { turn: 9, ...RIICHI })) {
      expect(row).toMatchObject(plans[0])
      expect(row.points).toBe(Math.max(...plans.map(({ points }) => points)))
      expect([riichi, winByTurn[0]]).toEqual([row.plan === 'riichi', row.win])
    }
  })

  test.each([
    ['a closed tenpai', PINFU, {}, ['quiet', 'riichi']],
    ['a threat', PINFU, RIICHI, ['fold', 'quiet', 'riichi']],
    ['a threat that is not named', PINFU, { ...RIICHI, against: [] }, ['quiet', 'riichi']],
    ['a stated riichi', PINFU, { ...RIICHI, riichi: true }, ['riichi']],
    ['an open hand', "456m789p2399s7z 5'55z", {}, ['quiet']],
    ['no draw left', PINFU, { wall: 3 }, ['quiet']],
    ['no stick to put down', PINFU, { scores: [49_100, 900, 25_000, 25_000] }, ['quiet']],
  ])('has the plans that are open with %s', (_, hand, options, plans) => {
    expect(plansOf(rowOf(hand, { turn: 9, ...options }, '7z'))).toEqual(plans)
  })

  test('is there for a fold, even where the detours allow no such discard', () => {
    expect(plansOf(rowOf(PINFU, { turn: 9, detours: 0, ...RIICHI }, '1m'))).toEqual(['fold'])
  })
})

describe('the table', () => {
  test('with an empty wall, only the noten payments are left', () => {
    // Three seats that are each tenpai 42 times in 100.
    const [none, one, two, all] = [0.58 ** 3, 3 * 0.42 * 0.58 ** 2, 3 * 0.42 ** 2 * 0.58, 0.42 ** 3]
    const [ready, broken] = ['7z', '1m'].map((tile) => rowOf(PINFU, { wall: 0 }, tile))
    expect(ready).toMatchObject({ win: 0, points: expect.closeTo(3000 * none + 1500 * one + 1000 * two, 1) })
    expect(broken).toMatchObject({ win: 0, points: expect.closeTo(-1000 * one - 1500 * two - 3000 * all, 1) })
  })

  test('with two tiles left, a win is a ron', () => {
    expect(rowOf(PINFU, { turn: 6, wall: 2 }, '7z').win).toBeGreaterThan(0)
    expect(rowOf(PINFU, { turn: 6, wall: 2, discards: '4s' }, '7z').win).toBe(0)
  })

  test('a stick adds 1,000 to each win', () => {
    const [plain, richer] = [0, 2].map((sticks) => rowOf(PINFU, { turn: 8, riichi: true, sticks }, '7z'))
    expect(richer.points - plain.points).toBeCloseTo(2000 * plain.win, 1)
  })

  test("another seat's hand is not seen", () => {
    expect(odds(PINFU, { turn: 9, westHand: '111444s2233445z' })).toEqual(odds(PINFU, { turn: 9 }))
  })

  test('a riichi on show has put down its stick', () => {
    expect(odds(PINFU, { turn: 9, ...RIICHI })).toEqual(odds(PINFU, { turn: 9, ...RIICHI, sticks: 1 }))
  })

  test('a first riichi is a double one, until somebody calls', () => {
    const points = (options) => planOf(PINFU, { turn: 1, ...options }, '7z', 'riichi').points
    expect(points({ seat: 'E' })).toBe(points({ seat: 'E', doubleRiichi: true }))
    const called = { seat: 'N', westMelds: "6'66z" }
    expect(points(called)).toBeLessThan(points({ ...called, doubleRiichi: true }) - 1000)
  })

  test('a riichi is worth less with no ippatsu, and with no ura dora', () => {
    const points = (rules) => planOf(PINFU, { turn: 8, ...rules }, '7z', 'riichi').points
    expect(points({ allowIppatsu: false })).toBeLessThan(points({}))
    expect(points({ uraDora: false })).toBeLessThan(points({}))
  })

  test("the last discard deals in as often as that tile's danger says", () => {
    const situation = { turn: 9, wall: 0, ...RIICHI }
    for (const { tile, dealIn } of safety(PINFU, situation)[0].tiles) {
      expect(rowOf(PINFU, situation, tile).dealIn).toBeCloseTo(dealIn, 3)
    }
  })

  test('a hopeless hand folds with a safe tile, and a big one in tenpai pushes', () => {
    expect(odds('13468m2579p1479s4z', { turn: 9, ...RIICHI })[0]).toMatchObject({ plan: 'fold', tile: '1m' })
    expect(odds('23467m340p22345s6p', { turn: 9, dora: '2s', ...RIICHI })[0]).toMatchObject({ shanten: 0, tile: '6p' })
  })

  test('a pair of dragons is worth more than a pair of a guest wind', () => {
    const [dragons, guests] = ['55z', '33z'].map((pair) => odds(`1379m2278p345s1z${pair}`, { turn: 5 })[0])
    expect(dragons.win).toBeGreaterThan(1.3 * guests.win)
  })
})

describe('13 tiles', () => {
  test('have one row, that of the discard which left them', () => {
    const { tile, winByTurn, ...after } = rowOf(PINFU, { turn: 8, wall: 40 }, '7z')
    const [row, ...others] = odds('123456m789p2399s', { turn: 9, wall: 40, discards: '7z' })
    expect([tile, row.tile, others]).toEqual(['7z', undefined, []])
    expect(row.plan).toBe(after.plan)
    expect(row.win).toBeCloseTo(winByTurn[0], 1)
  })

  test('keep ippatsu while the riichi tile is the last of the river', () => {
    const points = (discards) => odds('123456m789p2399s', { turn: 8, riichi: true, discards })[0].points
    expect(points("1z7'z")).toBeGreaterThan(points("7'z1z") + 100)
  })

  test('draw the last tile if the seat on the left has just discarded', () => {
    const furiten = { wall: 1, discards: '4s' }
    expect(odds('123456m789p2399s', furiten)[0].win).toBe(0)
    expect(odds('123456m789p2399s', { ...furiten, after: 'E' })[0].win).toBeGreaterThan(0)
  })
})

describe('searches', () => {
  function finish(steps) {
    for (;;) {
      const { done, value } = steps.next()
      if (done) return value
    }
  }

  test('one that pauses comes to the same rows', () => {
    const problem = ['234579m2467p3588s', { turn: 4, ...RIICHI }]
    expect(finish(oddsInSteps(...problem))).toEqual(odds(...problem))
  })

  test('where calls leave no room for the detour, a discard that goes back still has its row', () => {
    const rows = odds('2378m2237p12349s2z', { turn: 13 })
    expect(rows).toHaveLength(13)
    for (const { shanten, calls, detours } of rows) {
      expect({ calls, detours }).toEqual(shanten === 3 ? { calls: true, detours: 0 } : { calls: false, detours: 1 })
    }
  })

  test('two tables that differ share no rows', () => {
    const store = new Map()
    const tables = [{}, { alone: true }, { honba: 1 }, { wall: 9 }, RIICHI, { discards: '1s' }, { allowIppatsu: false }]
    for (const table of tables) {
      const options = { turn: 9, ...table }
      expect(finish(planOdds(PINFU, options).steps(store)).rows).toEqual(odds(PINFU, options))
    }
    expect(new Set(tables.map((table) => planOdds(PINFU, { turn: 9, ...table }).key)).size).toBe(tables.length)
  })
})

test.each([
  [PINFU, {}, { code: 'missing-turn', field: 'turn' }],
  [PINFU, { wall: 9, alone: true }, { code: 'missing-turn', field: 'turn' }],
  [PINFU, { turn: 3, alone: 'yes' }, { code: 'bad-value', field: 'alone' }],
  [PINFU, { turn: 3, after: 'E' }, { code: 'conflict', field: 'after' }],
  [PINFU, { turn: 3, against: ['S'] }, { code: 'conflict', field: 'against' }],
  [PINFU, { turn: 3, against: ['E'], alone: true }, { code: 'conflict', field: 'against' }],
  ['123456m789p2599s', { turn: 3, riichi: true }, { code: 'conflict', field: 'riichi' }],
  ['123456789p2399s', { turn: 3, players: 3, after: 'N' }, { field: 'after' }],
])('refuses %s with %o', (hand, options, diagnostic) => {
  expect(() => odds(hand, options)).toThrow(HandError)
  expect(() => odds(hand, options)).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining(diagnostic)] }),
  )
})
