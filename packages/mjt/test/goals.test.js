import { describe, expect, it } from 'vitest'
import { readOption, suggestClaims, toJson } from '../src/index.ts'
import { applyFix, codes, evaluate, inline, json, marks, page, PON, render, text } from './support.js'

/** One from tenpai. Sanshoku lacks only the 3s, and the red five is in 056p. */
const NEAR = '23488m23406p247s'
const WINDS = 'seat=S | round=E'

describe('reading a goal', () => {
  it.each([
    ['Three-colour runs', 'sanshoku'],
    ['三色', 'sanshoku'],
    ['混一色、对对胡', 'honitsu, toitoi'],
    ['tanpin', 'tanyao, pinfu'],
    ['terminals and honors', 'honroutou'],
    ['sanshoku and a good wait', 'sanshoku, good wait'],
    ['三色・良形', 'sanshoku, good wait'],
    ['好型', 'good wait'],
    ['面子手', 'standard'],
    ['pinfu,5,200', 'pinfu, 5200'],
    ['５，２００点', '5200'],
    ['at least 7700, tanyao', 'tanyao, 7700'],
    ['満貫以上', 'mangan'],
    ['Mangan or more', 'mangan'],
    ['none', 'none'],
  ])('%s is %s', (written, value) => expect(readOption(`toward=${written}`)).toEqual({ name: 'toward', value }))

  it.each([
    ['tanyao, ippatsu', 'ippatsu', 'Name a yaku such as sanshoku'],
    ['riichi, 5,200', 'riichi', 'write toward=5,200 | riichi'],
    ['dora 2', 'dora 2', 'Aim at a value'],
    ['3 han', '3 han', 'such as mangan or 5,200'],
    ['52', '52', 'such as mangan or 5,200'],
    ['victory', 'victory', 'Write a yaku, standard, good wait'],
    ['mangan, 5200', 'mangan, 5200', 'one value'],
    ['west', 'toward=west', 'Check seat= and round='],
    ['yakuhai 2', 'toward=yakuhai 2', 'Write yakuhai alone'],
  ])('%s is no goal', (written, culprit, advice) => {
    const evaluation = evaluate(`${NEAR} | ${WINDS} | toward=${written} | show=shanten`)
    expect(marks(evaluation)).toEqual([['not-a-goal', culprit]])
    expect(evaluation.diagnostics[0].message).toContain(advice)
  })

  it.each([
    ['sanshokk', 'sanshoku'],
    ['good wat', 'good wait'],
  ])('%s has the fix %s', (slip, meant) => {
    expect(applyFix(evaluate(`${NEAR} | toward=${slip} | show=count`))).toBe(`${NEAR} | toward=${meant} | show=count`)
  })

  it.each([
    ['147m258p369s1234z | toward=good wait', 'goal-too-far', 'toward=good wait'],
    ['357p | toward=tanyao', 'goal-needs-whole-hand', 'toward=tanyao'],
    ['3457p | toward=tanyao', 'goal-needs-whole-hand', 'toward=tanyao'],
  ])('%s is refused', (body, ...mark) => expect(marks(evaluate(`${body} | show=acceptance`))).toEqual([mark]))
})

describe('views and claims count toward it', () => {
  it.each([
    `${NEAR} | toward=sanshoku | shanten=1 | improving=47p3s | expect=3 kinds 11 tiles`,
    `${NEAR} | toward=good wait | improving=3s`,
    `${NEAR} | toward=ittsu | expect=3-shanten`,
    `${NEAR} | ${WINDS} | toward=mangan | riichi | improving=47p`,
    `${NEAR} | draw=3s | toward=sanshoku | widest=7s`,
    '234678m46p55678s | toward=pinfu | expect=noten',
    '234m234p2488s678s | toward=sanshoku | upgrades=none | expect=tenpai',
    `123m456p789s34s11z | ${WINDS} | toward=east | shanten=1`,
    '1122m3344p5566s7z | toward=standard | shanten=3',
    `${PON} | toward=tanyao | shanten=none | improving=none | upgrades=none | expect=0 tiles`,
    `${PON} | draw=1z | toward=pinfu | widest=none`,
    "234m567p3455s 2'34p | toward=tanyao | open-tanyao=no | shanten=none",
    '123p123456s1199m | rules=tenhou-sanma | toward=sanshoku | shanten=none',
  ])('%s', (body) => expect(evaluate(body).diagnostics).toEqual([]))

  it('says which goal makes a claim false, and fixes it', () => {
    const wrong = evaluate(`${NEAR} | toward=ittsu | shanten=1`)
    expect(wrong.diagnostics[0].message).toContain("toward ittsu, the hand's shanten is 3")
    expect(applyFix(evaluate(`${PON} | toward=tanyao | shanten=2`))).toBe(`${PON} | toward=tanyao | shanten=none`)
    expect(codes(evaluate(`${NEAR} | toward=ittsu | shanten=none`))).toEqual(['false-claim'])
  })

  it.each([
    'acceptance',
    'upgrades',
    'draws',
    'steps | play=draw 1z, cut 1z',
    'discards | draw=1z',
    'problem | draw=1z',
  ])('show=%s names the goal, and suggests true claims', (view) => {
    for (const [hand, shanten] of [
      [NEAR, 1],
      [PON, null],
    ]) {
      const body = `${hand} | ${WINDS} | toward=sanshoku, tanyao | show=${view}`
      expect(text(body)).toContain('Toward sanshoku and tanyao')
      expect(text(body)).not.toContain('Infinity')
      expect(toJson(evaluate(body)).shanten).toBe(shanten)
      expect(evaluate([body, ...suggestClaims(evaluate(body))].join(' | ')).diagnostics).toEqual([])
    }
  })

  it.each([
    ['en', 'Toward tanyao and 5,200 or more', "Can't be reached"],
    ['ja', '断么九・5,200以上狙い', '到達不可'],
    ['zh-Hans', '以断幺九、5,200以上为目标', '无法达成'],
    ['zh-Hant', '以斷么九、5,200以上為目標', '無法達成'],
  ])('tells it in %s', (lang, ...words) => {
    const told = text(`${PON} | ${WINDS} | toward=tanyao, 5200 | show=acceptance | lang=${lang}`)
    for (const word of words) expect(told).toContain(word)
  })

  it("names the goal in a figure's one line, and in a value's tooltip", () => {
    expect(inline(`${NEAR} | toward=good wait | show=acceptance`)).toMatch(/^toward a good wait: .*4 tiles/)
    const { element } = render(`${NEAR} | toward=good wait | show=count`, 'inline')
    expect(element.properties.title).toBe('toward a good wait')
  })

  it('is inherited, until another goal or none replaces it', () => {
    const bodies = ['@q', '@q | toward=good wait', '@q | toward=none'].map((body) => `${body} | show=count`)
    const [, ...rest] = page([`${NEAR} | id=q | toward=sanshoku | show=acceptance`, ...bodies, '@q | show=waits'])
    expect(rest.flatMap(codes)).toEqual([])
    expect(rest.map((tag) => toJson(tag).improving)).toEqual(['47p3s', '3s', '147p3s', '147p3s'])
  })

  it.each([
    [`${NEAR} | toward=tanyao`, 'unused-option'],
    [`${NEAR} | toward=tanyao | show=waits | shanten=1`, 'unused-option'],
    [`${NEAR} | toward=tanyao | draw=1z | turn=17 | show=odds | id=q`, 'unused-option'],
    [`${PON} | toward=yakuhai | ${WINDS} | ron=2s`, 'unused-option'],
    [`${NEAR} | toward=tanyao | show=shanten | waits=none`, 'ambiguous-claim'],
    [`${NEAR} | toward=tanyao | draw=1z | turn=17 | show=problem | odds`, 'conflict'],
    ['123m456p789s34s33z | toward=pinfu | show=shanten', 'assumed-wind'],
  ])('%s gives no silent answer', (body, code) => expect(codes(evaluate(body))).toEqual([code]))
})

describe('show=draws', () => {
  const rows = (body) => json(`${body} | ${WINDS} | show=draws`).draws

  it('groups the draws of a 1-shanten, good waits first', () => {
    const told = text(`${NEAR} | ${WINDS} | show=draws`).replace(/\s+/g, ' ')
    // Pinfu and the red five on 1p, and with tanyao and sanshoku a mangan.
    expect(told).toContain(
      'Good wait: 1 kind, 4 tiles Draw 3s cut 7s Wait 147p 11 tiles Ron 2,000–8,000 Tsumo 2,700–12,000',
    )
    // 4p and 7p have one outcome. After 1p there is no yaku.
    expect(told).toContain('Poor wait: 3 kinds, 11 tiles Draw 47p cut 7s Wait 3s 4 tiles Ron 8,000 Tsumo 8,000 Draw 1p')
    expect(told).toMatch(/Good wait.*Poor wait.*Ron no yaku.*Wider 1-shanten/)
  })

  it('gives the wins and the upgrades of a ready hand', () => {
    expect(rows('234678m46p55678s')).toMatchObject([
      { tile: '5p', leadsTo: 'win' },
      { tile: '7p', leadsTo: 'good-wait', discard: '4p', improving: '58p', range: { ron: [2000, 7700] } },
      { tile: '3p', leadsTo: 'good-wait', discard: '6p', improving: '25p', range: { ron: [2000, 2000] } },
    ])
  })

  it('counts a riichi that is to come, a furiten, and no draw that is gone', () => {
    expect(evaluate(`${NEAR} | riichi | show=draws`).diagnostics).toEqual([])
    expect(rows(`${NEAR} | riichi`)[0].range.ron).toEqual([3900, 12000])
    expect(rows(`${NEAR} | discards=1p`)[0]).toMatchObject({ tile: '3s', furiten: true, range: { ron: [0, 0] } })
    expect(rows(`${NEAR} | seen=3333s`).map(({ tile }) => tile)).not.toContain('3s')
  })

  it('toward a goal, counts the waits that give it and names the others', () => {
    expect(rows(`${NEAR} | toward=sanshoku`)[0]).toMatchObject({ tile: '3s', improving: '47p' })
    expect(text(`${NEAR} | toward=sanshoku | show=draws`)).toContain('Also 1p')
  })

  it.each(['147m258p369s1234z', `${NEAR} | draw=1z`, `${NEAR} | toward=ittsu`])('does not fit %s', (body) => {
    expect(codes(evaluate(`${body} | show=draws`))).toEqual(['view-misfit'])
  })
})

it('sets choices side by side toward a goal', () => {
  const body = `${NEAR} | draw=6s | toward=sanshoku | choices=cut 7s / cut 2s`
  expect(json(body).choices.map(({ shanten }) => shanten)).toEqual([1, 2])
  expect(text(body)).toContain('Toward sanshoku')
  expect(
    json("2348m23456p24s77z | toward=pinfu | choices=pon 7'77z, cut 8m / pass").choices.map(({ shanten }) => shanten),
  ).toEqual([null, 2])
})

it('answers for a discard that goes back from two away', () => {
  const hand = '2348m2356p2479s11z | toward=good wait'
  const { shanten, choices } = json(`${hand} | show=discards | only=2m`)
  expect([shanten, choices[0].shanten]).toEqual([2, 3])
})
