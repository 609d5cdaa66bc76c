import Majiang from '@kobalab/majiang-core'
import * as core from '@tilemark/core'
import { GOAL_YAKU, acceptanceToward, discardsToward, shantenToward, upgradesToward } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, NARROW_POOLS, completeGroups, deal, kindOf, nameOf, seeded, write, writeMeld } from './support/hands.js'
import { majiangHand } from './support/majiang.js'
import { forAll } from './support/property.js'
import { handText, readyHandsNear, slowToward } from './support/slow-goals.js'
import { without } from './support/slow.js'

const tilesOf = ({ improving }) => improving.map(({ tile }) => tile)
const yaku = (...names) => ({ yaku: names })

function toward(hand, goal, situation) {
  const found = acceptanceToward(hand, goal, situation)
  return [found.shanten, core.writeTiles(tilesOf(found))]
}

function refusalOf(ask) {
  try {
    ask()
  } catch (error) {
    return error.diagnostics[0].code
  }
}

describe('hands worked out from the rules', () => {
  test.each([
    ['a missing run', '234m234p23s678s55z', yaku('sanshoku'), {}, [0, '4s']],
    ['a wait that pinfu must give up', '123m456p789s24s99m', yaku('pinfu'), {}, [1, '35s']],
    ['a value pair', '123m456p789s34s22z', yaku('pinfu'), { seat: 'W' }, [0, '25s']],
    ['one reading for both', '111222333m45p99s', yaku('sanankou', 'pinfu'), {}, [Infinity, '']],
    ['a higher yaku', '1112223339988m', yaku('honitsu'), {}, [0, '89m']],
    ['a triplet finished by tsumo', '111m222p33s44z567m', yaku('sanankou'), {}, [0, '3s4z']],
    ['thirteen orphans are no honroutou', '19m19p19s1234567z', yaku('honroutou'), {}, [6, '19m19p19s1234567z']],
    ['nine gates', '1112345678999p', yaku('junsei-chuuren'), {}, [0, '123456789p']],
    ['an open hand', "234m567p3455s 2'34p", yaku('iipeikou'), {}, [Infinity, '']],
    ['open tanyao', "234m567p3455s 2'34p", yaku('tanyao'), {}, [0, '25s']],
    ['no open tanyao', "234m567p3455s 2'34p", yaku('tanyao'), { openTanyao: false }, [Infinity, '']],
    ['three players', '123p123456s1199m', yaku('sanshoku'), { players: 3 }, [Infinity, '']],
    ['no fifth copy', "12s99p 1'23m 1'23p 3'333s", yaku('sanshoku'), {}, [Infinity, '']],
    ['a closed kan', '112233m4s567p 0z99s0z', yaku('iipeikou'), {}, [0, '4s']],
    ['a short hand', '13m55p', { goodWait: true }, {}, [1, '24m']],
    ['a single tile', "5m 1'11z 2'22z 3'33z 4'44z", { goodWait: true }, {}, [Infinity, '']],
    ['a red five', '234m406p678s34s88m', { value: 3900 }, {}, [0, '25s']],
    ['riichi', '234m456p678s34s88m', { value: 3900 }, { riichi: true }, [0, '25s']],
    ['dora', '234m456p678s34s88m', { value: 'mangan' }, { dora: '8m', riichi: true }, [0, '25s']],
    ['melds that rule a value out', "234m567p3455s 7'77z", { ...yaku('tanyao'), value: 8000 }, {}, [Infinity, '']],
  ])('%s', (_, hand, goal, situation, expected) => expect(toward(hand, goal, situation)).toEqual(expected))

  test('a furiten wait pays nothing by ron', () => {
    expect(shantenToward('234m456p678s34s88m', { value: 1000 })).toBe(0)
    expect(shantenToward('234m456p678s34s88m', { value: 1000 }, { discards: '2s' })).toBe(1)
  })

  test('a hand is complete only if its last tile gives the goal', () => {
    expect(shantenToward('123m456p789s34s99m', yaku('pinfu'), { draw: '2s' })).toBe(-1)
    expect(shantenToward('123m456p789s24s99m', yaku('pinfu'), { draw: '3s' })).toBe(0)
  })

  test('a riichi that is still to come bars no discard toward a value', () => {
    const rows = discardsToward('234m456p68s34s88m1z', { value: 3900 }, { riichi: true, draw: '2z' })
    expect(rows.filter(({ shanten }) => shanten === 1).map(({ tile }) => tile)).toEqual(['1z', '2z'])
  })

  test.each([
    ['goal-too-far', '147m258p369s1234z', { goodWait: true }],
    ['goal-too-far', '234m456p678s34s88m', { value: 'yakuman' }],
    ['goal-needs-whole-hand', '2345m', yaku('tanyao')],
    ['bad-value', '234m456p678s34s88m', yaku('ippatsu')],
    ['bad-value', '234m456p678s34s88m', { value: 'big' }],
    ['unknown-field', '234m456p678s34s88m', { goodwait: true }],
  ])('%s: %s toward %j', (code, hand, goal) => expect(refusalOf(() => shantenToward(hand, goal))).toBe(code))
})

const existsIn = (players) => (kind) => players === 4 || kind < 1 || kind > 7

/** A complete hand of these groups, with some called, less its winning tile, and with up to two tiles swapped. */
function tableOf(random, groups, players, called) {
  const isCallable = (kinds) => kinds.length > 2 && (players === 4 || kinds[0] === kinds[1])
  const laid = groups.filter((kinds, index) => kinds.length === 4 || (index <= called && isCallable(kinds)))
  const melds = laid.map((kinds) => ({ kinds, open: kinds.length < 4 || random.chance(0.5) }))
  const swaps = random.below(3)
  const held = random.shuffle(groups.filter((kinds) => !laid.includes(kinds)).flat())
  held.length = Math.max(held.length - 1 - swaps, 0)
  const free = () =>
    KINDS.filter(existsIn(players)).filter((kind) => !without([...held, ...laid.flat()], Array(4).fill(kind)))
  while (held.length < 13 - 3 * melds.length) held.push(random.pick(free()))
  const situation = {
    players,
    seat: random.pick(['E', 'S', 'W']),
    round: random.pick(['E', 'S']),
    openTanyao: random.chance(0.7),
    dora: nameOf(random.pick(held)),
    riichi: melds.every(({ open }) => !open) && random.chance(0.5),
  }
  const written = melds.map(({ kinds, open }) => writeMeld(random, kinds, open))
  const reds = held.filter((kind) => kind === 13 || kind === 22)
  return { held: held.sort((a, b) => a - b), reds, melds, written, situation }
}

function randomTable(random, called = random.pick([0, 0, 1, 2])) {
  const players = random.chance(0.3) ? 3 : 4
  const pools = [KINDS, KINDS, ...NARROW_POOLS].map((pool) => pool.filter(existsIn(players)))
  return tableOf(random, completeGroups(random, random.pick(pools.filter((pool) => pool.length > 4))), players, called)
}

function goalsFor(random) {
  const common = GOAL_YAKU.slice(0, GOAL_YAKU.indexOf('kokushi'))
  const some = () => random.pick(common)
  return [
    ...GOAL_YAKU.map((name) => yaku(name)),
    ...Array.from({ length: 30 }, () => yaku(some(), some())),
    ...[{ standard: true }, { goodWait: true }, { value: 2600 }, { value: 7700 }, { value: 12000 }],
    ...[{ standard: true }, { goodWait: true }, { value: 5200 }].map((goal) => ({ ...goal, ...yaku(some()) })),
  ]
}

/** With as many `swaps` as concealed tiles, the twin has tried every hand. */
function expectAgreement(random, table, swaps) {
  const [hand, ready] = [handText(table.held, table), readyHandsNear(table, swaps)]
  for (const goal of goalsFor(random)) {
    const ask = () => acceptanceToward(hand, goal, table.situation)
    const [slow, about] = [slowToward(ready, goal), JSON.stringify([hand, goal, table.situation])]
    const found = slow && ask()
    if (slow) expect({ shanten: found.shanten, improving: tilesOf(found) }, about).toEqual(slow)
    else if (swaps >= table.held.length) expect(ask().shanten, about).toBe(Infinity)
    else if (refusalOf(ask) !== 'goal-too-far') expect(ask().shanten, about).toBeGreaterThan(swaps)
  }
}

describe('the slow twin agrees', { timeout: 60_000 }, () => {
  test('within two tiles, with melds and three players', () => {
    forAll(10, (random) => expectAgreement(random, randomTable(random), 2))
  })

  test.each([
    '234m 234p 234s 234s 88p',
    '123p 456p 789p 555z 11z',
    '222m 222p 222s 678s 33s',
    '111m 234m 567m 999m 88m',
    '123s 123s 789m 789m 99p',
    '111z 222z 333z 666z 44z',
    '1m 9m 1p 9p 1s 9s 1z 2z 3z 4z 5z 6z 77z',
  ])('near %s', (text) => {
    const groups = text.split(' ').map((group) => core.parseTiles(group).tiles.map(({ face }) => kindOf(face)))
    const random = seeded(text.charCodeAt(0))
    expectAgreement(random, tableOf(random, groups, 4, -1), 2)
  })

  test('at any distance, on a hand with four melds', () => {
    forAll(10, (random) => {
      const table = tableOf(random, completeGroups(random, random.pick([KINDS, ...NARROW_POOLS])), 4, 4)
      expectAgreement(random, table, 1)
    })
  })
})

test('four sets and a pair are as far as majiang-core counts them, on dealt hands', () => {
  forAll(100, (random) => {
    const hand = write(deal(random, 13).map(nameOf))
    if (/(\d)\1{3}/.test(hand)) return
    const theirs = Majiang.Util.xiangting_yiban(Majiang.Shoupai.fromString(majiangHand(hand)))
    expect(shantenToward(hand, { standard: true })).toBe(theirs)
  })
})

test('on a far hand, the improving tiles are the draws that lower the shanten', { timeout: 60_000 }, () => {
  forAll(25, (random) => {
    const kinds = deal(random, 13)
    const [hand, goal] = [write(kinds.map(nameOf)), yaku(random.pick(GOAL_YAKU))]
    const found = acceptanceToward(hand, goal)
    const draws = KINDS.filter((kind) => !without(kinds, Array(4).fill(kind))).map(nameOf)
    expect(tilesOf(found)).toEqual(draws.filter((draw) => shantenToward(hand, goal, { draw }) < found.shanten))
  })
})

test('an empty goal gives the plain answers', { timeout: 60_000 }, () => {
  forAll(25, (random) => {
    const table = randomTable(random)
    const [hand, situation] = [handText(table.held, table), { ...table.situation, riichi: false }]
    const drawn = { ...situation, draw: core.ukeire(hand, situation)[0].tile }
    expect(acceptanceToward(hand, {}, situation)).toEqual(core.acceptance(hand, situation))
    expect(upgradesToward(hand, {}, situation)).toEqual(core.upgrades(hand, situation))
    expect(discardsToward(hand, {}, drawn)).toEqual(core.discards(hand, drawn))
    expect(shantenToward(hand, {}, drawn)).toBe(core.shanten(hand, drawn))
  })
})

test.each([yaku('pinfu'), yaku('sanshoku'), { goodWait: true }, { value: 3900 }])(
  'toward %j, each discard and upgrade leaves what the hand after it accepts',
  (goal) => {
    const hand = '23488m23406p247s'
    const after = (steps) => {
      const { end } = core.play(hand, steps)
      return acceptanceToward(end.hand, goal, end.situation)
    }
    const steps = (draw, cut) => [
      { type: 'draw', tiles: draw },
      { type: 'cut', tiles: cut },
    ]
    const rows = discardsToward(hand, goal, { draw: '6s' }).filter(({ shanten }) => shanten <= 2)
    expect(rows.length).toBeGreaterThan(2)
    for (const { tile, shanten, improving } of rows)
      expect(after(steps('6s', tile))).toMatchObject({ shanten, improving })
    for (const { tile, discards } of upgradesToward(hand, goal)) {
      expect(after(steps(tile, discards[0].tile)).improving).toEqual(discards[0].improving)
    }
  },
)

test('each draw leaves the waits and the range of the hand after its discard', { timeout: 60_000 }, () => {
  let checked = 0
  forAll(30, (random) => {
    const table = randomTable(random)
    const [hand, situation] = [handText(table.held, table), { ...table.situation, riichi: false }]
    const { shanten, improving } = core.acceptance(hand, situation)
    if (shanten > 1) return
    const found = core.draws(hand, situation)
    const useful = [...improving.filter(({ left }) => left > 0), ...core.upgrades(hand, situation)]
    expect(found.map(({ tile }) => tile).sort()).toEqual(useful.map(({ tile }) => tile).sort())
    for (const { tile, discard, range } of found.filter(({ leadsTo }) => leadsTo.endsWith('wait'))) {
      const { end } = core.play(
        hand,
        [
          { type: 'draw', tiles: tile },
          { type: 'cut', tiles: discard.tile },
        ],
        situation,
      )
      expect(discard.improving).toEqual(core.ukeire(end.hand, end.situation))
      expect(range).toEqual(core.range(end.hand, end.situation))
      checked++
    }
    if (shanten === 0) return
    const good = found.filter(({ leadsTo }) => leadsTo === 'good-wait').map(({ tile }) => tile)
    if (good.length > 0)
      expect(good.sort()).toEqual(tilesOf(acceptanceToward(hand, { goodWait: true }, situation)).sort())
  })
  expect(checked).toBeGreaterThan(50)
})
