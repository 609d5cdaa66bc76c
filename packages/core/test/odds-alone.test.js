// The player who draws alone.
import { HandError, odds as anyOdds, oddsInSteps, shanten } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, nameOf, write } from './support/hands.js'
import { randomProblem } from './support/odds-problems.js'
import { forAll } from './support/property.js'
import { slowOdds } from './support/slow-odds.js'

const odds = (hand, options) => anyOdds(hand, { alone: true, ...options })
const rowOf = (hand, options, tile) => odds(hand, options).find((row) => row.tile === tile)
const tilesOf = (rows) => rows.map(({ tile }) => tile)

function expectSameAsSlow(hand, options) {
  const rows = odds(hand, options)
  const slowRows = slowOdds(hand, options)
  const where = `${hand} ${JSON.stringify(options)}`
  expect(tilesOf(rows).sort(), where).toEqual(tilesOf(slowRows).sort())
  for (const { tile, shanten, tenpai, win, points, winByTurn } of slowRows) {
    const near = (chance) => expect.closeTo(chance, 5)
    expect(
      rows.find((row) => row.tile === tile),
      where,
    ).toMatchObject({
      ...{ shanten, tenpai: near(tenpai), win: near(win), points: expect.closeTo(points, 1) },
      winByTurn: winByTurn.map(near),
    })
  }
}

function refusalOf(hand, options) {
  try {
    odds(hand, options)
  } catch (thrown) {
    if (thrown instanceof HandError) return thrown.diagnostics[0]
    throw thrown
  }
}

describe('worked by hand', () => {
  // Cutting 7z leaves pinfu on 1s and 4s: 20 fu, and 2 han with the tsumo.
  const PINFU = '123456m789p2399s7z'

  test('one draw wins with the share of the unseen tiles that are waits', () => {
    const row = rowOf(PINFU, { turn: 17, uraDora: false }, '7z')
    expect(row).toMatchObject({ shanten: 0, tenpai: 1, win: expect.closeTo(8 / 122, 5) })
    expect(row.points).toBeCloseTo((8 / 122) * (700 + 700 + 1300), 1)
  })

  test('a miss leaves the wall', () => {
    const { winByTurn } = rowOf(PINFU, { turn: 16, detours: 0 }, '7z')
    expect(winByTurn).toEqual([1 - (114 / 122) * (113 / 121), 8 / 121, 0].map((chance) => expect.closeTo(chance, 5)))
  })

  test.each([
    [{ seen: '11s4s' }, 5 / 119],
    [{ discards: '1s9m' }, 7 / 120],
    [{ doraIndicator: '4s' }, 7 / 121],
    [{ dora: '4s' }, 8 / 122],
  ])('%o counts against the copies and the wall', (shown, chance) => {
    expect(rowOf(PINFU, { turn: 17, ...shown }, '7z').win).toBeCloseTo(chance, 5)
  })

  test('three players draw from 108 tiles', () => {
    expect(rowOf('123456789p2399s7z', { turn: 17, rules: 'tenhou-sanma' }, '7z').win).toBeCloseTo(8 / 94, 5)
  })

  test('a wait with no yaku is tenpai, and never wins', () => {
    expect(rowOf("456m789p2399s7z 1'23m", { turn: 3, detours: 0 }, '7z')).toMatchObject({
      tenpai: 1,
      win: 0,
      points: 0,
    })
  })

  test.each([18, 25])('no draw is left at turn %i', (turn) => {
    const rows = odds(PINFU, { turn })
    expect(rows[0]).toMatchObject({ tile: '7z', tenpai: 1, win: 0, points: 0 })
    expect(rows[1]).toMatchObject({ shanten: 1, tenpai: 0 })
  })

  test('a stated riichi locks the hand, and a double one pays its second han', () => {
    const options = { turn: 17, uraDora: false }
    expect(odds(PINFU, { ...options, riichi: true })).toMatchObject([{ tile: '7z', detours: 0 }])
    expect(odds(PINFU, { ...options, doubleRiichi: true })[0].points).toBeCloseTo((8 / 122) * 5200, 1)
  })

  test('honba, sticks and ippatsu add nothing', () => {
    const options = { turn: 5, riichi: true }
    expect(odds(PINFU, { ...options, honba: 3, sticks: 2, ippatsu: true })).toEqual(odds(PINFU, options))
  })

  test('a wait that is all of the wall is a sure win, and no more', () => {
    const held = '123456789m23p99s1z'
    const left = (kind) => (kind < 9 ? 3 : 4)
    const seen = KINDS.flatMap((kind) =>
      Array({ 9: 0, 12: 0, 10: 3, 11: 3, 26: 2, 27: 3 }[kind] ?? left(kind)).fill(kind),
    )
    const [row] = odds(held, { turn: 1, seen: write(seen.map(nameOf)), uraDora: false, redFives: false })
    // Riichi, tsumo, pinfu and ittsu: a mangan.
    expect(row).toMatchObject({ tile: '1z', win: 1, points: 8000 })
  })
})

test('13 tiles have one row, that of the discard which left them', () => {
  const { tile, ...after } = rowOf('23467m23p23488s55z', { turn: 6, detours: 0 }, '5z')
  expect(tile).toBe('5z')
  expect(odds('23467m23p23488s5z', { turn: 7, detours: 0, discards: '5z' })).toEqual([after])
})

test('a draw is the 14th tile, red or not', () => {
  expect(odds('234m45567p2388s1z', { draw: '0p', turn: 9 })).toEqual(odds('234m405567p2388s1z', { turn: 9 }))
})

test('rows come with the most points first, and a red five has its own', () => {
  const rows = odds('234m4056p23388s11z', { turn: 6 })
  expect(tilesOf(rows)).toEqual(expect.arrayContaining(['0p', '5p']))
  expect(rows.map(({ points }) => points)).toEqual(rows.map(({ points }) => points).sort((a, b) => b - a))
})

describe('agrees with the slow twin', () => {
  test.each([
    ['seven pairs', '1133m5588p2299s15z', {}],
    ['seven pairs with a third copy', '111m0555p2299s112z', {}],
    ['thirteen orphans', '119m19p159s123456z', { rules: 'mahjong-soul' }],
    ['thirteen orphans with two pairs', '1199m19p19s123456z', { rules: 'mahjong-soul' }],
    ['nine gates', '1112345678999m1z', { rules: 'mahjong-soul' }],
    ['four concealed triplets', '111m333p555s22773z', { rules: 'mahjong-soul' }],
    ['two twin runs', '223344m55667p88s1z', {}],
    ['a complete hand with no yaku', "456m789p12399s 1'23m", {}],
    ['two ura indicators', '2345m406p2288s 0z11z0z', { doraIndicator: '1m0s', detours: 0 }],
    ['a red five in a meld', "2346m2257s 4'06p 6'66z", {}],
    ['Norths set aside', '99m23456p678s1144z', { rules: 'tenhou-sanma', kita: 2, doraIndicator: '3z' }],
    ['two red fives in each suit', '234m4056p23488s11z', { redFivesPerSuit: 2 }],
    ['a red five under rules without them', '234m4056p23488s11z', { rules: 'ema-2025' }],
  ])('on %s', (_, hand, options) => {
    expectSameAsSlow(hand, { turn: 15, ...options })
  })

  test('with two detours', () => {
    expectSameAsSlow("345p28s 2'34m 5'55z 6'78s", { turn: 15, detours: 2 })
  })

  test.each([
    { detours: 0, changes: 2, runs: 40 },
    { detours: 1, changes: 1, runs: 12 },
    { detours: 1, changes: 2, runs: 1 },
  ])('on random hands with $changes tiles changed and $detours detours', ({ detours, changes, runs }) => {
    forAll(runs, (random) => {
      const { hand, options } = randomProblem(random, changes)
      const complete = shanten(hand, options) < 0
      expectSameAsSlow(hand, { ...options, detours: complete ? 1 : detours, turn: 1 + random.below(18) })
    })
  })
})

describe('in steps', () => {
  const PROBLEM = ['234579m2467p3588s', { turn: 4, alone: true }]

  function finish(steps, between = () => {}) {
    for (let count = 0; ; count++) {
      const { done, value } = steps.next()
      if (done) return { rows: value, count }
      between()
    }
  }

  test('a long search pauses, and comes to the same rows', () => {
    const { rows, count } = finish(oddsInSteps(...PROBLEM))
    expect(count).toBeGreaterThan(1)
    expect(rows).toEqual(odds(...PROBLEM))
  })

  test('and so it does when other searches come between its steps, in as many steps', () => {
    const { rows, count } = finish(oddsInSteps(...PROBLEM), () => odds('123456m789p2399s7z', { turn: 9 }))
    expect(count).toBe(finish(oddsInSteps(...PROBLEM)).count)
    expect(rows).toEqual(odds(...PROBLEM))
  })
})

describe('bounds', () => {
  test('a far hand is answered without the detour, and says so', () => {
    const far = '1358m247p1469s113z'
    const rows = odds(far, { turn: 1 })
    expect(rows).toEqual(odds(far, { turn: 1, detours: 0 }))
    expect(rows[0]).toMatchObject({ shanten: 4, detours: 0 })
  })

  test('a search that was cut short leaves nothing behind for the next', () => {
    const near = () => odds('234m4056p23388s11z', { turn: 6 })
    const before = near()
    expect(refusalOf('147m258p369s12345z', { turn: 1 })).toMatchObject({ code: 'too-many-hands' })
    expect(near()).toEqual(before)
  })

  test('with too few draws left, even the farthest hand needs no search', () => {
    expect(odds('147m258p369s12345z', { turn: 16 })[0]).toMatchObject({ tenpai: 0, detours: 1 })
  })
})

test.each([
  ['123456m789p2399s7z', {}, { code: 'missing-turn', field: 'turn' }],
  ['123456m789p2399s7z', { turn: 0 }, { code: 'bad-value', field: 'turn' }],
  ['123456m789p2399s7z', { turn: 3, detours: 3 }, { code: 'bad-value', field: 'detours' }],
  ['123456m789p2399s7z', { turn: 3, detours: '1' }, { code: 'bad-value', field: 'detours' }],
  ['123m789p2399s7z', { turn: 3 }, { code: 'wrong-tile-count' }],
  ['123m789p2399s7000z', { turn: 3 }, { code: 'face-down-tiles' }],
  ['123456m789p2399s', { turn: 3, tsumo: '1s' }, { code: 'conflict', field: 'tsumo' }],
  ['123456m789p2599s7z', { turn: 3, riichi: true }, { code: 'conflict', field: 'riichi' }],
  ['123456m789p23499s', { turn: 3, detours: 0 }, { code: 'complete-hand' }],
])('refuses %s with %o', (hand, options, diagnostic) => {
  expect(refusalOf(hand, options)).toMatchObject(diagnostic)
})
