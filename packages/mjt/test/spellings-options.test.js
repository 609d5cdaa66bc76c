import { describe, expect, it } from 'vitest'
import { readOption } from '../src/index.ts'
import { codes, evaluate, json, marks, page, PON } from './support.js'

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
