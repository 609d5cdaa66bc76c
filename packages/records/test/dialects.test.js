// What each format, and each program that writes it, does in its own way.
import { readRecord } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { bodiesOf, evaluate, withoutClaims } from './support/evaluate.js'
import { playGame } from './support/play.js'
import { script } from './support/script.js'
import { toLines, toMjai, toTenhouJson } from './support/to-json.js'
import { toMjlog } from './support/to-mjlog.js'

const RIICHI_WIN = script({
  hands: ['', 'm123p88s23z555666', '', ''],
  play: '5 S+z7 S-z7_* 2 E+s1 E-s1_',
  wins: [['S', 'E', 8000, [-8000, 9000, 0, 0], { 立直: 1, 一発: 1, '翻牌 白': 1, '翻牌 發': 1 }, 50, ['m8']]],
})
const [BODY] = bodiesOf(JSON.stringify(RIICHI_WIN))

test('a win as a tag', () => {
  expect(BODY).toBe(
    '123m88p23s555666z | ron=1s | from=E | round=E1 | seat=S | riichi | ippatsu | dora-indicator=3z | ura-indicator=8m | ' +
      'sticks=1 | rules=tenhou | expect=4 han mangan 8,000 | yaku=riichi, ippatsu, haku, hatsu',
  )
})

describe('mjlog', () => {
  const text = toMjlog(RIICHI_WIN)

  test.each([
    [
      'a declaration, comments and line breaks',
      `<?xml version="1.0"?>\n${text.replaceAll('/>', '/><!-- <T0/> -->\r\n')}`,
    ],
    ['a player who leaves and comes back', text.replace(/<U\d+\/>/, '$&<BYE who="1"/><UN n1="back"/>')],
    ['ura that count nothing', text.replace(/yaku="[^"]*/, '$&,53,0')],
    ['signs, spaces and decimals', text.replace(/sc="[^"]*/, (sc) => sc.replace(/,(\d+)/g, ', +$1.0'))],
    ["a chip game's chips", text.replace(/sc="[^"]*/, '$&,0,-1,0,1,0,0,0,0')],
  ])('with %s', (_, variant) => {
    expect(variant).not.toBe(text)
    expect(bodiesOf(variant)).toEqual([BODY])
    expect(readRecord(variant).rounds[0].seats[1].name).toBe('two')
  })
})

describe('tenhou.net/6', () => {
  const withResult = (result, game = toTenhouJson(RIICHI_WIN)) =>
    JSON.stringify({ ...game, log: [game.log[0].with(16, result)] })
  const won = (deltas, ...rest) => withResult(['和了', deltas, [1, 0, 1, ...rest]])
  const PAID = [-8000, 9000, 0, 0]
  const ENGLISH = ['Riichi(1飜)', 'Ippatsu(1飜)', 'White Dragon(1飜)', 'Green Dragon(1飜)', 'Ura Dora(0飜)']

  test('yaku in English', () => {
    expect(bodiesOf(won(PAID, '満貫8000点', ...ENGLISH))).toEqual([BODY])
  })

  test("a yaku that we don't know is named, and the rest is still claimed", () => {
    const text = won(PAID, '満貫8000点', '燕返し(4飜)')
    expect(bodiesOf(text)).toEqual([BODY.replace(/ \| yaku.*/, '')])
    expect(readRecord(text).warnings).toEqual([expect.stringContaining('"燕返し"')])
  })

  test('a dropped stick is followed, with a warning', () => {
    const text = won([-8000, 8000, 0, 0], '満貫8000点', ...ENGLISH)
    expect(evaluate(bodiesOf(text)[0])).toMatchObject({ diagnostics: [], score: { deltas: [-8000, 8000, 0, 0] } })
    expect(readRecord(text).warnings).toEqual([expect.stringContaining('0 of 1 riichi sticks')])
  })

  test('an edited file may lack the value, the payments, a whole hand or the result', () => {
    expect(bodiesOf(won(PAID))).toEqual([`${withoutClaims(BODY)} | expect=mangan 8,000`])
    expect(readRecord(won([0, 0, 0, 0])).warnings).toEqual([expect.stringContaining('claims nothing')])
    expect(readRecord(withResult(['和了', PAID, [2, 0, 2]]))).toMatchObject({
      rounds: [{ wins: [] }],
      warnings: [expect.stringContaining('no complete hand')],
    })
    expect(readRecord(withResult(['不明']))).toMatchObject({
      rounds: [{ ending: 'unknown' }],
      warnings: ['East 1: The record gives no result.'],
    })
  })

  test.each(['全員聴牌', '全員不聴', '九種九牌', '四風連打', '四家立直', '四槓散了', '三家和了'])(
    '%s is a draw',
    (name) => {
      expect(readRecord(withResult([name]))).toMatchObject({ rounds: [{ ending: 'draw', wins: [] }], warnings: [] })
    },
  )

  test('a call may belong to the second discard of its tile', () => {
    // At both of East's 1s, South's next take is the chi: North's pon skips South's draw in between.
    const game = script({
      hands: ['m19p19s119z124556', 'm123p99s23678z277', '', 'm357p1357s11579z4'],
      play: 'E+m9 E-s1 N:s111+ N-m3 E+m1 E-s1 S:s1-23 S-z2',
    })
    const tableOf = (record) => readRecord(JSON.stringify(record)).rounds[0].moment({ seat: 'S', turn: 1 })
    expect(tableOf(toTenhouJson(game))).toEqual(tableOf(game))
  })

  test('a pon may let a first copy go to a chi, and take the second', () => {
    const game = script({
      hands: ['m19p19s119z124556', 'm123p99s23678z277', 'm2468p2468s4z3446', 'm357p1357s11579z4'],
      play: 'E+m9 E-s1 S:s1-23 S-z2 W+z5 W-z5_ E:z555= E-s1 N:s111+ N-m3',
    })
    const tableOf = (record) => readRecord(JSON.stringify(record)).rounds[0].moment({ seat: 'N', turn: 1 })
    expect(tableOf(toTenhouJson(game))).toEqual(tableOf(game))
  })

  test('the 0 opposite an open kan is missing when the replacement tile wins', () => {
    const win = ['S', null, 1100, [-500, 1100, -300, -300], { 嶺上開花: 1 }, 30]
    const game = toTenhouJson(
      script({ hands: ['', 'm222456p23499s23', '', ''], play: 'E+m2 E-m2_ S:m2222- S+s1', wins: [win] }),
    )
    expect(game.log[0][9].pop()).toBe(0)
    expect(evaluate(bodiesOf(JSON.stringify(game))[0])).toMatchObject({ diagnostics: [], score: { deltas: win[3] } })
  })

  // In East 3 the third chair deals. The first has the empty chair on its left, and the dealer across.
  // prettier-ignore
  const threePlayers = (rule, result) => JSON.stringify({ rule, log: [[
    [2, 0, 0], [35000, 35000, 35000, 0], [28], [],
    [21, 22, 23, 24, 25, 26, 32, 33, 38, 38, 42, 42, 44], ['42p4242', 44, 31], [44, 'f44'],
    [11, 19, 21, 29, 31, 39, 41, 43, 44, 45, 46, 47, 47], [27], [60],
    [22, 23, 24, 26, 27, 28, 33, 34, 35, 36, 37, 37, 37], [42, 27], [60, 60],
    [], [], [], result,
  ]] })

  test.each([
    ['三鳳南喰赤', 'tenhou-sanma', ['自風 南(1飜)', '嶺上開花(1飜)', 'ドラ(1飜)']],
    ['三金の間赤', 'mahjong-soul-sanma', ['役牌:自風牌(1飜)', '嶺上開花(1飜)', '抜きドラ(1飜)']],
  ])('three players in %s', (disp, rules, yaku) => {
    const result = ['和了', [3000, -1000, -2000, 0], [0, 0, 0, '30符3飜1000-2000点', ...yaku]]
    const [body] = bodiesOf(threePlayers({ disp }, result))
    expect(body).toContain(`rules=${rules} | expect=3 han 30 fu 3,000 | yaku=seat-wind, rinshan, kita 1`)
    expect(evaluate(body)).toMatchObject({ diagnostics: [], score: { deltas: [-2000, 3000, -1000] } })
  })

  test('on Mahjong Soul, thirteen orphans robs a closed kan', () => {
    const win = ['S', 'E', 32000, [-32000, 32000, 0, 0], { 国士無双: '*' }]
    const game = script({
      hands: ['m234567p2345z777', 'm119p19s19z123456', '', ''],
      play: '4 E+z7 E:z7777',
      wins: [win],
    })
    const [body] = bodiesOf(JSON.stringify(toTenhouJson(game, { disp: '玉の間', aka: 1 })))
    expect(evaluate(body)).toMatchObject({ diagnostics: [], score: { deltas: win[3] } })
  })
})

describe('mjai', () => {
  const changed = (game, changes) => toLines(toMjai(game).flatMap((event) => changes[event.type]?.(event) ?? event))
  const ORIGINAL_WIN = {
    ...{ type: 'hora', actor: 1, target: 0, pai: '1s', uradora_markers: ['8m'], fu: 50, fan: 4, hora_points: 8000 },
    hora_tehais: '1m 2m 3m 8p 8p 2s 3s P P P F F F'.split(' '),
    yakus: [
      ['uradora', 0],
      ['reach', 1],
      ['ippatsu', 1],
      ['sangenpai', 2],
    ],
  }
  /** The log as the first chair saw it. */
  const HIDING = {
    start_kyoku: (event) => ({
      ...event,
      tehais: event.tehais.map((hand, chair) => (chair ? hand.map(() => '?') : hand)),
    }),
    tsumo: (event) => (event.actor ? { ...event, pai: '?' } : event),
  }

  test('the original dialect states a win in full, even with no deltas', () => {
    expect(bodiesOf(changed(RIICHI_WIN, { hora: () => ORIGINAL_WIN }))).toEqual([BODY])
  })

  test("one seat's view has the wins that it is shown", () => {
    expect(bodiesOf(changed(RIICHI_WIN, { ...HIDING, hora: () => ORIGINAL_WIN }))).toEqual([BODY])
    expect(readRecord(changed(RIICHI_WIN, HIDING))).toMatchObject({
      rounds: [{ ending: 'win', wins: [] }],
      warnings: ["East 1: The record hides the tiles of South's win, so it has no tag."],
    })
  })

  test('an early log deals by haipai, and leaves the round, its sticks and its scores to be worked out', () => {
    const game = playGame(3)
    const early = changed(game, {
      start_kyoku: ({ type, oya, dora_marker, tehais }) => [
        { type, oya, dora_marker },
        ...tehais.map((pais, actor) => ({ type: 'haipai', actor, pais })),
      ],
    })
    const outline = (text) =>
      readRecord(text).rounds.map((round) => [round.title, round.wins, round.moment({ seat: 'E', turn: 1 })])
    expect(outline(early)).toEqual(outline(changed(game, {})))
  })

  test('three players may have a dummy fourth, and say kita', () => {
    const win = ['S', 'W', 2600, [0, 2600, -2600], { 一気通貫: 2 }, 40]
    const game = script({ hands: ['', 'p123456789s234z4', ''], dora: 'z7', play: '5 W+z4 W!', wins: [win] })
    const dummy = changed(game, {
      start_kyoku: (event) => ({ ...event, tehais: [...event.tehais, Array(13).fill('?')] }),
      nukidora: (event) => ({ ...event, type: 'kita' }),
    })
    expect(bodiesOf(dummy)).toEqual(bodiesOf(toLines(toMjai(game))))
  })

  test('the events may be one JSON list', () => {
    expect(bodiesOf(JSON.stringify(toMjai(RIICHI_WIN), null, 2)).map(withoutClaims)).toEqual([withoutClaims(BODY)])
  })
})
