import { describe, expect, it } from 'vitest'
import { suggestClaims, YAKU_NAMES } from '../src/index.ts'
import { applyFix, codes, evaluate, marks, PON, TWO_PAIRS } from './support.js'

// Values worked out from the rules.
const RON = `${PON} | ron=2s` // chun: 1 han 30 fu, 1,000
const TSUMO = `${TWO_PAIRS} | tsumo=5z` // haku and tsumo: 2 han 30 fu, 500/1,000
const PINFU = '234m22567p34678s | ron=5s | riichi | dora=2p' // riichi, pinfu, tanyao, dora 2: mangan
const EAST = "234m567p3455s 1'11z | ron=2s | dealer | round=E"
const ORPHANS = '19m19p19s1234567z | ron=1m'
const COUNTED = '2233445566778p | tsumo=8p | riichi' // riichi, tsumo, pinfu, tanyao, ryanpeikou, chinitsu: 13 han
const KAN = '3335666p111456s | riichi | kan=3p'

const TRUE = [
  [
    RON,
    [
      'expect=1 han 30 fu 1,000',
      'expect=1han, 30fu: 1000 points',
      'expect=1 000',
      'expect="1 han, 1.000."',
      'expect=３０符１飜　１０００点',
    ],
  ],
  [RON, ['honba=2 | sticks=1 | expect=1.000', 'yaku=Red Dragon', 'yaku=中', 'yaku=yakuhai', 'yaku=Yakuhai (chun)']],
  [RON, ['waits=52s', 'waits=2s, 0s', 'waits=2-5s', 'shanten=0', 'expect=tenpai', 'expect=not furiten']],
  [
    TSUMO,
    ['expect=500/1,000', 'expect=1000-500', 'expect=2,000', 'dealer | expect=1,000 all', 'dealer | expect=1000オール'],
  ],
  [
    PINFU,
    ['expect=mangan 8,000', 'expect=満貫', 'yaku=tanyao, dora 2, Pinfu, riichi', 'yaku=立直、平和、断么九、ドラ2'],
  ],
  [PINFU, ['yaku=riichi + pinfu + tanyao + dora + dora', 'yaku=riichi (1), pinfu, all simples, 2 dora']],
  [EAST, ['yaku=seat-wind, round wind', 'yaku=double east', 'yaku=ダブ東', 'yaku=yakuhai 2']],
  [ORPHANS, ['expect=yakuman 32,000', 'yaku=kokushi-13', 'rules=mahjong-soul | expect=double yakuman']],
  [COUNTED, ['expect=13 han counted yakuman 8,000/16,000', 'expect=yakuman', 'rules=ema-2016 | expect=sanbaiman']],
  [TWO_PAIRS, ['ron=9s | expect=no yaku', 'ron=9s | yaku=none', 'ron=1m | expect=incomplete']],
  [
    TWO_PAIRS,
    ['discards=9s | expect=furiten', 'ron=5z | passed=9s | expect=furiten', 'ron=9s | passed=9s | expect=no yaku'],
  ],
  ['123m456p23479s55z', ['show=waits | expect=no yaku', 'draw=8s | shanten=-1']],
  ['123m456p2349s156z', ['shanten=2 | waits=none | expect=noten']],
  [KAN, ['expect=legal', 'rules=ema-2016,wrc-2025 | expect=illegal', 'waits=457p']],
]

const FALSE = [
  [
    RON,
    ['expect=2 han', 'expect=1 han 40 fu', 'expect=mangan', 'expect=no yaku', 'expect=furiten', 'expect=1,000 all'],
  ],
  [
    RON,
    ['honba=1 | expect=1 han 1,300', 'yaku=chun, dora', 'yaku=chun 2', 'yaku=chun, chun', 'yaku=none', 'yaku=east'],
  ],
  [RON, ['waits=2s', 'waits=258s', 'waits=none', 'shanten=1', 'expect=noten']],
  [TSUMO, ['expect=1,000', 'expect=500 all', 'dealer | expect=1,000/1,000', 'discards=9s | expect=furiten']],
  [PINFU, ['expect=haneman', 'yaku=riichi, pinfu, tanyao', 'yaku=riichi, pinfu, tanyao, dora 1']],
  [EAST, ['yaku=yakuhai', 'yaku=seat-wind']],
  [
    ORPHANS,
    ['expect=13 han', 'expect=double yakuman', 'expect=counted yakuman', 'rules=mahjong-soul | expect=yakuman'],
  ],
  [TWO_PAIRS, ['ron=9s | expect=1 han', 'discards=8s | expect=furiten']],
  [KAN, ['expect=illegal', 'rules=ema-2016 | expect=legal']],
]

const bodies = (table) => table.flatMap(([hand, claims]) => claims.map((claim) => `${hand} | ${claim}`))

it.each(bodies(TRUE))('holds: %s', (body) => expect(evaluate(body).diagnostics).toEqual([]))

it.each(bodies(FALSE))('is false, and its fix is true: %s', (body) => {
  const evaluation = evaluate(body)
  expect(codes(evaluation)).toEqual(['false-claim'])
  expect(evaluate(applyFix(evaluation)).diagnostics).toEqual([])
})

it.each(['show=waits | expect=no yaku', 'ron=1m | yaku=haku'])('is false, and has no one true value: %s', (claim) => {
  const { diagnostics } = evaluate(`${TWO_PAIRS} | ${claim}`)
  expect(diagnostics.map(({ code, fix }) => [code, fix])).toEqual([['false-claim', undefined]])
})

describe('a false claim', () => {
  it('gives both values, at the claim', () => {
    const evaluation = evaluate(`${RON} | expect=1,300`)
    expect(marks(evaluation)).toEqual([['false-claim', '1,300']])
    expect(evaluation.diagnostics[0].message).toBe(
      'The claim "expect=1,300" is false: the hand scores 1 han 30 fu, 1,000.',
    )
  })

  it('names the ruleset that it fails under, and offers no fix that would break another', () => {
    const { diagnostics } = evaluate(`${KAN} | rules=tenhou,ema-2016 | expect=legal`)
    expect(diagnostics).toHaveLength(1)
    expect(diagnostics[0].message).toMatch(/^Under ema-2016: /)
    expect(diagnostics[0].fix).toBeUndefined()
  })
})

it.each(['expect=1 han', 'yaku=chun', 'expect=legal'])('%s has nothing to check without its option', (claim) => {
  expect(codes(evaluate(`${PON} | ${claim}`))).toEqual(['nothing-to-check'])
})

it.each(['expect=a lot', 'expect=1 han please', 'expect=,', 'shanten=few'])('%s is unreadable', (claim) => {
  expect(codes(evaluate(`${RON} | ${claim}`))).toEqual(['unreadable-claim'])
})

it('reads every name of every yaku as that yaku alone', () => {
  for (const [id, { romanized, english, japanese, aliases }] of Object.entries(YAKU_NAMES)) {
    for (const name of [id, romanized, english, japanese, ...aliases]) {
      expect(codes(evaluate(`${RON} | yaku=${name}`)), name).toEqual(id === 'chun' ? [] : ['false-claim'])
    }
  }
})

it.each([
  [RON, ['expect=1 han 30 fu 1,000', 'yaku=chun']],
  [`${PON} | show=waits`, ['waits=25s', 'expect=at least 1,000']],
  [KAN, ['expect=legal']],
  [`${KAN} | rules=tenhou,ema-2016`, []],
  ['123m', []],
])('suggests claims for %s', (body, claims) => expect(suggestClaims(evaluate(body))).toEqual(claims))

it('judges no yaku on a hand with one red five too many, whose waits cannot be scored', () => {
  expect(codes(evaluate('234m034067p1777z | expect=no yaku'))).toEqual(['too-many-red-fives', 'false-claim'])
  expect(evaluate('234m034067p999s1z | expect=no yaku').diagnostics).toMatchObject([{ severity: 'warning' }])
  expect(evaluate('234m034067p1777z | show=waits').diagnostics).toMatchObject([
    { severity: 'error', code: 'too-many-red-fives' },
  ])
})
