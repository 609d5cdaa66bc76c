// Each round is built round one trap. Its values are worked out from the rules, and the record states them.
import { readRecord } from '@tilemark/records'
import { describe, expect, test } from 'vitest'
import { bodiesOf, evaluate, withoutClaims } from './support/evaluate.js'
import { formatsOf, script } from './support/script.js'

/** Waits on 1s and 4s with pinfu. */
const PINFU = 'm123456p23499s23'
const OTHER_PINFU = 'm789p123678s2388'
const DRAGONS = 'm11p789z5566677p1'
const FEED_DRAGONS = 'E+z5 E-z5_ S:z555- S-p1 W+z6 W-z6_ S:z666+ S-z6 W+z1 W-z1_ N+z7 N-z7_ S:z777= S-p9'
const SANMA_PINFU = 'p12345699s23678'

// prettier-ignore
const ROUNDS = {
  'a riichi tile that is ronned pays no stick': {
    hands: ['', PINFU, '', ''], sticks: 1, play: '4 E+s1 E-s1_*',
    wins: [['S', 'E', 1000, [-1000, 2000, 0, 0], { 平和: 1 }, 30]], says: /sticks=1 /,
  },
  'a riichi tile that is called pays its stick': {
    hands: ['', PINFU, 'm19p19s19z1245577', ''], play: '4 E+z7 E-z7_* W:z777= W-s1',
    wins: [['S', 'W', 1000, [0, 2000, -1000, 0], { 平和: 1 }, 30]], says: /sticks=1 /,
  },
  'only the first winner of a double ron takes honba and sticks, and only riichi has ura': {
    hands: [OTHER_PINFU, '', '', PINFU], number: 2, honba: 2, play: '4 E+z7 E-z7_* S+s4 S-s4_',
    wins: [
      ['N', 'S', 1000, [0, -1600, 0, 2600], { 平和: 1 }, 30],
      ['E', 'S', 11600, [11600, -11600, 0, 0], { 立直: 1, 一発: 1, 平和: 1, 裏ドラ: 1 }, 30, ['m6']],
    ], says: /honba=2 \| sticks=1 /,
  },
  'a first discard in riichi is double, and a call ends ippatsu': {
    hands: ['', PINFU, 'm19p19s19z1245577', ''], play: '1 S+z7 S-z7_* W:z777- W-s1',
    wins: [['S', 'W', 3900, [0, 4900, -3900, 0], { ダブル立直: 2, 平和: 1 }, 30, ['z6']]], says: /double-riichi \| dora/,
  },
  'a robbed kan leaves ippatsu, and turns no indicator': {
    hands: ['', PINFU, 'm19p19s44z1245677', ''], play: 'E+s4 E-s4_ W:s444= W-m1 2 S+z7 S-z7_* W+s4 W:s444=4',
    wins: [['S', 'W', 7700, [0, 8700, -7700, 0], { 立直: 1, 一発: 1, 槍槓: 1, 平和: 1 }, 30, ['z6']]], says: /chankan \| dora-indicator=3z /,
  },
  "an open kan's indicator is of no use to its own replacement tile": {
    hands: ['', 'm222456p23499s23', '', ''], play: 'E+m2 E-m2_ S:m2222- S+s1',
    wins: [['S', null, 1100, [-500, 1100, -300, -300], { 嶺上開花: 1 }, 30]], says: /^456m23499p23s 2'222m .*dora-indicator=3z /,
  },
  "an open kan's indicator counts for a ron on its discard": {
    hands: ['', PINFU, 'm19p19s19z1245557', ''], play: 'E+z5 E-z5_ W:z5555= W+s4 W-s4_ ?p8',
    wins: [['S', 'W', 3900, [0, 3900, -3900, 0], { 平和: 1, ドラ: 2 }, 30]], says: /dora-indicator=3z8p /,
  },
  'a closed kan turns its indicator at once, and shows its red five': {
    hands: ['', 'm123p05599s23678', '', ''], play: '5 S+p5 S:p5550 S+s1 ?m1',
    wins: [['S', null, 8000, [-4000, 8000, -2000, -2000], { 門前清自摸和: 1, 嶺上開花: 1, ドラ: 1, 赤ドラ: 1 }, 40]], says: / 0z05p0z /,
  },
  'an added kan keeps the side of its pon': {
    hands: ['', 'm123p5599s23678z1', '', ''], play: '2 W+p5 W-p5_ S:p555+ S-z1 3 S+p0 S:p555+0 S+s1',
    wins: [['S', null, 2000, [-1000, 2000, -500, -500], { 嶺上開花: 1, 赤ドラ: 1 }, 30]], says: / 550"p /,
  },
  'the seventieth draw is haitei': {
    hands: ['', PINFU, '', ''], play: '69 S+s1',
    wins: [['S', null, 2700, [-1300, 2700, -700, -700], { 門前清自摸和: 1, 海底摸月: 1, 平和: 1 }, 20]], says: /haitei/,
  },
  'the discard after it is houtei': {
    hands: ['', '', PINFU, ''], play: '69 S+s1 S-s1_',
    wins: [['W', 'S', 2000, [0, -2000, 2000, 0], { 河底撈魚: 1, 平和: 1 }, 30]], says: /houtei/,
  },
  'a replacement tile that empties the wall is no haitei': {
    hands: ['m123p11199s23678', '', '', ''], play: '68 E+p1 E:p1111 E+s1 ?z3',
    wins: [['E', null, 6000, [6000, -2000, -2000, -2000], { 門前清自摸和: 1, 嶺上開花: 1 }, 60]], says: /rinshan \| dora/,
  },
  "the dealer's first draw is tenhou": {
    hands: [PINFU, '', '', ''], play: 'E+s1',
    wins: [['E', null, 48000, [48000, -16000, -16000, -16000], { 天和: '*' }]], says: /expect=yakuman 48,000/,
  },
  "another's first draw is chiihou": {
    hands: ['', PINFU, '', ''], play: '1 S+s1',
    wins: [['S', null, 32000, [-16000, 32000, -8000, -8000], { 地和: '*' }]], says: /chiihou/,
  },
  'the liable seat pays all of a tsumo': {
    hands: ['', DRAGONS, '', ''], honba: 1, play: `${FEED_DRAGONS} 3 S+p6`,
    wins: [['S', null, 32000, [0, 32300, 0, -32300], { 大三元: '*' }]], says: /pao=N/,
  },
  'the liable seat pays half of a ron, and the honba': {
    hands: ['', DRAGONS, '', ''], honba: 1, play: `${FEED_DRAGONS} W+p6 W-p6_`,
    wins: [['S', 'W', 32000, [0, 32300, -16000, -16300], { 大三元: '*' }]], says: /pao=N/,
  },
  'a table may have no pao': {
    hands: ['', DRAGONS, '', ''], play: `${FEED_DRAGONS} W+p6 W-p6_`,
    wins: [['S', 'W', 32000, [0, 32000, -32000, 0], { 大三元: '*' }]], says: /seat=S \| dora/,
  },
  'with three players, Norths are among the dora, honba are 200 and a share of a tsumo is lost': {
    hands: ['', SANMA_PINFU, ''], number: 3, honba: 1, dora: 'z7', play: '1 S+z4 S! S+s1',
    wins: [['S', null, 3900, [-2700, 4100, -1400], { 門前清自摸和: 1, 嶺上開花: 1, 平和: 1, ドラ: 1 }, 20]], says: /kita=1 .*rules=tenhou-sanma/,
  },
  'with three players, calls count round four chairs, and the wall has 55 tiles': {
    hands: ['p123499s23678z77', '', ''], number: 2, play: '2 W+z7 W-z7_ E:z777= E-p4 51 S+s1 S-s1_',
    wins: [['E', 'S', 2900, [2900, -2900, 0], { 河底撈魚: 1, '翻牌 中': 1 }, 30]], says: / 77'7z /,
  },
  'a North that is set aside can be ronned, and that is no chankan': {
    hands: ['', 'p123456789s234z4', ''], dora: 'z7', play: '2 W+z4 W!',
    wins: [['S', 'W', 2600, [0, 2600, -2600], { 一気通貫: 2 }, 40]], says: /ron=4z/,
  },
}

describe.each(Object.entries(ROUNDS))('%s', (_, round) => {
  const formats = formatsOf(script(round))

  test.each(Object.keys(formats))('in %s', (format) => {
    const bodies = bodiesOf(formats[format])
    expect(readRecord(formats[format]).warnings).toEqual([])
    expect(bodies.map(evaluate)).toMatchObject(
      round.wins.map((win) => ({ diagnostics: [], score: { deltas: win[3] } })),
    )
    expect(bodies[0]).toMatch(round.says)
    expect(bodies.map(withoutClaims)).toEqual(bodiesOf(formats.mjlog).map(withoutClaims))
  })
})

describe("claims are the record's and not our own", () => {
  const round = { hands: ['', PINFU, '', ''], play: '4 E+s1 E-s1_' }
  const codesOf = (text) => evaluate(bodiesOf(text)[0]).diagnostics.map(({ code }) => code)

  test.each([
    ['points', [1300, [-1300, 1300, 0, 0], { 平和: 1 }, 30]],
    ['fu', [1000, [-1000, 1000, 0, 0], { 平和: 1 }, 40]],
    ['yaku', [1000, [-1000, 1000, 0, 0], { 断幺九: 1 }, 30]],
  ])('wrong %s fail', (what, win) => {
    const { mjai, ...stating } = formatsOf(script({ ...round, wins: [['S', 'E', ...win]] }))
    for (const text of Object.values(stating)) expect(codesOf(text)).toEqual(['false-claim'])
    expect(codesOf(mjai)).toEqual(what === 'points' ? ['false-claim'] : [])
  })

  test('wrong fu fail in a limit hand too', () => {
    const win = ['S', 'E', 12000, [-12000, 12000, 0, 0], { 平和: 1, 清一色: 6 }, 40]
    expect(codesOf(formatsOf(script({ ...round, hands: ['', 's2323456778999', '', ''], wins: [win] })).mjlog)).toEqual([
      'false-claim',
    ])
  })

  test('wrong points beside right payments are a warning that names the points', () => {
    const { paipu } = formatsOf(script({ ...round, wins: [['S', 'E', 1100, [-1000, 1000, 0, 0], { 平和: 1 }, 30]] }))
    expect(readRecord(paipu).warnings).toEqual([
      "East 1: South's win is worth 1,100 in the record, but 1,000 by the rules.",
    ])
  })

  test('a wrong payment, which no claim covers, is a warning', () => {
    const { mjlog } = formatsOf(script({ ...round, wins: [['S', 'E', 1000, [0, 1000, -1000, 0], { 平和: 1 }, 30]] }))
    expect(readRecord(mjlog).warnings).toEqual([
      "East 1: South's win is paid 0, 1000, -1000, 0 in the record, but -1000, 1000, 0, 0 by the rules.",
    ])
  })
})
