import { endHand, HandError, score, settle, standings, winnerShares } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { NARROW_POOLS, randomWin } from './support/hands.js'
import { forAll } from './support/property.js'

const ron = (seat, from, deltas, riichi) => ({ type: 'win', wins: [{ seat, from, deltas }], riichi })
const draw = (tenpai, riichi) => ({ type: 'exhaustive-draw', tenpai, riichi })
const SOUTH_WINS = ron('S', 'W', [0, 1000, -1000, 0])
const EAST_WINS = ron('E', 'W', [1500, 0, -1500, 0])

describe('the next hand', () => {
  const start = { round: 'E', roundNumber: 4, honba: 1, sticks: 1, scores: [30000, 25000, 24000, 20000] }
  const next = (ending, rules) => {
    const { round, roundNumber, honba, sticks, scores } = endHand({ ...start, ...rules }, ending).next
    return `${round}${roundNumber}-${honba}, ${sticks} sticks, ${scores.map((one) => one / 100).join(' ')}`
  }

  test.each([
    ["another's win", ron('S', 'W', [0, 3300, -1300, 0], ['N']), 'S1-0, 0 sticks, 283 227 190 300'],
    ["the dealer's win", ron('E', 'W', [2800, 0, -1800, 0]), 'E4-2, 0 sticks, 328 250 222 200'],
    ['a dealer in tenpai', draw(['E'], ['E']), 'E4-2, 2 sticks, 320 240 230 190'],
    ['a dealer not in tenpai', draw([]), 'S1-2, 1 sticks, 250 240 200 300'],
    ['an abortive draw', { type: 'abortive-draw', riichi: ['W'] }, 'E4-2, 2 sticks, 300 250 230 200'],
    ['nagashi mangan', { type: 'nagashi-mangan', seats: ['S'], tenpai: ['E'] }, 'E4-2, 1 sticks, 260 330 220 180'],
  ])('after %s', (_, ending, expected) => expect(next(ending)).toBe(expected))

  test('may need a win to keep the deal', () => {
    expect(next(draw(['E']), { dealerRepeats: 'win' })).toBe('S1-2, 1 sticks, 240 230 190 330')
  })

  test('is the same again after a chombo, with its sticks returned', () => {
    const chombo = { type: 'chombo', seats: ['S'], riichi: ['S', 'W'] }
    expect(next(chombo, { rules: 'm-league' })).toBe('E4-1, 1 sticks, 300 250 240 200')
    expect(endHand({ rules: 'm-league' }, chombo).penalties).toEqual([0, 20000, 0, 0])
    expect(next(chombo, { chomboMangan: true })).toBe('E4-1, 1 sticks, 340 170 260 220')
  })

  test('is South 1 after East 3 with three players', () => {
    expect(endHand({ rules: 'tenhou-sanma', roundNumber: 3 }, draw(['S'])).next).toMatchObject({
      round: 'S',
      roundNumber: 1,
      scores: [37000, 34000, 34000],
    })
  })

  test.each([
    [{ rules: 'm-league' }, { type: 'abortive-draw' }, 'abortive-draws=yes'],
    [{ rules: 'm-league' }, { type: 'nagashi-mangan', seats: ['S'], tenpai: [] }, 'nagashi-mangan=yes'],
    [{}, { type: 'chombo', seats: ['S'] }, 'no chombo'],
    [{ rules: 'tenhou-sanma' }, draw(['N']), 'no North'],
    [{ sticks: 1 }, SOUTH_WINS, 'add up to the sticks'],
    [{ scores: [900, 49100, 25000, 25000] }, draw(['E'], ['E']), 'East has 900'],
  ])('is refused for %j and %j', (rules, ending, message) => expect(() => endHand(rules, ending)).toThrow(message))
})

const LEADS = [40000, 20000, 20000, 20000]
const TRAILS = [20000, 20000, 20000, 40000]
const LEVEL = [25000, 25000, 25000, 25000]

test.each([
  ['S4', TRAILS, SOUTH_WINS, {}, 'last-hand'],
  ['S3', TRAILS, SOUTH_WINS, {}, undefined],
  ['E4', TRAILS, SOUTH_WINS, { lastRound: 'east' }, 'last-hand'],
  ['S4', LEVEL, SOUTH_WINS, {}, undefined],
  ['S4', LEVEL, SOUTH_WINS, { rules: 'm-league' }, 'last-hand'],
  ['W1', [25000, 29000, 25000, 21000], SOUTH_WINS, {}, 'last-hand'],
  ['W1', TRAILS, EAST_WINS, {}, undefined],
  ['W4', LEVEL, SOUTH_WINS, {}, 'last-hand'],
  ['S4', LEADS, EAST_WINS, {}, 'dealer-stops'],
  ['S4', LEADS, draw(['E']), {}, 'dealer-stops'],
  ['S4', LEADS, EAST_WINS, { rules: 'm-league' }, undefined],
  // The last dealer sat North, and loses a tie.
  ['S4', [33500, 35000, 16500, 15000], EAST_WINS, {}, undefined],
  ['S4', LEADS, { type: 'abortive-draw' }, {}, undefined],
  ['E1', [49100, 25000, 900, 25000], SOUTH_WINS, {}, 'bust'],
  ['E1', [49000, 25000, 1000, 25000], SOUTH_WINS, {}, undefined],
])('%s at %j with %j under %j ends by %s', ([round, number], scores, ending, rules, end) => {
  const result = endHand({ round, roundNumber: Number(number), scores, ...rules }, ending)
  expect([result.end, result.next === undefined]).toEqual([end, end !== undefined])
})

test('several winners share the honba and the sticks as the rules say', () => {
  const shares = (rules, seats) =>
    winnerShares({ rules, honba: 2, sticks: 1 }, { seats, from: 'W', riichi: ['S', 'W'] }).map(Object.values)
  expect(shares('tenhou', ['S', 'N']).join(' ')).toBe('S,0,0 N,2,3')
  expect(shares('ema-2025', ['S', 'N']).join(' ')).toBe('S,2,1 N,2,2')
  expect(shares('mahjong-soul', ['S', 'N', 'E'])).toHaveLength(3)
  expect(() => shares('tenhou', ['S', 'N', 'E'])).toThrow('abortive draw')
  expect(() => shares('m-league', ['S', 'N'])).toThrow('only the first')
})

describe('standings', () => {
  test.each([
    [{}, [41500, 33400, 28700, -3600], [51.5, 13.4, -11.3, -53.6]],
    [{ rounding: 'half-up' }, [38500, 50100, 18900, -7500], [19, 60, -21, -58]],
    [{ rounding: 'half-down' }, [38500, 50100, 18900, -7500], [18, 60, -21, -57]],
    // South in South 4 was the first dealer.
    [{}, [30000, 30000, 20000, 20000], [10, 40, -20, -30]],
    [{ rules: 'm-league' }, [30000, 30000, 20000, 20000], [30, 30, -30, -30]],
    [{ rules: 'm-league', sticks: 1 }, [30000, 30000, 30000, 9000], [16.9, 17.2, 16.9, -51]],
    [{ rules: 'wrc-2025', sticks: 2 }, [40000, 30000, 28000, 20000], [25, 5, -7, -25]],
    [{ rules: 'jpml-a' }, [45000, 28000, 26000, 21000], [27, -3, -7, -17]],
    [{ rules: 'jpml-a' }, [45000, 32000, 30000, 13000], [23, 5, 1, -29]],
    [{ rules: 'mahjong-soul', startPoints: 30000 }, [45000, 32000, 30000, 13000], [30, 7, -5, -32]],
    [{ rules: 'tenhou-sanma', roundNumber: 3 }, [50000, 35000, 20000], [45, -5, -40]],
  ])('under %j, %j are worth %j', (rules, scores, points) => {
    expect(standings({ round: 'S', roundNumber: 4, scores, ...rules }).points).toEqual(points)
  })

  test.each([
    [{ scores: [30000, 30000, 20000, 20000] }, "round's number"],
    [{ scores: [45000, 32000, 30000, 13000] }, 'start-points='],
    [{ players: 3, scores: [30000, 25000, 20000] }, 'uma=15, 0, -15'],
  ])('ask for what %j leaves unknown', (situation, message) => expect(() => standings(situation)).toThrow(message))
})

describe('a list of yaku', () => {
  test('is paid as the hand that has them, or is asked for more', () => {
    const outcomes = { paid: 0, asked: 0 }
    forAll(3000, (random) => {
      const { hand, situation } = randomWin(random, random.chance(0.6) ? random.pick(NARROW_POOLS) : undefined)
      const rules = random.pick(['tenhou', 'mahjong-soul', 'm-league'])
      const win = score(hand, { ...situation, rules })
      if (win.outcome !== 'win') return
      const { seat, round, from, honba, sticks } = situation
      const table = { rules, seat, round, roundNumber: 1, from, honba, sticks, tsumo: !from }
      const paid = { han: win.han, deltas: win.deltas, yaku: win.yaku }
      expect(settle({ yaku: win.yaku, fu: win.fu || undefined }, table)).toMatchObject(paid)

      const bare = Object.entries(win.yaku).map(([id, han]) => [id, id.includes('dora') ? han : true])
      let settled
      try {
        settled = settle({ yaku: Object.fromEntries(bare) }, table)
      } catch (error) {
        expect(error.message).toMatch(/depend on the fu|Add "closed" or "open"/)
      }
      if (settled) expect(settled).toMatchObject(paid)
      outcomes[settled ? 'paid' : 'asked']++
    })
    expect(Math.min(outcomes.paid, outcomes.asked)).toBeGreaterThan(200)
  })

  test.each([
    'pinfu toitoi',
    'pinfu haku',
    'tanyao honitsu',
    'chiitoitsu iipeikou',
    'ittsu chanta',
    'sanshoku chinitsu',
    'riichi double-riichi',
    'ippatsu pinfu',
    'ittsu haku chun',
    'haku hatsu chun',
    'shousangen haku',
    'honroutou honitsu',
    'haitei tanyao',
    'kokushi tsuuiisou',
    'kita tanyao',
    'dora',
    'nothing',
  ])('refuses %s by ron', (list) => {
    const yaku = Object.fromEntries(list.split(' ').map((id) => [id, true]))
    const fu = yaku.pinfu ? 30 : yaku.chiitoitsu ? 25 : 50
    expect(() => settle({ yaku, fu, open: false })).toThrow(HandError)
  })
})
