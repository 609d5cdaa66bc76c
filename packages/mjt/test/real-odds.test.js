// Estimates at a real table. The core's tests judge the figures, and these that a tag shows the right ones.
import { odds, safety } from '@tilemark/core'
import { describe, expect, it } from 'vitest'
import { percent, roughPoints } from '../src/views/parts/estimates.ts'
import { codes, evaluate, inline, json, marks, page, tables, text } from './support.js'

const READY = '123456m789p2399s'
const PINFU = `${READY}7z`
const NEAR = '23467m23p23488s55z'
const RIVER = "19m3z8p2s4z6'p"
const THREAT = `${NEAR} | turn=8 | east-discards=${RIVER}`
const TABLE = { turn: 8, eastDiscards: RIVER }

const planOf = (rows, tile, name) => rows.find((row) => row.tile === tile).plans.find(({ plan }) => plan === name)
const shown = ({ win, dealIn, points }) => [percent(win), percent(dealIn), roughPoints(points)]
const oddsOfChoices = (body) => json(body).choices.map((choice) => choice.odds)

it.each([
  [0, '0%'],
  [0.004, '<1%'],
  [0.126, '13%'],
  [0.996, '>99%'],
  [1, '100%'],
])('a chance of %d reads %s', (chance, words) => expect(percent(chance)).toBe(words))

it.each([
  [-10, '0'],
  [-862, '−850'],
  [990, '1,000'],
  [3449, '3,400'],
])('%d points read %s', (points, words) => expect(roughPoints(points)).toBe(words))

describe('show=odds', () => {
  it("has the core's rows, each with the figures and the name of one plan", () => {
    const rows = odds(PINFU, { turn: 6 })
    expect(rows).toMatchObject(json(`${PINFU} | turn=6 | show=odds`).odds)
    expect(json(`${PINFU} | turn=6 | show=odds`).odds[0]).toMatchObject({ riichi: true, dealIn: rows[0].dealIn })
    expect(tables(`${PINFU} | turn=6 | show=odds`)[0][0]).toEqual([
      '[red dragon] riichi',
      ...shown(planOf(rows, '7z', 'riichi')),
    ])
  })

  it('names a push and a fold against a riichi, and says that it counts it', () => {
    const plans = tables(`${THREAT} | show=odds`).flatMap((rows) => rows.map(([title]) => /\] (\w+)/.exec(title)[1]))
    expect(new Set(plans)).toEqual(new Set(['push', 'fold']))
    expect(text(`${THREAT} | show=odds`)).toContain('threat from East')
  })

  it('takes 13 tiles, and the wall in place of the turn', () => {
    expect(tables(`${READY} | wall=2 | show=odds`)).toEqual([[shown(odds(READY, { wall: 2 })[0])]])
    expect(inline(`${READY} | turn=6 | riichi | show=win-chance`)).toBe(
      percent(odds(READY, { turn: 6, riichi: true })[0].win),
    )
  })

  it.each(['cut=7z | show=win-chance', 'choices=cut 7z | odds'])('keeps the wall through the steps of %s', (rest) => {
    const result = json(`${PINFU} | turn=6 | wall=2 | ${rest}`)
    expect((result.odds?.[0] ?? result.choices[0].odds).win).toBe(odds(PINFU, { turn: 6, wall: 2 })[0].win)
  })

  it.each(['rules=ema-2016', 'rules=jpml-a', 'allow-ippatsu=no', 'ura-dora=no', 'rules=tenhou-sanma'])(
    'says that it is from other rules under %s',
    (rules) => {
      const body = `123456p789s2399s7z | turn=12 | detours=0`
      expect(text(`${body} | show=odds`)).not.toContain('other rules')
      expect(text(`${body} | show=odds | ${rules}`)).toContain('other rules')
      expect(inline(`${body} | cut=7z | show=win-chance | ${rules}`)).toContain('other rules')
    },
  )

  it('leaves an inherited against= to the tags that have opponents', () => {
    expect(page([`${THREAT} | against=E | id=q`, '@q | show=odds | alone | detours=0']).map(codes)).toEqual([[], []])
  })
})

describe('a value for a sentence', () => {
  const rows = () => odds(PINFU, { turn: 6 })

  it('names the plan that the author left open', () => {
    const { win } = planOf(rows(), '7z', 'riichi')
    expect(inline(`${PINFU} | turn=6 | cut=7z | show=win-chance`)).toBe(`${percent(win)} (riichi)`)
  })

  it("is that of the tag's one choice", () => {
    const values = ['win-chance', 'deal-in-chance', 'expected-points'].map((view) =>
      inline(`${PINFU} | turn=6 | choices=dama 7z | show=${view}`),
    )
    expect(values).toEqual(shown(planOf(rows(), '7z', 'quiet')))
  })

  it("gives one tile's danger, and calls no tile safe that thirteen orphans could wait on", () => {
    const [{ tiles }] = safety(NEAR, TABLE, { tiles: '4m' })
    expect(inline(`${THREAT} | cut=4m | show=danger`)).toBe(percent(tiles[0].dealIn))
    expect(inline(`${THREAT} | cut=2s | show=danger`)).toBe('0%')
    expect(inline(`${THREAT} | seen=55z | cut=5z | show=danger`)).toBe('<1%')
  })
})

describe('choices with odds', () => {
  it('weigh dama against riichi', () => {
    const rows = odds(PINFU, { turn: 6 })
    expect(oddsOfChoices(`${PINFU} | turn=6 | choices=cut 7z / riichi 7z | odds`)).toMatchObject([
      planOf(rows, '7z', 'quiet'),
      planOf(rows, '7z', 'riichi'),
    ])
  })

  it.each(['choices=dama / riichi', 'show=choices | compare=riichi'])('make 13 tiles pay their stick in %s', (list) => {
    const rows = odds(READY, { turn: 6 })
    expect(oddsOfChoices(`${READY} | turn=6 | ${list} | odds`)).toMatchObject([
      planOf(rows, undefined, 'quiet'),
      planOf(rows, undefined, 'riichi'),
    ])
  })

  it('weigh a call against a pass, with the tile on show in both', () => {
    const [pon, pass] = oddsOfChoices(`23688m234456p55z | turn=7 | choices=pon 55'5z, cut 6m / pass | odds`)
    expect(pon).toMatchObject(planOf(odds("23688m234456p 55'5z", { turn: 7, afterCall: true }), '6m', 'quiet'))
    expect(pass).toMatchObject(odds('23688m234456p55z', { turn: 7, seen: '5z', after: 'N' })[0].plans[0])
  })

  it.each(['fold', 'ベタオリ', '弃和'])('weigh a push against %s, which begins with its best tile', (word) => {
    const rows = odds(NEAR, TABLE)
    const folds = rows.map(({ tile }) => planOf(rows, tile, 'fold').points)
    const [push, fold] = json(`${THREAT} | choices=cut 8s / ${word} | odds`).choices
    expect(push.odds).toMatchObject(planOf(rows, '8s', 'quiet'))
    expect(fold).toEqual({ choice: 'fold', odds: expect.objectContaining({ tile: '2s', points: Math.max(...folds) }) })
  })

  it('give the danger of each discard without the flag too', () => {
    const [{ tiles }] = safety(NEAR, TABLE, { tiles: '28s' })
    const { choices } = json(`${THREAT} | choices=cut 2s / cut 8s`)
    expect(choices.map(({ danger }) => danger)).toEqual([0, tiles[1].dealIn])
    expect(text(`${NEAR} | choices=cut 2s / cut 8s`)).not.toContain('Danger')
  })
})

describe('a problem with odds', () => {
  it("shows the author's plan beside the one with the most points", () => {
    const titles = tables(`${PINFU} | turn=6 | answer=dama 7z | odds`).flatMap((rows) => rows.map(([title]) => title))
    expect(titles).toEqual(expect.arrayContaining(['[red dragon] riichi', '[red dragon] dama']))
  })

  it.each(['', '| choices=cut 5z / fold'])('takes fold as its answer %s', (list) => {
    expect(json(`${THREAT} | answer=fold | odds | shanten=1 ${list}`)).toMatchObject({
      answers: ['fold'],
      diagnostics: [],
    })
  })

  it('weighs a call that is its answer against a pass', () => {
    const body = `23688m234456p55z | turn=7 | answer=pon 55'5z, cut 6m | odds`
    expect(oddsOfChoices(body).map(({ shanten }) => shanten)).toEqual([0, 1])
  })
})

describe('show=safety', () => {
  const OPEN = `${THREAT} | west-melds=7'77z 1'23p`

  it('sorts by the chance', () => {
    const chances = tables(`${THREAT} | show=safety`)[0].map((row) => Number(row[2].replace('<1', '0.5').slice(0, -1)))
    expect(chances).toEqual(chances.toSorted((a, b) => a - b))
    expect(chances.at(-1)).toBeGreaterThan(5)
  })

  it('counts an open hand in the chance against all, while its JSON and the claims stay with the riichi', () => {
    const result = json(`${OPEN} | show=safety | genbutsu=2s`)
    const [east, west] = safety(NEAR, { ...TABLE, westMelds: "7'77z 1'23p" }, { against: ['E', 'W'], tiles: '4m' })
    expect([result.diagnostics, Object.keys(result.safety)]).toEqual([[], ['E']])
    expect(result.safety.E['4m'].dealIn).toBe(east.tiles[0].dealIn)
    expect(result.danger['4m']).toBeCloseTo(1 - (1 - east.tiles[0].dealIn) * (1 - west.tiles[0].dealIn), 9)
    // The published chance for two calls after seven discards is 47.4%.
    expect(text(`${OPEN} | show=safety`)).toContain('West is in tenpai 47% of the time')
  })

  it('needs no riichi where a seat has called, but a closed kan is no call', () => {
    expect(Object.keys(json(`${NEAR} | west-melds=7'77z | show=safety`).safety)).toEqual(['W'])
    expect(codes(evaluate(`${NEAR} | west-melds=0z77z0z | show=safety`))).toEqual(['view-misfit'])
  })

  it('says that the figures are of four players', () => {
    const body = "123456p789s1199m7z | east-discards=3z6'p | show=safety"
    expect(text(`${body} | rules=tenhou-sanma`)).toContain('four-player games')
    expect(text(body)).not.toContain('four-player games')
  })
})

it.each([
  [`${THREAT} | choices=cut 5z / fold`, 'conflict', 'fold'],
  [`${THREAT} | answer=fold`, 'conflict', 'fold'],
  [`${THREAT} | choices=fold / fold | odds`, 'repeated-choice', 'fold'],
  [`${THREAT} | choices=cut 5z / fold | alone`, 'conflict', 'fold'],
  [`${THREAT} | choices=cut 5z / cut 8s | answer=fold | odds`, 'no-such-choice', 'fold'],
  [`${THREAT} | choices=cut 3s / fold | detours=0`, 'needs-detour', 'cut 3s'],
  [`${NEAR} | turn=8 | choices=cut 5z / fold | odds`, 'conflict', 'fold'],
  [`${NEAR} | turn=8 | answer=fold | odds`, 'conflict', 'fold'],
  [`${READY} | turn=8 | riichi | east-discards=1'z | choices=fold | odds`, 'conflict', 'fold'],
  [`${READY} | wall=1 | show=choices | compare=riichi | odds`, 'conflict', 'compare=riichi'],
  [`${PINFU} | turn=8 | choices=dama 7z / riichi 7z | alone`, 'conflict', 'dama 7z'],
  ['2222m456m789p2399s | turn=8 | choices=kan 2m / cut 2m | odds', 'conflict', 'kan 2m'],
  [`${PINFU} | turn=8 | choices=dama 7z / riichi 7z | show=win-chance`, 'view-misfit', 'show=win-chance'],
  [`${PINFU} | turn=8 | cut=7z | alone | show=deal-in-chance`, 'view-misfit', 'show=deal-in-chance'],
  [`${PINFU} | turn=8 | in-riichi=W | show=odds`, 'conflict', 'in-riichi=W'],
  [`${THREAT} | in-riichi=E,W | show=safety`, 'view-misfit', 'show=safety'],
  [`${PINFU} | turn=8 | cut=7z | choices=pass | show=win-chance`, 'unused-option', 'choices=pass'],
  [`${PINFU} | cut=7z | show=danger`, 'view-misfit', 'show=danger'],
  [`${THREAT} | show=odds | alone | against=E`, 'unused-option', 'against=E'],
])('%s is met with %s', (body, code, words) => {
  expect(marks(evaluate(body))).toEqual([[code, words]])
})
