import { gzipSync } from 'node:zlib'
import * as records from '@tilemark/records'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bodiesOf } from './support/evaluate.js'
import { playGame } from './support/play.js'
import { formatsOf, script } from './support/script.js'
import { toSoul } from './support/to-soul.js'

const { readRecord, RecordError } = records
const GAME = playGame(2, { 場数: 1 })
const FORMATS = { ...formatsOf(GAME), 'Mahjong Soul': JSON.stringify(toSoul(GAME)) }
const JSON_TEXT = FORMATS['tenhou.net/6']

test('the exports are the ones we mean to keep', () => {
  expect(Object.keys(records).sort()).toEqual(['RecordError', 'readRecord', 'toFence'])
})

describe.each(Object.entries(FORMATS))('%s', (_, text) => {
  const bodies = bodiesOf(text)

  test.each([
    ['gzip', gzipSync(text)],
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('is read with %s', (_, bytes) => {
    expect(bodiesOf(bytes)).toEqual(bodies)
  })

  test('cut off anywhere, gives its whole rounds and says where it stopped', () => {
    const sources = [Buffer.from(text), gzipSync(text)]
    const whole = readRecord(text).rounds.map(({ title }) => title)
    fc.assert(
      fc.property(fc.constantFrom(...sources), fc.integer({ min: 45, max: 95 }), (bytes, percent) => {
        const { rounds, warnings } = readRecord(bytes.subarray(0, Math.floor((bytes.length * percent) / 100)))
        expect(rounds.map(({ title }) => title)).toEqual(whole.slice(0, rounds.length))
        expect(rounds.length).toBeGreaterThanOrEqual(Math.floor((whole.length * percent) / 100) - 2)
        const wins = rounds.flatMap((round) => round.wins.map(({ body }) => body))
        expect(wins).toEqual(bodies.slice(0, wins.length))
        expect(warnings).toEqual([expect.stringMatching(/^The record is cut off (in|after) East \d/)])
      }),
      { numRuns: 30 },
    )
  })

  test('cut off in its first round, is an error', () => {
    expect(() => readRecord(text.slice(0, 400))).toThrow(/cut off/)
  })

  test('damaged anywhere, is read or refused, and never crashes', () => {
    const damage = fc.constantFrom('', '0', '9', '"', '-', 'null', '[]', '{}', ',', 'z', '1e9', '"x"')
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(3), damage, (at, length, insert) => {
        try {
          expect(readRecord(text.slice(0, at) + insert + text.slice(at + length)).rounds).not.toEqual([])
        } catch (error) {
          if (!(error instanceof RecordError)) throw error
        }
      }),
      { numRuns: 150 },
    )
  })
})

test.each([
  ['raw', `https://tenhou.net/6/#json=${JSON_TEXT}`],
  ['percent-encoded', `https://tenhou.net/6/#json=${encodeURIComponent(JSON_TEXT)}`],
  ['as a browser copies it', `${new URL(`https://tenhou.net/5/#json=${JSON_TEXT}&ts=2`).href}\n`],
  ['with a percent sign in a name', `https://tenhou.net/6/#json=${JSON_TEXT.replace('私', '100%')}`],
])('a link, %s', (_, link) => {
  expect(bodiesOf(link)).toEqual(bodiesOf(JSON_TEXT))
})

test('a link for each round', () => {
  const game = JSON.parse(JSON_TEXT)
  const links = game.log.map((round) => `https://tenhou.net/6/#json=${JSON.stringify({ ...game, log: [round] })}`)
  expect(bodiesOf(links.join('\r\n'))).toEqual(bodiesOf(JSON_TEXT))
})

test.each(
  [
    ['', /it is empty/],
    ['# A post', /not a game record\. Tilemark reads/],
    ['<html><body>Not found</body></html>', /not a game record/],
    ['{"name":"package"}', /not a game record/],
    ['{"log":[1,2]}', /1 where a round should be/],
    ['{"log":[]}', /no whole round/],
    ['{log:[]}', /nor valid JSON/],
    ['['.repeat(100_000), /nor valid JSON/],
    [Buffer.from('PK\x03\x04\0\0\xff', 'latin1'), /zip archive/],
    [Buffer.from('{"name":["\x93\x8c"]}', 'latin1'), /not text in UTF-8/],
    [`<mjloggm>${'<T1>'.repeat(100)}`, /before any deal/],
    [FORMATS.mjai.replace('"tsumo"', '"tsumo'), /^Line 3 is not valid JSON/],
    [JSON_TEXT.replace('和了', '\uFFFD'), /Save the file as UTF-8/],
    [
      'https://tenhou.net/0/?log=2026010100gm-0009-0000-00000000&tw=1',
      'Download https://tenhou.net/0/log/?2026010100gm-0009-0000-00000000 as',
    ],
    ['https://example.com/?paipu=260101-0000', /Mahjong Soul link/],
    ['{"code":0,"data":{"handRecord":[{"handEventRecord":[]}]}}', /Riichi City record/],
    ["<html><script>UMP_PLAYER.init(true, true, '[]')</script>", /M\.League's viewer/],
    ['{"publicObservation":{}}\n{"publicObservation":{}}', /Mjx's JSON/],
    ['<html><script>allActions = [{"type":"start_game"}]</script>', /mjai's viewer page/],
    ['[{"name":"ActionNewRound","data":{}}]', /Mahjong Soul's messages/],
    ['\n\x15.lq.GameDetailRecords\x12', /Mahjong Soul record is not decoded/],
    [`{"head":{},"data":"${btoa('\n\x15.lq.GameDetailRecords\x12')}"}`, /Mahjong Soul record is not decoded/],
    [`\`\`\`json\n${JSON_TEXT}\n\`\`\``, /stands before the JSON/],
    ['https://mjai.ekyu.moe/report/0.html', /Mortal's report holds no game/],
    ['https://example.com/', /holds no game/],
    [new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3, 7, 7, 7, 7]), /gzip, but damaged/],
  ].map(([input, message], index) => [index, message, input]),
)('input %i is refused with %s', (_, message, input) => {
  expect(() => readRecord(input)).toThrow(message)
})

test("a gzip file's checksum and length must be right, and one that lacks them is doubted", () => {
  const bytes = gzipSync(JSON_TEXT)
  for (const at of [bytes.length - 8, bytes.length - 4]) {
    expect(() => readRecord(bytes.with(at, bytes[at] ^ 1))).toThrow('gzip, but damaged')
  }
  expect(readRecord(bytes.subarray(0, -8)).warnings).toEqual([expect.stringContaining('before its checksum')])
})

test('the size limit holds before and after unzipping', () => {
  const large = Buffer.alloc(32 * 2 ** 20 + 1, ' ')
  expect(() => readRecord(large)).toThrow('over 32 MB.')
  expect(() => readRecord(gzipSync(large, { level: 1 }))).toThrow('over 32 MB once unzipped.')
})

describe('an impossible move names its round and turn', () => {
  const hands = ['m123456789p1199', 'm1123p2345s12z777', 'p234678s345678z1', '']
  const play = (moves, wins) => script({ hands, number: 2, honba: 1, play: `4 ${moves}`, wins })
  const RON = [['W', 'E', 1000, [-1300, 0, 1300, 0], { 平和: 1 }, 30]]

  test.each([
    ['E+m9 E-z6', 'East discards 6z, which is not in the hand.'],
    ['S+m9', 'South draws out of turn.'],
    ['E+m9 E+m9', 'East draws out of turn.'],
    ['E+m9 S-m1', 'South discards 1m out of turn.'],
    ['E+m1 E-m1_ S+m1', 'A fifth 1m comes into play.'],
    ['E+m9 E-m9_ S:z777-', "South calls pon on 7z, which is not another player's last discard."],
    ['E+p5 E-p5_ W:p345=', 'West calls chi on 5p, but not from the left.'],
    ['E+m9 E-m9_ S:m139-', 'South makes a chi of tiles that are none.'],
    ['E+m9 E-m9_ S:m999-', 'South melds 9m, which is not in the hand.'],
    ['E+m9 E:m999-9', 'East adds 9m to no pon.'],
    ['E+m9 E-m1 S:m111- S-p2*', 'South declares riichi with an open hand.'],
    ['E+m9 ?m9', 'The indicator 9m is turned with no kan for it.'],
    ['E+m9 E-m9_', "West can't win with 234678p345678s1z. The hand is not complete.", RON],
    ['E+m9', 'West wins by ron on a tile that was not just let go.', RON],
  ])('%s', (moves, message, wins) => {
    expect(() => readRecord(JSON.stringify(play(moves, wins)))).toThrow(`East 2, 1 honba, turn 2: ${message}`)
  })

  test('a change of hand in riichi, and a draw from an empty wall', () => {
    expect(() => readRecord(JSON.stringify(play('E+m9 E-m9_* 3 E+m8 E-m1')))).toThrow('turn 3: East is in riichi, but')
    expect(() => readRecord(JSON.stringify(play('67')))).toThrow('turn 18: West draws from an empty wall.')
  })

  test('in every format', () => {
    const { mjlog, ...others } = formatsOf(play('E+m9 E-z6'))
    for (const text of [mjlog.replace(/<E\d+\/>(?=<RYUU)/, '<E128/>'), ...Object.values(others)]) {
      expect(() => readRecord(text)).toThrow('East 2, 1 honba, turn 2: East discards 6z, which is not in the hand.')
    }
  })

  test('a call that fits no discard in tenhou.net/6', () => {
    expect(() => readRecord(formatsOf(play('E+m9 E-m9_ S:z777- S-m1'))['tenhou.net/6'])).toThrow(
      'turn 2: South calls pon on 7z',
    )
  })

  test('a tile that is none, at the deal', () => {
    expect(() => readRecord(FORMATS.paipu.replace(/"baopai":"..",/, '"baopai":"z9",'))).toThrow(
      'East 1, at the deal: The record has "z9"',
    )
  })
})
