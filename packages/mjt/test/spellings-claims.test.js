import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readExpectations, RESULT_WORDS } from '../src/body/expectations.ts'
import { YAKU_WORDS } from '../src/body/yaku-list.ts'
import { keyOf } from '../src/languages/spellings/letters.ts'
import { applyFix, codes, evaluate, marks, PON } from './support.js'

// Values worked out from the rules. Claims are listed with " ; " between them.
const BASE = '345m22567p34678s' // waits on 2s and 5s, with pinfu and tanyao
const RON = `${BASE} | ron=5s | riichi` // 3 han 30 fu, 3,900
const TSUMO = `${BASE} | tsumo=5s | riichi` // 4 han 20 fu, 1,300/2,600
const SMALL = '123m99567p34678s | tsumo=5s' // 2 han 20 fu, 400/700
const MANGAN = `${TSUMO} | dora=3m` // 2,000/4,000
const DEALER = `${MANGAN} | dealer` // 4,000 all
const HANEMAN = `${RON} | ippatsu | dora=2p` // 12,000
const RED = '340m22567p34678s | ron=5s | riichi | dora=2p | ura=3m' // dora 2, aka 1, ura 1
const EAST = "234m567p3455s 1'11z | ron=2s | dealer | round=E"
const WINDS = "234m3455s 1'11z 2'22z | ron=2s | seat=S | round=E"
const FLUSH = '123345678m1122z | ron=2z | seat=W | round=E' // closed honitsu alone
const ORPHANS = '19m19p19s1234567z | ron=1m | rules=mahjong-soul' // double yakuman
const NORTHS = '234567p22s34678s | ron=5s | kita=2 | rules=tenhou-sanma'
const ONE_AWAY = '345m22567p3479s1z'

// prettier-ignore
const CASES = [
  ['expect', RON,
    '3番30符 ; 三翻三十符 ; 3 fan 30 fu ; three han ; han: 3, fu: 30 ; 3/30 ; 3.9k ; 三千九百点 ; ザンク ; 3900 ron ; ron for 3,900 ; 子の3900 ; 闲家荣和3900点 ; 3,900 (non-dealer) ; +3900 ; 「3900点」',
    '4番30符 ; 三翻四十符 ; 3/40 ; 4k ; ゴンニー ; 3900 tsumo ; 親の3900 ; 庄家3900点 ; 3900, 2000'],
  ['expect', TSUMO,
    '(2600, 1300) ; 1300 2600 ; 1300,2600 ; 1300点/2600点 ; 1300ー2600 ; 5200 (1300, 2600) ; 5200, 1300/2600 ; 1300, 2600 (5200) ; 1300/1300/2600 ; 子1300 親2600 ; 2600 dealer, 1300 non-dealer ; 1300 each, 2600 dealer ; 2,600 from the dealer and 1,300 from each non-dealer ; tsumo 1,300-2,600',
    '(2000, 1000) ; 1300点/2000点 ; 5300 (1300, 2600) ; 1300/1300/2000 ; 2600 all ; 1300/2600 ron ; 1300 1300'],
  ['expect', SMALL, '400,700 ; 400 700 ; 1 500', '400,800 ; ゴットー'],
  ['expect', MANGAN, 'mangan tsumo ; 満貫ツモ ; まんがん ; ﾏﾝｶﾞﾝ ; 满贯自摸 ; 滿貫 ; 満ツモ ; 2k/4k ; 八千', 'mangan ron ; 親満 ; 跳ツモ ; kiriage mangan'],
  ['expect', DEALER, '4000-all ; 4000ALL ; 4000点オール ; 4k all ; 4000x3 ; 每家4000点 ; 親満 ; dealer mangan ; 1万2000点 ; 一万二千 ; 1.2万', '2600-all ; 4100x3 ; 子の満貫 ; 1万1600'],
  ['expect', HANEMAN, 'ハネマン ; はねまん ; 跳ねマン ; 跳满12000点 ; a haneman', 'バイマン ; 三倍満 ; 親っパネ'],
  ['expect', `${RON} | dora=3m | rules=m-league`, '切り上げ満貫 ; kiriage', '7700'],
  ['expect', ORPHANS, 'W役満 ; 双倍役满 ; 两倍役满 ; yakuman x2 ; 2x yakuman', 'ヤクマン ; 三倍役満 ; 累计役满'],
  ['expect', ONE_AWAY, 'iishanten ; 1-shanten ; 一向听 ; 未听牌', '二向聴 ; 听牌 ; -1 shanten'],
  ['expect', BASE, '2種8枚 ; 2种8张 ; ukeire 8 ; 受け入れ2種8枚 ; 2 types, 8 tiles', '2種7枚 ; 3种8张'],
  ['shanten', ONE_AWAY, 'iishanten ; ii-shanten ; イーシャンテン ; いーしゃんてん ; 一向聴 ; 1向聽 ; 一上听 ; one ; 1 away from tenpai', 'ryanshanten ; 两向听 ; ready ; −1'],
  ['waits', BASE, '2s・5s ; 2s or 5s ; (2s, 5s) ; "25s" ; 2s and 5s ; 2-5 sou ; 25s待ち ; 2sと5s ; 2・5索 ; 二索和五索 ; 2ー5s', '2s or 8s ; なし ; 无'],
  ['waits', '123m456p789s1177z', 'east, chun ; ton and red dragon', 'east, haku'],
  ['yaku', RON,
    'mentanpin ; めんたんぴん ; メンタンピン(3飜) ; 门断平 ; リーチ・タンヤオ・ピンフ ; Riichi/Tanyao/Pinfu ; riichi tanyao pinfu ; riichi, tanyao and pinfu ; rīchi & tanpin ; 立直平和斷么九 ; 立直 断平 无宝牌 ; メン・タン・ピン ; mentanpin, dora 0 ; mentanpin, no dora ; メンタンピン ドラなし ; 立直(リーチ)、タンピン',
    'メンタン ; tanpin ; mentanpin 4 ; リーチ・タンヤオ ; mentanpin, dora ; riichi 0, tanpin ; mentanpin, no pinfu'],
  ['yaku', HANEMAN,
    'リーチイッパツタンピンドラドラ ; メンタンピン一発ドラ2 ; 立直(1飜) 一発(1飜) 平和(1飜) 断幺九(1飜) ドラ(2飜) 裏ドラ(0飜) ; mentanpin ippatsu 2 dora ; mentanpin, ippatsu, dora x2 ; 立直 一发 断平 宝牌二',
    'メンタンピン一発ドラ1 ; メンタンピン一発ドラ0 ; メンタンピン一発ドラドラドラ'],
  ['yaku', RED, 'メンタンピンドラ2赤1裏1 ; mentanpin 2 dora 1 aka 1 ura ; mentanpin dora 2 red 5 ura ; 门断平，宝牌2，红宝牌1，裡寶牌1', 'メンタンピンドラ2赤2 ; mentanpin, dora 4'],
  ['yaku', `${PON} | ron=2s`, '中のみ ; chun only ; 役牌：中 ; 红中 ; dragon ; Chun (red dragon) ; chun (yakuhai) ; redDragon', '役牌 白 ; dragon 2 ; 發財'],
  ['yaku', EAST, 'ダブトン ; W東 ; 連風牌 ; 双东 ; 自風 東, 場風 東', 'ダブ南 ; 自風 東'],
  ['yaku', WINDS, '自風 南(1飜) 場風 東(1飜) ; Seat wind (South), round wind (East) ; 自风南、场风东', '自風 東, 場風 南 ; double wind 3'],
  ['yaku', FLUSH, 'メンホン ; hon-itsu (3 han)', 'メンチン'],
  ['yaku', "123345m1122z 6'78m | ron=2z | seat=W | round=E", 'honitsu', 'メンホン'],
  ['yaku', ORPHANS, '国士無双１３面(ダブル役満) ; 國士無雙十三面 ; kokushi musō jūsanmen', '国士無双十三面(役満)'],
  ['yaku', NORTHS, 'tanpin, 北2 ; 断平 拔北2', 'tanpin, 北1'],
]

const bodies = (column) =>
  CASES.flatMap((row) => row[column].split(' ; ').map((claim) => `${row[1]} | ${row[0]}=${claim}`))

it.each(bodies(2))('holds: %s', (body) => expect(evaluate(body).diagnostics).toEqual([]))

it.each(bodies(3))('is false, and its fix is true: %s', (body) => {
  const evaluation = evaluate(body)
  expect(codes(evaluation)).toEqual(['false-claim'])
  expect(evaluate(applyFix(evaluation)).diagnostics).toEqual([])
})

it.each([
  ['1st', 1],
  ['second place', 2],
  ['3位', 3],
  ['第四名', 4],
  ['トップ', 1],
  ['ラス', 'last'],
])('reads %s as a place', (text, value) => {
  expect(readExpectations(text)).toEqual({ expectations: [{ about: 'place', value }], unread: '' })
  expect(codes(evaluate(`${RON} | expect=${text}`))).toEqual(['nothing-to-check'])
})

describe('what is not read', () => {
  it.each([
    ['shanten=one away', /from tenpai, and some from a win/],
    ['expect=1-away', /from tenpai, and some from a win/],
    ['yaku=mentanpin, red 1', /red dragon or a red five/],
    ['yaku=riichi, ron', /gives no han/],
    ['yaku=sanrenkou', /No ruleset here/],
    ['yaku=mangan', /with expect=/],
    ['expect=3900 pinfu', /with yaku=/],
    ['expect=3900 please', /Can't read "please"/],
    ['expect=-3900', /Can't read "-3900"/],
    ['yaku=riichi (yakuman)', /no yaku/],
    ['yaku=riichis', /Did you mean "riichi"/],
  ])('says why: %s', (claim, message) => {
    expect(evaluate(`${RON} | ${claim}`).diagnostics).toEqual([
      expect.objectContaining({ severity: 'error', message: expect.stringMatching(message) }),
    ])
  })

  it.each(['riichi tanyoa pinfu', 'riichi/tanyoa/pinfu'])('is the one word of %s', (list) => {
    const evaluation = evaluate(`${RON} | yaku=${list}`)
    expect(marks(evaluation)).toEqual([['unknown-yaku', 'tanyoa']])
    expect(evaluate(applyFix(evaluation)).diagnostics).toEqual([])
  })
})

it.each([
  ['yaku=', YAKU_WORDS],
  ['expect=', RESULT_WORDS],
])('gives no spelling of %s two meanings', (_, lexicon) => {
  expect(lexicon.entries().filter(([word, meaning]) => lexicon.find(word) !== meaning)).toEqual([])
})

it.each([
  ['chiitoitsu', 'Chītoitsu'],
  ['ホウテイ', 'ほーてー'],
  ['対々和', '對對和'],
])('takes %s and %s for one word', (one, other) => expect(keyOf(one)).toBe(keyOf(other)))

it('lets no wrong number pass, whatever stands round it', () => {
  const words = fc.array(
    fc.constantFrom(...RESULT_WORDS.entries().map(([word]) => word), '(', ')', '/', ',', '-', '3900'),
    { maxLength: 3 },
  )
  fc.assert(
    fc.property(words, words, (before, after) => {
      const claim = [...before, ', 7800', ...after].join(' ')
      expect(codes(evaluate(`${RON} | expect=${claim}`)), claim).not.toEqual([])
    }),
  )
})
