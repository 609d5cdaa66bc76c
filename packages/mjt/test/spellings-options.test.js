import { describe, expect, it } from 'vitest'
import { OPTIONS, readOption } from '../src/index.ts'
import { SPELLINGS } from '../src/languages/spellings/lexicon.ts'
import { applyFix, codes, evaluate, json, marks, page, PON } from './support.js'

describe('a round', () => {
  it.each([
    ['E', ['E', 'east', '1z', '東場', '东场', '东风圈', 'East round', 'East wind', '🀀']],
    ['E1', ['E1', 'e-1', 'East 1', 'East One', '東1局', '東一局', '东1局', '東１', '東発', '東風1局']],
    ['S4', ['South 4', 'South round 4', '南四局', 'nan 4 kyoku']],
  ])('is read as %s', (value, spellings) => {
    for (const spelling of spellings)
      expect(readOption(`round=${spelling}`), spelling).toEqual({ name: 'round', value })
  })

  it.each(['東1局2本場', '东一局二本场', '東1局 2本場', 'E1-2', 'East 1, 2 honba', 'East 1 (honba 2)'])(
    'carries its honba in %s',
    (round) => expect(json(`${PON} | ron=2s | round=${round}`).score.total).toBe(1600),
  )

  it('lets a later tag change the honba, but not the same tag', () => {
    const [, later] = page([`${PON} | ron=2s | round=E1-2 | id=a`, '@a | honba=1'])
    expect(json(later.standalone).score.total).toBe(1300)
    expect(codes(evaluate(`${PON} | round=E1-2 | honba=1`))).toEqual(['repeated-option'])
  })

  it.each(['E5', 'E0', '1', 'East South', 'E1 2'])('refuses %s', (round) => {
    expect(marks(evaluate(`${PON} | round=${round}`))).toEqual([['bad-value', round]])
  })

  it('says why the last round needs its name', () => {
    expect(evaluate(`${PON} | round=オーラス`).diagnostics[0].message).toMatch(/depends on the game/)
  })

  it('has no fourth with three players', () => {
    const evaluation = evaluate('234p567p3455s777z | rules=tenhou-sanma | round=E4')
    expect(marks(evaluation).map(([, text]) => text)).toEqual(['round=E4'])
  })
})

it.each([
  ['seat=南家', 'S'],
  ['seat=东家', 'E'],
  ['seat=親', 'E'],
  ['from=West seat', 'W'],
  ['honba=二本場', 2],
  ['turn=7巡目', 7],
  ['turn=7th', 7],
  ['sticks=1本', 1],
  ['riichi=有り', true],
  ['riichi=否', false],
])('reads %s', (option, value) => expect(readOption(option)?.value).toBe(value))

it.each(['seat=E1', 'honba=2 sticks', 'honba=-1', 'honba=1.5', 'riichi=maybe'])('refuses %s', (option) => {
  expect(codes(evaluate(`${PON} | ${option}`))).toEqual(['bad-value'])
})

it.each([
  ['リーチ', 'riichi', true],
  ['reach', 'riichi', true],
  ['庄家', 'seat', 'E'],
  ['ロン=2s', 'ron', '2s'],
  ['寶牌=chun', 'dora', '7z'],
  ['rules=天凤/雀魂', 'rules', ['tenhou', 'mahjong-soul']],
])('reads %s as %s', (option, name, value) => expect(readOption(option)).toEqual({ name, value }))

it('knows other names only for options that exist', () => {
  const names = SPELLINGS.flatMap(({ options }) => Object.keys(options))
  expect(names.filter((name) => !OPTIONS.some((option) => option.name === name))).toEqual([])
})

it('warns of a range in a list', () => {
  expect(codes(evaluate('123m456p789s1177z | seen=2-8s'))).toEqual(['range'])
})

describe('a suggestion', () => {
  it.each([
    ['tusmo=2s', 'tsumo=2s'],
    ['form=W', 'from=W'],
    ['wait=25s', 'waits=25s'],
    ['title=Hi', 'caption=Hi'],
    ['東1局', 'round=東1局'],
    ['2 honba', 'honba=2 honba'],
    ['ドラ5p', 'ドラ=5p'],
    ['riichi, ippatsu', 'riichi; ippatsu'],
  ])('for %s is %s', (typed, meant) => {
    expect(applyFix(evaluate(`${PON} | ${typed}`))).toBe(`${PON} | ${meant}`)
  })

  it.each(['burn=7', 'han=3', 'pon=7z', 'ball=1', 'hand=1m', 'show=ban', 'yaku=kanchan', 'yaku=chinpan', 'lang=de'])(
    'is absent for %s',
    (typed) => {
      const { diagnostics } = evaluate(`${PON} | ${typed}`)
      expect(diagnostics.map(({ fix }) => fix)).toEqual([undefined])
    },
  )
})

describe('an option inside another', () => {
  const WIN = `${PON} | ron=2s`

  it.each([
    'caption=Nice, expect=8000',
    'caption=Nice expect = 8000',
    'caption=Nice, expect: 8000',
    'caption="Nice", expect=8000',
    'caption=いい手、ｅｘｐｅｃｔ＝8000',
    'caption=いい手expect=8000',
    'caption=Nice\nyaku=pinfu',
    'caption=いい手、役＝平和',
    'caption=この手の役=平和',
    'caption=好牌，役种：平和',
  ])('is an error in %s, whose fix gets the claim checked', (caption) => {
    const evaluation = evaluate(`${WIN} | ${caption}`)
    expect(evaluation.diagnostics).toMatchObject([{ severity: 'error', code: 'stray-option' }])
    expect(codes(evaluate(applyFix(evaluation)))).toEqual(['false-claim'])
  })

  it.each(['seat=S, expect=8000', 'dealer expect=8000', 'id=a expect=8000', 'yaku=chun, expect=8000'])(
    'is an error in %s, with the same fix',
    (options) => {
      const evaluation = evaluate(`${WIN} | ${options}`)
      expect(evaluation.diagnostics).toMatchObject([{ severity: 'error', code: 'stray-option' }])
      expect(codes(evaluate(applyFix(evaluation)))).toEqual(['false-claim'])
    },
  )

  it.each(['labels=run, expect=8000', 'lacks=pinfu, dora=2s'])('is found in %s', (option) => {
    expect(codes(evaluate(`234m567p-3455s 7'77z | ron=2s | ${option}`))).toEqual(['stray-option'])
  })

  it.each([
    '"Write expect=8000"',
    '”Nice, expect=8000”',
    'Waits: 25s',
    'Good, dora: none',
    '30 fu = 1,000',
    'Nice, riichi',
  ])('is not seen in the caption %s', (caption) => expect(codes(evaluate(`${WIN} | caption=${caption}`))).toEqual([]))

  it('never crowds out an error', () => {
    expect(codes(evaluate(`${WIN}${' | caption=a, dora=1m'.repeat(12)} | seat=Q`))).toContain('bad-value')
  })
})
