// The odds of a player who draws alone, which can be worked out by hand. `real-odds.test.js` has the default.
import { odds } from '@tilemark/core'
import { describe, expect, it } from 'vitest'
import { preparation, summarize } from '../src/index.ts'
import { codes, elementsOf, evaluate, html, inline, json, marks, page, render, tables, text } from './support.js'

// Cutting 7z leaves pinfu on 8 of the 122 unseen tiles. With riichi and tsumo it pays 2,700.
const PINFU = '123456m789p2399s7z'
const LAST_DRAW = `${PINFU} | turn=17 | ura-dora=no | alone`
const EARLY = `${PINFU} | turn=6 | alone`
const FAR = '1358m247p1469s113z | turn=1 | alone'

describe('show=odds', () => {
  it('gives the first row its three figures', () => {
    expect(tables(`${LAST_DRAW} | show=odds`)[0][0]).toEqual(['[red dragon]', '100%', '6.6%', '177'])
  })

  it('leaves out a column of certain tenpai', () => {
    expect(tables(`${LAST_DRAW} | show=odds | detours=0`)).toEqual([[['[red dragon]', '6.6%', '177']]])
  })

  it("has the core's rows in its JSON, counting all that the tag shows", () => {
    const rows = odds(PINFU, { turn: 6, seen: '11s', doraIndicator: '8s', discards: '9m', seat: 'E', alone: true })
    const result = json(
      `123456m789p2399s | draw=7z | turn=6 | seen=11s | dora-indicator=8s | discards=9m | dealer | show=odds | alone`,
    )
    expect(result.odds).toEqual(
      rows.map(({ tile, shanten, tenpai, win, points }) =>
        expect.objectContaining({ tile, shanten, tenpai, win, points, dealIn: 0 }),
      ),
    )
    expect(result.detours).toBe(1)
  })

  it("counts the other players' tiles too", () => {
    // Two of the eight waits and two other tiles are gone: 6 of 118.
    expect(inline(`${LAST_DRAW} | east-discards=1s | west-melds=4'56s | cut=7z | show=win-chance`)).toBe('5.1%')
  })

  it('keeps to only=, in its order', () => {
    expect(json(`${EARLY} | show=odds | only=9s7z`).odds.map(({ tile }) => tile)).toEqual(['9s', '7z'])
    expect(tables(`${EARLY} | show=odds | only=9s7z`)[0].map(([tile]) => tile)).toEqual([
      '[9 of bamboo] / 1-shanten',
      '[red dragon]',
    ])
  })

  it('draws a line for each of the top discards that can be told apart, which the terminal lists by turn', () => {
    const chart = elementsOf(render(`${EARLY} | show=odds`).element).find(({ properties }) =>
      properties.className?.includes('mjt-plot'),
    )
    const lines = elementsOf(chart).filter(({ properties }) => properties.d?.includes('L'))
    // The second and the third discard both go back a step, and their lines nearly meet.
    expect(lines.map(({ properties }) => properties.d.split('L').length)).toEqual([13, 13])
    // Twelve draws all miss with chance C(114, 12) / C(122, 12).
    expect(text(`${EARLY} | show=odds`)).toMatch(/Turn 6 +Turn 8[^]*7z +57\.5%/)
  })

  it('has no chart where the lines would coincide', () => {
    // Either pair leaves the same waits.
    expect(html('23467m23p23488s44z | turn=6 | alone | show=odds | only=8s4z')).not.toContain('mjt-plot')
  })

  it('lists the turns on a page too, where tiles are image files', () => {
    const markup = html(`${EARLY} | show=odds`, 'block', { images: { directory: 'x', url: 'x' } })
    expect(markup).toContain('Turn 8')
    expect(markup).not.toContain('<svg')
  })

  it('scales the bars to the most in their column', () => {
    expect(text(`${LAST_DRAW} | show=odds | only=7z1m`)).toMatch(
      /7z +100% ████████ +6\.6% ████████ +177 ████████\n.* 0% +0$/m,
    )
  })

  it.each([
    ['en', 'No calls, ron'],
    ['ja', '鳴き'],
    ['zh-Hans', '一发'],
    ['zh-Hant', '一發'],
  ])('says in %s what it leaves out', (lang, words) => {
    expect(text(`${EARLY} | show=odds | lang=${lang}`)).toContain(words)
    expect(render(`${EARLY} | cut=7z | show=win-chance | lang=${lang}`, 'inline').element.properties.title).toContain(
      words,
    )
  })

  it('says so when the bound cost it the detour', () => {
    expect(json(`${FAR} | show=odds`).detours).toBe(0)
    expect(text(`${FAR} | show=odds`)).toContain('too far from tenpai')
    expect(text(`${EARLY} | show=odds | detours=0`)).not.toContain('too far from tenpai')
  })

  it('names no discard when none can win', () => {
    expect(summarize(evaluate(`${PINFU} | turn=18 | show=odds | alone`))).toBe('tenpai, no chance of a win')
  })
})

describe('values for a sentence', () => {
  it.each([
    ['tenpai-chance', '100%'],
    ['win-chance', '6.6%'],
    ['expected-points', '177'],
  ])('%s is that of the turn of the discard', (view, value) => {
    expect(inline(`${LAST_DRAW} | cut=7z | show=${view}`)).toBe(value)
  })

  it('follow earlier steps, whose discards are seen', () => {
    // One turn later, with a 1s in the river: 7 of 121.
    expect(inline(`123456m789p12399s | turn=16 | play=cut 1s, draw 7z | cut=7z | show=win-chance | alone`)).toBe('5.8%')
  })

  it('take a riichi that goes with the discard', () => {
    expect(json(`${EARLY} | play=cut 7z, riichi | show=win-chance`)).toMatchObject({
      detours: 0,
      odds: [{ tile: '7z' }],
    })
  })

  it('inherit the detours of the table', () => {
    const [, value] = page([`${EARLY} | show=odds | detours=0 | id=q`, '@q | cut=9s | show=win-chance'])
    expect(marks(value)).toEqual([['needs-detour', 'cut=9s']])
  })
})

describe('show=problem', () => {
  it('has the table in its answer, if asked', () => {
    expect(html(`${LAST_DRAW} | answer=7z | odds`)).toMatch(/<details[^]*6\.6%[^]*<\/details>/)
    expect(json(`${LAST_DRAW} | answer=7z | detours=0`).odds).toHaveLength(1)
    expect(html(`${PINFU} | turn=17 | answer=7z`)).not.toContain('Expected points')
  })

  it("keeps the author's answer in view", () => {
    expect(
      tables(`${EARLY} | answer=8p | odds`)
        .find(([row]) => row.length === 4)
        .flat()
        .join(),
    ).toContain('8 of circles')
  })
})

it.each([
  [`${PINFU} | show=odds`, 'missing-turn'],
  [`${PINFU} | answer=7z | odds`, 'missing-turn'],
  [`${EARLY} | show=odds | detours=3`, 'bad-value'],
  [`${EARLY} | show=odds | cut=7z`, 'view-misfit'],
  [`${EARLY} | show=win-chance`, 'view-misfit'],
  [`${EARLY} | show=odds | only=1p`, 'no-such-tile'],
  [`${EARLY} | show=odds | only=9s | detours=0`, 'needs-detour'],
  [`${PINFU} | show=discards | detours=0`, 'unused-option'],
  ['123456m789p2399s | turn=3 | show=odds | only=9s', 'view-misfit'],
  ['147m258p369s12345z | turn=1 | show=odds', 'too-many-hands'],
])('%s is met with %s when the page is checked', (body, code) => {
  expect(codes(evaluate(body))).toEqual([code])
})

it('searches only when the tag is prepared or drawn, and once for tags that ask the same', () => {
  const [table, value, plain] = page([`${PINFU} | turn=11 | show=odds | id=q`, '@q | cut=7z | show=win-chance', '@q'])
  expect([...preparation(table)].length).toBeGreaterThan(0)
  expect([table, value, plain].flatMap((evaluation) => [...preparation(evaluation)])).toEqual([])
})
