// The words and the slips of the programs that turn Mahjong Soul's games into tenhou.net/6 JSON.
import { readRecord } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { bodiesOf, evaluate } from './support/evaluate.js'
import { script } from './support/script.js'
import { toLines, toMjai, toTenhouJson } from './support/to-json.js'

const PINFU = 'm123456p23499s23'
const ROOM = { disp: '玉の間南喰赤', aka: 1 }
const DRAW = { hands: ['', '', '', ''], play: '2' }

function withResult(round, result) {
  const game = toTenhouJson(script(round), ROOM)
  return JSON.stringify({ ...game, log: [game.log[0].with(16, result)] })
}

describe('rooms', () => {
  const rulesOf = (rule, ref) =>
    readRecord(JSON.stringify({ ...toTenhouJson(script(DRAW)), rule, ref })).rounds[0].rules

  test.each(
    `銅の間東喰赤, 王座の間南喰赤, 交流の間, 特別対局東喰赤, 友人戦南喰, 試練の道, 闇夜の戦, Throne Room East, Casual Match South,
    Tounament South, Tournament East, Friendly South, Event Room East, Path of Trial East, Battle of Darkness East,
    铜之间, 王座间, 王座間, 亂鬥之間, 休闲普通场, 休閒普通場, 活动场, 友人场, 比赛场, 试炼之道, 龙争虎斗, 明镜之战`.split(
      /,\s+/,
    ),
  )('%s is on Mahjong Soul', (disp) => {
    expect(rulesOf({ disp, aka: 1 })).toEqual({ rules: 'mahjong-soul' })
  })

  test.each([
    ['260101-0a1b2c3d-0000-4000-8000-000000000000', 'mahjong-soul'],
    ['jnjkmr-0415suwv-971c-67ei-ilom-qottvksmnvnn', 'mahjong-soul'],
    ['2026010100gm-00a9-0000-0a1b2c3d', 'tenhou'],
  ])('a room with no name and the id %s is on %s', (ref, rules) => {
    expect(rulesOf({ disp: ' South', aka: 1 }, ref)).toEqual({ rules })
  })

  test('red fives may be none, or four', () => {
    expect(rulesOf({ disp: 'Friendly South Aka Nashi' })).toMatchObject({ redFives: false })
    expect(rulesOf({ disp: '友人戦', aka51: 1, aka52: 2, aka53: 1 })).toMatchObject({ redFivesPerSuit: 2 })
  })
})

test.each(
  `四開槓, 三家和, 荒牌流局, 流局满贯, 九种九牌, 四风连打, 四杠散了, Ryuukyoku, Ryūkyoku, Nagashi Mangan, Suukaikan, Sanchahou,
  Kyuushu Kyuuhai, Suufon Renda, Suucha Riichi, Exhaustive Draw, Mangan at Draw, Four Kan Abortion, Three Ron Abortion,
  Nine Terminal Abortion, Four Wind Abortion, Four Riichi Abortion, All tempai, All noten`.split(/,\s+/),
)('%s is a draw', (name) => {
  expect(readRecord(withResult(DRAW, [name]))).toMatchObject({ rounds: [{ ending: 'draw' }], warnings: [] })
})

describe('values', () => {
  const RON = [{ hands: ['', PINFU, '', ''], play: '4 E+s1 E-s1_' }, [-1000, 1000, 0, 0], [1, 0, 1], []]
  const TSUMO = [
    { hands: ['', PINFU, '', ''], play: '5 S+s1' },
    [-700, 1500, -400, -400],
    [1, 1, 1],
    ['门前清自摸和(1番)'],
  ]
  const DEALER = [
    { hands: [PINFU, '', '', ''], play: '4 E+s1' },
    [2100, -700, -700, -700],
    [0, 0, 0],
    ['Fully Concealed Hand(1Han)'],
  ]
  const BAIMAN = [
    { ...RON[0], dora: 'p8', hands: ['', 'm123p12399s23789', '', ''] },
    [-16000, 16000, 0, 0],
    [1, 0, 1],
    ['三色同顺（2番）', '純全帶么九(3飜)', '宝牌(2番)'],
  ]

  test.each([
    ['30Fu1Han1000点', '1 han 30 fu 1,000', RON],
    ['30 Fu 1 Han 1,000 Points', '1 han 30 fu 1,000', RON],
    ['３０符１翻１０００点', '1 han 30 fu 1,000', RON],
    ['30符1飜1000点2枚', '1 han 30 fu 1,000', RON],
    ['20Fu2Han400-700点', '2 han 20 fu 1,500', TSUMO],
    ['20符2飜400-700点1枚∀', '2 han 20 fu 1,500', TSUMO],
    ['20Fu2Han700点∀', '2 han 20 fu 2,100', DEALER],
    ['20符2飜700点∀2枚', '2 han 20 fu 2,100', DEALER],
    ['20符2飜700点2枚∀', '2 han 20 fu 2,100', DEALER],
    ['Baiman 16000点', '8 han baiman 16,000', BAIMAN],
    ['30Fu8HanBaiman 16000点', '8 han baiman 16,000', BAIMAN],
  ])('%s claims %s', (value, claim, [round, deltas, chairs, yaku]) => {
    const text = withResult(round, ['Agari', deltas, [...chairs, value, 'Pinfu (1飜)', ...yaku]])
    expect(bodiesOf(text)).toEqual([expect.stringContaining(`expect=${claim} | yaku=`)])
    expect([...readRecord(text).warnings, ...evaluate(bodiesOf(text)[0]).diagnostics]).toEqual([])
  })

  test('a number that is no part of a value is refused', () => {
    expect(() => readRecord(withResult(RON[0], ['和了', RON[1], [1, 0, 1, '30符1飜1000点7']]))).toThrow(
      'a value such as',
    )
  })

  test("a yaku's name may have a gloss", () => {
    const round = { ...RON[0], hands: ['', 'm123p456s2399z555', '', ''] }
    const text = withResult(round, [
      '和了',
      [-1300, 1300, 0, 0],
      [1, 0, 1, '40Fu1Han1300点', 'White Dragon (Haku)(1飜)'],
    ])
    expect(bodiesOf(text)[0]).toMatch(/yaku=haku$/)
  })

  test('with no tsumo loss, the value lacks the shares that make up for it', () => {
    // prettier-ignore
    const text = JSON.stringify({ rule: { disp: '三友人戦南喰赤' }, log: [[
      [0, 0, 0], [35000, 35000, 35000, 0], [47], [],
      [11, 19, 21, 29, 31, 39, 41, 42, 43, 45, 46, 47, 47], [41, 42], [60, 60],
      [21, 22, 23, 25, 26, 27, 29, 29, 32, 33, 36, 37, 38], [43, 31], [60],
      [22, 23, 24, 26, 27, 28, 33, 34, 35, 36, 37, 37, 38], [46], [60],
      [], [], [], ['和了', [-900, 1500, -600, 0], [1, 1, 1, '20符2飜400-700点', '門前清自摸和(1飜)', '平和(1飜)']],
    ]] })
    expect(evaluate(bodiesOf(text)[0])).toMatchObject({ diagnostics: [], score: { deltas: [-900, 1500, -600] } })
    expect(readRecord(text).warnings).toEqual([expect.stringContaining('fit only with tsumo-loss=no')])
  })
})

test('a robbed kan that is charged to the last discarder is charged to its own player, with a warning', () => {
  const round = { hands: ['', PINFU, '', 'm789p6678s11z1234'], play: 'E+s1 E-s1_ N:s111+ N-z4 3 N+s1 N:s111+1' }
  const text = withResult(round, ['和了', [0, 2000, -2000, 0], [1, 2, 1, '30符2飜2000点', '平和(1飜)', '槍槓(1飜)']])
  expect(evaluate(bodiesOf(text)[0])).toMatchObject({ diagnostics: [], score: { deltas: [0, 2000, 0, -2000] } })
  expect(readRecord(text).warnings).toEqual([expect.stringContaining('charged to the wrong player')])
})

describe('sticks and honba that a converter gets wrong', () => {
  const ron = (seat, deltas) => [seat, 'E', 1000, deltas, { 平和: 1 }, 30]
  /** In East 4, so that the seats move on round the table. The next round has these scores, from its dealer on. */
  function played(round, scores) {
    const game = script({ number: 4, ...round })
    const [next] = script(DRAW).log
    Object.assign(next[0].qipai, { zhuangfeng: 1, defen: scores })
    return { ...game, log: scores ? [...game.log, next] : game.log }
  }
  const PHANTOM = {
    hands: ['m789p123456789z1', PINFU, '', ''],
    play: '4 E+s1 E-s1_*',
    wins: [ron('S', [-1000, 2000, 0, 0])],
  }
  const TWICE = {
    ...{ hands: ['', PINFU, 'm234678p678s2399', ''], honba: 1, play: '4 E+s1 E-s1_' },
    wins: [ron('S', [-1300, 1300, 0, 0]), ron('W', [-1300, 0, 1300, 0])],
  }
  const LOST = { hands: ['', PINFU, '', ''], sticks: 1, play: '4 E+s1 E-s1_', wins: [ron('S', [-1000, 1000, 0, 0])] }

  // prettier-ignore
  test.each([
    ['a stick for a ronned riichi tile', PHANTOM, [26000, 25000, 25000, 24000], [[-1000, 1000, 0, 0]], undefined],
    ['the same, with no later scores', PHANTOM, undefined, [[-1000, 1000, 0, 0]], /not on the table.*follows the rules/],
    ['the same, at a table that paid it', PHANTOM, [27000, 25000, 25000, 24000], [[-1000, 2000, 0, 0]], /follows the record/],
    ['honba for both winners', TWICE, [26300, 26000, 25000, 22700], [[-1300, 1300, 0, 0], [-1000, 0, 1000, 0]], undefined],
    ['the same, with no later scores', TWICE, undefined, [[-1300, 1300, 0, 0], [-1000, 0, 1000, 0]], /West.*honba.*follows the rules/],
    ['the same, at a table that paid them', TWICE, [26300, 26300, 25000, 22400], [[-1300, 1300, 0, 0], [-1300, 0, 1300, 0]], /follows the record/],
    ['a lost stick', LOST, [27000, 25000, 25000, 24000], [[-1000, 2000, 0, 0]], undefined],
  ])('%s', (_, round, scores, deltas, warning) => {
    const game = played(round, scores)
    const json = toTenhouJson(game, ROOM)
    const links = json.log.map((each) => `https://tenhou.net/6/#json=${JSON.stringify({ ...json, log: [each] })}`)
    for (const text of [JSON.stringify(json), links.join('\n'), toLines(toMjai(game))]) {
      expect(bodiesOf(text).map(evaluate)).toMatchObject(deltas.map((each) => ({ diagnostics: [], score: { deltas: each } })))
      expect(readRecord(text).warnings).toEqual(warning ? [expect.stringMatching(warning)] : [])
    }
  })

  test("the game's last scores decide in its last round", () => {
    const sc = [26000, 0, 25000, 0, 25000, 0, 24000, 0]
    const text = JSON.stringify({ ...toTenhouJson(played(PHANTOM), ROOM), sc })
    expect(readRecord(text).warnings).toEqual([])
    expect(bodiesOf(text)[0]).not.toContain('sticks')
  })
})
