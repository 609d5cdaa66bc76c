// Mahjong Soul's own record, decoded into JSON.
import { readRecord } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { bodiesOf, evaluate } from './support/evaluate.js'
import { playGame } from './support/play.js'
import { script } from './support/script.js'
import { toSoul } from './support/to-soul.js'

const PINFU = 'm123456p23499s23'
const RULES = { rules: 'mahjong-soul' }
const soulText = (round, config) => JSON.stringify(toSoul(script(round), config))

function outline(text, options) {
  const { rounds, warnings } = readRecord(text, options)
  const lastMoments = ({ seats, moment }) => seats.map(({ seat, turns }) => turns && moment({ seat, turn: turns }))
  return { warnings, rounds: rounds.map((round) => [round.title, round.seats, round.wins, lastMoments(round)]) }
}

test.each([1, 2, 3, 4, 5, 6])("game %i has its paipu's wins and moments", (seed) => {
  const game = playGame(seed)
  expect(outline(JSON.stringify(toSoul(game)))).toEqual({ ...outline(JSON.stringify(game), RULES), warnings: [] })
})

describe('as other decoders write it', () => {
  const record = toSoul(playGame(2, { 場数: 1 }))
  const text = JSON.stringify(record)
  const { head } = record
  const steps = record.data.data.actions.flatMap(({ result }) => result ?? [])

  test.each([
    ['before it had actions', JSON.stringify({ head, data: { data: { version: 0, records: steps } } })],
    ['with the steps as its data', JSON.stringify({ head, data: steps }, null, 2)],
    ['as a list of steps', JSON.stringify(steps)],
    ['as a list of actions', JSON.stringify(record.data.data.actions)],
    ['with a step on each line', steps.map((step) => JSON.stringify(step)).join('\n')],
    ['with short names', text.replaceAll('.lq.', '')],
    ['with numbers in quotes', text.replace(/:(-?\d+)/g, ':"$1"')],
    ['in camel case', text.replace(/_(\w)/g, (_, letter) => letter.toUpperCase())],
    ['without what is 0 or false', JSON.stringify(record, (name, value) => (isNaN(name) ? value || undefined : value))],
  ])('%s', (_, variant) => {
    expect(bodiesOf(variant)).toEqual(bodiesOf(text))
    expect(readRecord(variant).warnings).toEqual([])
  })
})

test("the dealer's first hand wins on the tile that the record names, wherever it is dealt", () => {
  const win = ['E', null, 48000, [48000, -16000, -16000, -16000], { 天和: '*' }]
  const text = soulText({ hands: [PINFU, '', '', ''], play: 'E+s1', wins: [win] })
  const [body] = bodiesOf(text.replace('"zimo"', '"hu_tile":"4m","zimo"'))
  expect(body).toMatch(/^12356m23499p123s \| tsumo=4m .* expect=yakuman 48,000 \| yaku=tenhou$/)
})

test('three players set a North aside', () => {
  const win = ['S', null, 3900, [-2600, 3900, -1300], { 門前清自摸和: 1, 嶺上開花: 1, 平和: 1, 抜きドラ: 1 }, 20]
  const round = { hands: ['', 'p123567s23678p99', ''], number: 3, dora: 'z7', play: '1 S+z4 S! S+s1', wins: [win] }
  const [body] = bodiesOf(soulText(round))
  expect(body).toMatch(/kita=1 .*rules=mahjong-soul-sanma/)
  expect(evaluate(body)).toMatchObject({ diagnostics: [], score: { deltas: win[3] } })
})

test("a double ron's payments are one sum, of which each winner's share is compared", () => {
  const text = (paid) =>
    soulText({
      ...{ hands: ['', PINFU, 'm234678p678s2399', ''], honba: 1, sticks: 1, play: '4 E+s1 E-s1_' },
      wins: [
        ['W', 'E', 1000, [-paid, 0, paid, 0], { 平和: 1 }, 30],
        ['S', 'E', 1000, [-1300, 2300, 0, 0], { 平和: 1 }, 30],
      ],
    })
  expect(bodiesOf(text(1000))).toEqual([expect.stringMatching(/seat=S.*honba=1 \| sticks=1/), expect.any(String)])
  expect(readRecord(text(1000)).warnings).toEqual([])
  expect(readRecord(text(1500)).warnings).toEqual([expect.stringContaining("West's win is paid -1500, 0, 1500, 0")])
})

test.each([
  [{ mode_id: 12 }, { dora_count: 0, shiduan: 0 }, {}],
  [{ room_id: 1 }, {}, {}],
  [{ room_id: 1 }, { dora_count: 3, shiduan: 1 }, {}],
  [{ room_id: 1 }, { time_fixed: 5 }, { redFives: false, openTanyao: false }],
  [
    { contest_uid: 1 },
    { dora_count: 4, shiduan: 1, have_qieshangmanguan: true },
    { redFivesPerSuit: 2, kiriage: true },
  ],
])('the room %j with the settings %j', (meta, detail_rule, fields) => {
  const text = soulText({ hands: ['', '', '', ''], play: '2' }, { meta, mode: { detail_rule } })
  expect(readRecord(text).rounds[0].rules).toEqual({ ...RULES, ...fields })
})

test.each([
  ['RecordDiscardTile', 'RecordChangeTile'],
  ['"doras":["3z"', '"doras":["3z","1m","2m"'],
])('an event mode is refused by name', (plain, special) => {
  const text = soulText({ hands: ['', '', '', ''], play: '2' })
  expect(() => readRecord(text.replace(plain, special))).toThrow("doesn't read Mahjong Soul's event modes")
})
