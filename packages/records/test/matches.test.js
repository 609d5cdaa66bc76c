import { evaluateTags, toJson, toText } from '@tilemark/mjt'
import { readRecord, toFence } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { playGame } from './support/play.js'
import { formatsOf, script } from './support/script.js'
import { toLines, toMjai, toTenhouJson } from './support/to-json.js'

const bodiesOf = ({ hands, standings = [] }) =>
  hands.flatMap((hand) => [...hand.bodies, ...hand.problems]).concat(standings)
const matchOf = (text, options) => readRecord(text).matches(options)[0]

/** As a page has them: in fences, with the moves on several lines. */
function evaluated(bodies) {
  return evaluateTags(
    bodies.map((body) => ({ body: toFence(body).slice('```mjt\n'.length, -'\n```'.length), form: 'fence' })),
  )
}

const problemsIn = (match) => evaluated(bodiesOf(match)).flatMap(({ diagnostics }) => diagnostics)
const fromFirstDealer = (game, list) => [0, 1, 2, 3].map((seat) => Number(list[(game.qijia + seat) % 4]))
const GAME = playGame(4, { 場数: 1 })

describe.each([1, 3])('game %i', (seed) => {
  const game = playGame(seed)

  test.each(Object.entries(formatsOf(game)))("in %s is one chain that ends on the referee's scores", (_, text) => {
    const match = matchOf(text)
    const tags = evaluated(bodiesOf(match))
    expect(tags.flatMap(({ diagnostics }) => diagnostics)).toEqual([])
    expect(bodiesOf(match).filter((body) => body.includes('follows='))).toHaveLength(game.log.length)
    expect(match.hands.every(({ bodies }) => bodies[0].includes('after='))).toBe(true)
    expect(toJson(tags.at(-1)).standings.scores).toEqual(fromFirstDealer(game, game.defen))
  })

  test("the referee's points are claimed", () => {
    const { standings } = matchOf(JSON.stringify(game))
    expect(/result=(.*)/.exec(standings)[1].split(', ').map(Number)).toEqual(fromFirstDealer(game, game.point))
  })
})

test('every moment through at= is the one that the import gives', () => {
  for (const { seats, replay, moment } of readRecord(JSON.stringify(GAME)).rounds.slice(0, 2)) {
    const moments = seats.flatMap(({ seat, turns }) =>
      Array.from({ length: turns }, (_, at) => ({ seat, turn: at + 1 })),
    )
    const textsOf = (bodies) =>
      evaluated(bodies).map((tag) => [tag.diagnostics, toText(tag).replace(/ · Tenhou rules · last-round=east/, '')])
    expect(
      textsOf([`${replay()} | id=h`, ...moments.map(({ seat, turn }) => `@h | at=${seat}${turn}`)]).slice(1),
    ).toEqual(textsOf(moments.map((one) => moment(one).body)))
  }
})

test("one seat's view keeps the others hidden, and still ends on the scores", () => {
  const events = toMjai(GAME).map((event) => {
    if (event.type === 'tsumo' && event.actor > 0) return { ...event, pai: '?' }
    return event.tehais
      ? { ...event, tehais: event.tehais.map((hand, chair) => (chair > 0 ? hand.map(() => '?') : hand)) }
      : event
  })
  const match = matchOf(toLines(events))
  expect(problemsIn(match)).toEqual([])
  for (const { bodies } of match.hands) expect(bodies[0].match(/-hand=/g)).toHaveLength(1)
  expect(match.warnings.join('\n')).toMatch(/begins anew/)
})

test('some rounds of a game begin with their own scores, and have no standings', () => {
  const record = readRecord(JSON.stringify(GAME))
  const [match] = record.matches({ rounds: record.rounds.slice(1, 3) })
  expect(bodiesOf(match).map((body) => /follows|scores/.exec(body)[0])).toEqual(['scores', 'follows'])
  expect(problemsIn(match)).toEqual([])
})

test('scores that the rules contradict are never claimed, and never passed over in silence', () => {
  const game = structuredClone(GAME)
  const { fenpei } = game.log[0].findLast((event) => event.hule ?? event.pingju).hule ?? game.log[0].at(-1).pingju
  fenpei[0] -= 1000
  game.log[1][0].qipai.defen[0] -= 1000
  const match = matchOf(JSON.stringify(game))
  expect(match.hands[0].bodies[0]).not.toContain('after=')
  expect(match.warnings.join('\n')).toMatch(/claims no scores[^]*don't total/)
  expect(problemsIn(match)).toEqual([])
})

test('a rule that only the play shows is written, with a warning', () => {
  const hands = ['m123456789p119s6', 'm1123p2345s666z77', 'p234678s34578z12', 'm199p19s19z123456']
  const match = matchOf(JSON.stringify(script({ hands, play: 'E+z6 E-s6 S:s666- S-s6 69' })))
  expect(match.hands[0].bodies[0]).toContain('kuikae=yes')
  expect(match.warnings.join('\n')).toMatch(/kuikae=yes/)
})

test('a draw with no name is told by its moves', () => {
  const endOf = (hands, play) =>
    matchOf(toLines(toMjai(script({ hands, play })))).hands[0].bodies[0].match(/[^,=]*(?= \| after)/)[0]
  expect(endOf(['m19p19s19z1234567', '', '', ''], 'E+m5')).toBe('E 5m nine terminals')
  expect(endOf(['', '', '', ''], 'E+z1 E-z1_ S+z1 S-z1_ W+z1 W-z1_ N+z1 N-z1_')).toBe(' four winds')
  expect(endOf(['', 'm234p567s3455z777', 'm1199p1199s2z4455', 'm667788p223388s2'], 'E+s2 E-s2_')).toBe(' N ron')
})

test.each([[['a, b', 'x | y >> z', '}} "q" <b>', 'E']], [['', 'same', 'same', '\x1b[2J\n']]])(
  'the names %j are given only when asked for, and stay text',
  (player) => {
    const text = JSON.stringify({ ...toTenhouJson(GAME), name: player })
    expect(bodiesOf(matchOf(text)).join()).not.toContain('names=')
    const match = matchOf(text, { names: true })
    expect(problemsIn(match)).toEqual([])
    expect(toText(evaluated(bodiesOf(match)).at(-1))).toContain(player[1])
  },
)

describe("a Mortal report's disagreements", () => {
  const hands = ['m123456789p1199', 'm1123p2345s12z777', 'p234678s345678z1', 'm456p567s999z2255']
  const game = script({ hands, play: 'E+z6 E-z6_ S+z4 S-m1 W+z5 W-z5_ N+s1 N-s1_ E+p4 E-p4_ S+s3 S-z4 64' })
  const cut = (pai) => ({ type: 'dahai', pai })
  const entry = (tiles_left, last_actor, actual, expected, loss, ...others) => ({
    ...{ tiles_left, last_actor, actual, expected, is_equal: false, actual_index: 1 },
    details: [expected, actual, ...others].map((action, rank) => ({ action, q_value: -rank * loss })),
  })
  const entries = [
    entry(68, 1, cut('1m'), cut('N'), 0.5),
    entry(65, 0, { type: 'none' }, { type: 'chi', pai: '4p', consumed: ['2p', '3p'] }, 0.2),
    entry(64, 1, cut('N'), { type: 'reach' }, 0.9, cut('C')),
    entry(64, 1, cut('N'), cut('2p'), 0.1),
  ]
  const report = {
    engine: 'Mortal',
    player_id: 1,
    mjai_log: toMjai(game),
    review: { kyokus: [{ kyoku: 0, honba: 0, entries }] },
  }

  test('are problems at their moments, the largest first to be picked', () => {
    const match = matchOf(JSON.stringify(report), { problems: 3 })
    expect(match.hands[0].problems).toEqual([
      '@e1 | at=S1 | choices=cut 1m / cut 4z | answer=cut 4z',
      expect.stringMatching(/^@e1 \| at=E2 \| seat=S \| choices=(chi 4'23p, cut \w\w) \/ pass \| answer=\1$/),
      '@e1 | at=S2 | choices=cut 4z / riichi 4z | answer=riichi 4z',
    ])
    expect(problemsIn(match)).toEqual([])
    expect(matchOf(JSON.stringify(report), { problems: 1 }).hands[0].problems).toEqual([match.hands[0].problems[2]])
  })
})
