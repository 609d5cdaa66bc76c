import convlog from '@kobalab/tenhou-log'
import { readRecord } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { bodiesOf, evaluate, withoutClaims } from './support/evaluate.js'
import { playGame } from './support/play.js'
import { formatsOf } from './support/script.js'
import { toMjlog } from './support/to-mjlog.js'

const GAMES = [1, 2, 3, 4, 5, 6].map((seed) => playGame(seed))
const winsOf = (game) => game.log.flat().flatMap(({ hule }) => hule ?? [])

test('the games have wins, riichi and every kind of call', () => {
  const events = GAMES.flatMap(({ log }) => log.flat())
  const melds = events.map((event) => (event.fulou ?? event.gang)?.m ?? '').join(' ')
  for (const meld of [/\d-\d\d/, /\d{3}= /, /\d{4}[+=-]/, /\d{3}[+=-]\d/, /\d{4} /]) expect(melds).toMatch(meld)
  expect(events.filter(({ hule }) => hule?.fubaopai).length).toBeGreaterThan(10)
})

describe.each(GAMES.map((game, index) => [index + 1, game]))('game %i', (_, game) => {
  const formats = formatsOf(game)

  test('@kobalab/tenhou-log reads our mjlog as the moves that were played', () => {
    const moves = ({ log }) =>
      log.flat().filter(({ zimo, gangzimo, dapai, fulou }) => zimo ?? gangzimo ?? dapai ?? fulou)
    // The two differ in where a red five lies in a meld, and in whether a five beside a red one is marked as drawn.
    const plain = (events) => JSON.stringify(events).replace(/(?<="m":"[^"]*)0|5_/g, '5')
    expect(plain(moves(convlog(toMjlog(game))))).toBe(plain(moves(game)))
  })

  test.each(Object.keys(formats))(
    "every win in %s holds its claims, and pays what the game's referee paid",
    (format) => {
      const bodies = bodiesOf(formats[format])
      expect(readRecord(formats[format]).warnings).toEqual([])
      expect(bodies.map(evaluate)).toMatchObject(
        winsOf(game).map(({ fenpei }) => ({ diagnostics: [], score: { deltas: fenpei } })),
      )
      for (const body of bodies)
        expect(body).toMatch(format === 'mjai' ? /expect=.*00$/ : /expect=\d+ han .*00 \| yaku=/)
    },
  )

  test('every format gives the same tags', () => {
    const bodies = bodiesOf(formats.paipu)
    expect(bodiesOf(formats.mjlog)).toEqual(bodies)
    expect(bodiesOf(formats['tenhou.net/6'])).toEqual(bodies)
    expect(bodiesOf(formats.mjai).map(withoutClaims)).toEqual(bodies.map(withoutClaims))
  })

  test('every format gives the same rounds, with the players in their seats', () => {
    const expected = game.log.map(([{ qipai }]) => ({
      round: 'ESWN'[qipai.zhuangfeng] + (qipai.jushu + 1),
      honba: qipai.changbang,
      seats: [0, 1, 2, 3].map((seat) => ({ name: game.player[(game.qijia + qipai.jushu + seat) % 4] })),
    }))
    for (const text of Object.values(formats)) expect(readRecord(text).rounds).toMatchObject(expected)
  })
})

test('several games in a file give their rounds straight through', () => {
  const [first, second] = GAMES
  const numbers = [...first.log.map(() => 1), ...second.log.map(() => 2)]
  const files = [
    JSON.stringify([first, second]),
    ...Object.keys(formatsOf(first)).map((name) => `${formatsOf(first)[name]}\n${formatsOf(second)[name]}`),
  ]
  for (const text of files) expect(readRecord(text).rounds.map(({ game }) => game)).toEqual(numbers)
})

test('a file with one round on each line is one game', () => {
  const { log, ...rest } = JSON.parse(formatsOf(GAMES[0])['tenhou.net/6'])
  const text = log.map((round) => JSON.stringify({ ...rest, log: [round] })).join('\r\n')
  expect(readRecord(text).rounds.map(({ game }) => game)).toEqual(log.map(() => 1))
})
