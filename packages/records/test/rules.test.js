import { readRecord } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { bodiesOf, evaluate } from './support/evaluate.js'
import { playGame } from './support/play.js'
import { formatsOf, script } from './support/script.js'
import { toLines, toMjai, toTenhouJson } from './support/to-json.js'
import { toMjlog } from './support/to-mjlog.js'

const rulesOf = (text) => readRecord(text).rounds[0].rules
const DRAW = script({ hands: ['', '', '', ''], play: '2' })

test.each([
  [0xa9, { rules: 'tenhou' }],
  [0x03, { rules: 'tenhou', redFives: false }],
  [0x07, { rules: 'tenhou', redFives: false, openTanyao: false }],
])('an mjlog of type %i', (type, rules) => {
  expect(rulesOf(toMjlog(DRAW, type))).toEqual(rules)
})

test.each([
  [{ disp: '鳳南喰赤', aka: 1 }, { rules: 'tenhou' }],
  [{ disp: '般東喰', aka: 1 }, { rules: 'tenhou' }],
  [
    { disp: '般東', aka: 0 },
    { rules: 'tenhou', redFives: false, openTanyao: false },
  ],
  [{ aka51: 0, aka52: 1, aka53: 1 }, { rules: 'tenhou' }],
  [{ disp: null, aka: null }, { rules: 'tenhou' }],
  [{ disp: '電脳麻将', aka: 1 }, { rules: 'tenhou' }],
  [{ disp: '金の間南', aka: 1 }, { rules: 'mahjong-soul' }],
  [{ disp: 'Gold Room South', aka: 1 }, { rules: 'mahjong-soul' }],
  [{ disp: '大会戦', aka: 1 }, { rules: 'mahjong-soul' }],
])('tenhou.net/6 with the rule %j', (rule, rules) => {
  expect(rulesOf(JSON.stringify(toTenhouJson(DRAW, rule)))).toEqual(rules)
})

test("mjai's aka_flag holds, unless a red five is dealt", () => {
  const read = (game) => rulesOf(toLines(toMjai(game).with(0, { type: 'start_game', aka_flag: false })))
  expect(read(DRAW)).toEqual({ rules: 'tenhou', redFives: false })
  expect(read(script({ hands: ['', '', '', ''], play: 'E+m0' }))).toEqual({ rules: 'tenhou' })
})

test('with no red fives, the first copy of a five is plain', () => {
  const game = playGame(7, { 赤牌: { m: 0, p: 0, s: 0 }, 場数: 1 })
  const bodies = bodiesOf(toMjlog(game, 0x03))
  expect(bodies.join()).toContain('red-fives=no')
  expect(bodies.flatMap((body) => evaluate(body).diagnostics)).toEqual([])
})

// prettier-ignore
const HOUSE_RULES = {
  'kiriage=yes': { hands: ['', 'm123p12399s23567', '', ''], play: '4 E+s1 E-s1_', dora: 's4',
    wins: [['S', 'E', 8000, [-8000, 8000, 0, 0], { 平和: 1, 三色同順: 2, ドラ: 1 }, 30]] },
  'double-yakuman=yes': { hands: ['', 'm111222p333s444z1', '', ''], play: '4 E+z1 E-z1_',
    wins: [['S', 'E', 64000, [-64000, 64000, 0, 0], { 四暗刻単騎: '**' }]] },
  'renhou-value=yakuman': { hands: ['', 'm123456p23499s23', '', ''], play: 'E+s1 E-s1_',
    wins: [['S', 'E', 32000, [-32000, 32000, 0, 0], { 人和: '*' }]] },
  'honba-points=500': { hands: ['', 'm123456p23499s23', '', ''], play: '4 E+s1 E-s1_', honba: 1,
    wins: [['S', 'E', 1000, [-2500, 2500, 0, 0], { 平和: 1 }, 30]] },
}

test.each(Object.entries(HOUSE_RULES))('%s is taken from the wins, with a warning', (rule, round) => {
  const game = script(round)
  for (const text of Object.values({ ...formatsOf(game), mjlog: toMjlog(game, 0x209) })) {
    const [body] = bodiesOf(text)
    expect(body).toContain(rule)
    expect(evaluate(body)).toMatchObject({ diagnostics: [], score: { deltas: round.wins[0][3] } })
    expect(readRecord(text).warnings).toEqual([expect.stringContaining(`fit only with ${rule}`)])
  }
})

test("a ranked game's rules are known, so a win that departs from them is a false claim", () => {
  const [body] = bodiesOf(toMjlog(script(HOUSE_RULES['kiriage=yes']), 0xa9))
  expect(evaluate(body).diagnostics).toMatchObject([{ code: 'false-claim' }])
})

test('a house rule holds for every round of a game that is given as a link for each, with one warning', () => {
  const { wins, ...kiriage } = HOUSE_RULES['kiriage=yes']
  const rounds = [DRAW, script({ ...kiriage, wins, number: 2 }), script({ ...kiriage, wins, number: 3 })]
  const { rounds: read, warnings } = readRecord(
    rounds.map((round) => `#json=${JSON.stringify(toTenhouJson(round))}`).join('\n'),
  )
  expect(read).toMatchObject(rounds.map(() => ({ game: 1, rules: { kiriage: true } })))
  expect(warnings).toEqual([expect.stringContaining('fit only with kiriage=yes')])
})

describe('rules that the caller names', () => {
  const read = (game, rules) => readRecord(toLines(toMjai(game)), { rules })
  const THREE = script({ hands: ['', '', ''], play: '2' })

  test('explain a win with no warning', () => {
    const { rounds, warnings } = read(script(HOUSE_RULES['kiriage=yes']), 'm-league')
    expect(rounds[0].wins[0].body).toMatch(/rules=m-league \| expect=mangan 8,000$/)
    expect(warnings).toEqual([])
  })

  test.each([
    ['mahjong-soul', THREE, { rules: 'mahjong-soul-sanma' }],
    ['m-league', THREE, { rules: 'm-league', players: 3 }],
    ['ema-2025', DRAW, { rules: 'ema-2025' }],
    ['ema-2025', script({ hands: ['', '', '', ''], play: 'E+m0' }), { rules: 'ema-2025', redFives: true }],
  ])('give way to the players and tiles of the record: %s', (name, game, rules) => {
    expect(read(game, name).rounds[0].rules).toEqual(rules)
  })

  test('leave out the indicators that they lack', () => {
    const game = script({
      ...{ hands: ['', 'm222456p23499s23', '', ''], play: '1 S+m2 S:m2222 ?z5 S+z7 S-z7_* 6 E+s1 E-s1_' },
      wins: [['S', 'E', 1600, [-1600, 2600, 0, 0], { 立直: 1 }, 50, ['z6', 'z6']]],
    })
    const [{ body }] = read(game, 'jpml-a').rounds[0].wins
    expect(evaluate(body)).toMatchObject({ diagnostics: [], score: { points: 1600 } })
  })

  test("replace the record's own, with a warning", () => {
    expect(readRecord(toMjlog(DRAW), { rules: 'm-league' })).toMatchObject({
      rounds: [{ rules: { rules: 'm-league' } }],
      warnings: ['The record names the rules of tenhou. Its tags have m-league, as asked.'],
    })
  })

  test('must exist, and seat the players', () => {
    expect(() => read(DRAW, 'tenho')).toThrow('no rules named "tenho"')
    expect(() => read(DRAW, 'tenhou-sanma')).toThrow('has four players, and tenhou-sanma is for three. Use tenhou.')
  })
})
