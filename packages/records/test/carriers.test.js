// Records inside other things: links in a post or a page, and a review's report.
import { readRecord } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { bodiesOf } from './support/evaluate.js'
import { playGame } from './support/play.js'
import { toMjai, toTenhouJson } from './support/to-json.js'

const PLAYED = { ...playGame(2, { 場数: 1 }), player: ['a b', 'c}', 'd&e', '[f'] }
const GAME = toTenhouJson(PLAYED, { disp: '金の間南喰赤', aka: 1 })
const BODIES = bodiesOf(JSON.stringify(GAME))
const ROUNDS = GAME.log.map((round) => ({ ...GAME, log: [round] }))

describe('links', () => {
  const link = (round, encode = String) => `https://tenhou.net/5/?tw=1#json=${encode(JSON.stringify(round))}`
  const encoded = (round) => link(round, encodeURIComponent)
  const escaped = (round) => link(round, (json) => json.replaceAll('&', '&amp;').replaceAll('"', '&quot;'))

  test.each([
    ['among notes', (round) => `Notes {with "marks\n${link(round)}&ts=2 (100% true)]\n`],
    ['after another link', (round) => `https://example.com/\n${link(round)}\n`],
    ['on one line', (round) => `${link(round)} `],
    ['in Markdown', (round) => `[East 1](${encoded(round)}), `],
    ['as their own text', (round) => `<a href="${escaped(round)}">${link(round)}</a>`],
    ['in frames', (round) => `<iframe src='${link(round)}'></iframe>`],
    ['broken by a mail program', (round) => `${encoded(round).replace(/.{76}/g, '$&\r\n')}\r\n\r\nYours\r\n`],
  ])('%s', (_, write) => {
    const text = ROUNDS.map(write).join('')
    expect(bodiesOf(text)).toEqual(BODIES)
    expect(readRecord(text)).toMatchObject({ rounds: ROUNDS.map(() => ({ game: 1 })), warnings: [] })
  })

  test('in a JSON list', () => {
    expect(bodiesOf(JSON.stringify(ROUNDS.map((round) => link(round))))).toEqual(BODIES)
  })

  test('one that is damaged is named, and one that holds no game is not passed over in silence', () => {
    const [first, second] = ROUNDS.map((round) => link(round))
    expect(() => readRecord(`${first}\n${second.replace(':[', ':')}`)).toThrow('Link 2 is not valid JSON')
    expect(() => readRecord(`${first.slice(0, 300)}\n${second}`)).toThrow('Link 1 is cut off')
    expect(readRecord(`${first}\nhttps://tenhou.net/0/?log=2026010100gm-0009-0000-00000000`).warnings).toEqual([
      "Links that hold only a game's id are left out.",
    ])
  })
})

describe("Mortal's report", () => {
  const mjai_log = toMjai(PLAYED)
  const report = (fields) => JSON.stringify({ engine: 'Mortal', review: { kyokus: [] }, ...fields })

  test('gives the room and the values of its split_logs, once', () => {
    expect(bodiesOf(report({ split_logs: ROUNDS, mjai_log }))).toEqual(BODIES)
  })

  test('without them gives its mjai_log, under the rules that its id implies', () => {
    expect(bodiesOf(report({ mjai_log }))).toEqual(bodiesOf(JSON.stringify(mjai_log)))
    const { rounds } = readRecord(report({ log_id: '260101-0a1b2c3d-0000', split_logs: [], mjai_log }))
    expect(rounds[0].rules).toEqual({ rules: 'mahjong-soul' })
  })
})
