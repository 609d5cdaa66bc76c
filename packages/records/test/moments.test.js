import { readRecord, toFence } from '@tilemark/records'
import { expect, test } from 'vitest'
import { evaluate } from './support/evaluate.js'
import { playGame } from './support/play.js'
import { formatsOf, script } from './support/script.js'
import { toLines, toMjai } from './support/to-json.js'
import { toMjlog } from './support/to-mjlog.js'

const roundOf = (game) => readRecord(toMjlog(game)).rounds[0]
const errorsOf = (body) => evaluate(body).diagnostics.map(({ message }) => `${message} ${body}`)

function everyMoment(text) {
  const options = (seat, turn) => ({ seat, turn, allHands: turn % 3 === 0, show: turn % 2 ? 'table' : 'problem' })
  return readRecord(text).rounds.flatMap(({ seats, moment }) =>
    seats.flatMap(({ seat, turns }) => Array.from({ length: turns }, (_, at) => moment(options(seat, at + 1)).body)),
  )
}

test('every moment of a game is the same in every format, and is a sound tag', () => {
  const game = playGame(4, { 場数: 1 })
  const [bodies, ...others] = Object.values(formatsOf(game)).map(everyMoment)
  expect(bodies.length).toBeGreaterThanOrEqual(game.log.flat().filter(({ dapai }) => dapai).length)
  for (const other of others) expect(other).toEqual(bodies)
  expect(bodies.flatMap(errorsOf)).toEqual([])
})

const HANDS = ['m123456789p1199', 'm1123p2345s12z777', 'p234678s345678z1', 'm456p567s999z2255']
const ROUND = roundOf(
  script({
    hands: HANDS,
    number: 2,
    honba: 1,
    play: 'E+z6 E-z6_ S+z4 S-m1 W+z5 W-z5_* N:z555- N-m4 E+s1 E-s1_ S+p0 S-z4',
  }),
)

test('a moment has all that the seat saw before its discard, and no more', () => {
  const { body, discard } = ROUND.moment({ seat: 'S', turn: 2 })
  expect(toFence(body).split('\n')).toEqual([
    ...['```mjt', '123m2345p12s4777z', 'draw=0p', 'round=E2', 'seat=S', 'turn=2', 'honba=1', 'sticks=1'],
    ...[
      'scores=25000, 25000, 24000, 25000',
      'dora-indicator=3z',
      'discards=1m',
      'east-discards=6z1s',
      'east-tsumogiri=1,2',
    ],
    ...["west-discards=5'z", 'west-tsumogiri=1', 'west-called=1', 'west-passed=4m1s'],
    ...["north-melds=5'55z", 'north-discards=4m', 'rules=tenhou', 'show=table', '```'],
  ])
  expect(discard).toEqual({ tile: '4z', riichi: false })
  expect(errorsOf(body)).toEqual([])
})

test('after a call there is no draw, all hands can be shown, and a problem has the discard as its answer', () => {
  expect(ROUND.moment({ seat: 'N', turn: 1 }).body).toMatch(/^456m567p999s22z 5'55z \| after-call \|/)
  expect(ROUND.moment({ seat: 'N', turn: 1, allHands: true }).body).toContain('east-hand=123456789m1199p')
  expect(ROUND.moment({ seat: 'W', turn: 1, show: 'problem' }).body).toMatch(/show=problem \| answer=5z riichi$/)
})

test("a closed kan's indicator is seen at the replacement draw, and an open kan's only in a chip game", () => {
  const indicators = (text, turn) =>
    /dora-indicator=(\S+)/.exec(readRecord(text).rounds[0].moment({ seat: 'S', turn }).body)[1]
  const play = (moves) => script({ hands: ['', HANDS[1], '', ''], play: moves })
  for (const text of Object.values(formatsOf(play('1 S+z7 S:z7777 S+m9 ?s9 S-m9_'))))
    expect(indicators(text, 1)).toBe('3z9s')
  for (const text of Object.values(formatsOf(play('E+z7 E-z7_ S:z7777- S+m9 S-m9_ ?s9 4')))) {
    expect([indicators(text, 1), indicators(text, 2)]).toEqual(['3z', '3z9s'])
  }
  expect(indicators(toMjlog(play('E+z7 E-z7_ S:z7777- ?s9 S+m9 S-m9_')), 1)).toBe('3z9s')
})

test('three players have three scores, and their Norths', () => {
  const round = roundOf(
    script({ hands: ['', '', ''], number: 2, dora: 'z7', play: 'E+z4 E! E+z1 E-z1_ S+z4 S! S+z2 S-z2_' }),
  )
  const { body } = round.moment({ seat: 'S', turn: 1 })
  expect(body).toMatch(/draw=2z .*scores=35000, 35000, 35000 .* kita=1 .*east-kita=1 .*rules=tenhou-sanma/)
  expect(errorsOf(body)).toEqual([])
  expect(() => round.moment({ seat: 'N', turn: 1 })).toThrow('East 2 has no seat "N". Its seats are E, S, W.')
})

test('a moment that the record lacks is refused', () => {
  expect(() => ROUND.moment({ seat: 'S', turn: 3 })).toThrow(
    'South has no turn 3 in East 2, 1 honba. Its last is turn 2.',
  )
  const events = toMjai(script({ hands: HANDS, play: '2' }))
  events[1].tehais[1].fill('?')
  const [hidden] = readRecord(toLines(events)).rounds
  expect(() => hidden.moment({ seat: 'S', turn: 1 })).toThrow("doesn't show South's hand")
  expect(() => hidden.moment({ seat: 'E', turn: 1, allHands: true })).toThrow("can't give all hands")
})

test('a tile that was called twice is still only four copies', () => {
  const hands = ['m123456789p119s6', 'm1123p2345s666z77', 'p234678s34578z12', '']
  const round = roundOf(script({ hands, play: 'E+z6 E-s6 S:s666- S-s6 W:s6-78 W-z1' }))
  expect(errorsOf(round.moment({ seat: 'W', turn: 1 }).body)).toEqual([])
})
