import { describe, expect, it } from 'vitest'
import { suggestClaims, toJson, toText } from '../src/index.ts'
import {
  applyFix,
  codes,
  elementsOf,
  evaluate,
  inline,
  json,
  marks,
  page,
  PON,
  render,
  tables,
  text,
  visible,
} from './support.js'

// 234m, 678p and a pair of 9p, with 45s, 12s and West. Counted by hand.
const HAND = '234m67899p1245s3z'
// 7m adds nothing; cutting it or West leaves 3s and 6s: 12s takes 3s, and 45s takes both.
const DRAWN = `${HAND} | draw=7m`
const TENPAI = '234m67899p45s555z'

describe('steps', () => {
  it.each([
    ['cut=7m', '234m67899p1245s3z', '7m'],
    ['play=cut 3z, draw 0s | cut=7m', '234m67899p12405s', '3z 7m'],
    ['play=discard 7m then draw 3s → cut 3z riichi', '234m67899p12345s', "7m 3z'"],
    ['play=打7m、3sツモ、3z切り', '234m67899p12345s', '7m 3z'],
    ["play=cut 7m, chi 3'12s, cut 3z", '234m67899p45s', '7m 3z'],
    ["play=cut 7m, pon 9'99p", '234m678p1245s3z', '7m'],
  ])('%s', (steps, hand, river) => expect(json(`${DRAWN} | ${steps}`)).toMatchObject({ diagnostics: [], hand, river }))

  it.each([
    ['cut=1m', 'impossible-step', 'cut=1m'],
    ['play=cut 7m, cut 3z', 'impossible-step', 'cut 3z'],
    ['play=draw 1m', 'impossible-step', 'draw 1m'],
    ['play=cut 7m, riichi', 'impossible-step', 'riichi'],
    ["play=cut 7m, pon 1'11z", 'impossible-step', "pon 1'11z"],
    ['seen=99p | play=cut 7m, draw 9p', 'fifth-copy', 'draw 9p'],
    ['play=cut 7m, juggle 3z', 'bad-step', 'juggle 3z'],
    ['play=cut 7m draw 3s', 'bad-step', 'cut 7m draw 3s'],
  ])('%s is an error at its word', (steps, code, word) => {
    expect(marks(evaluate(`${DRAWN} | ${steps}`))).toEqual([[code, word]])
  })

  it('go on from those of a name, whose one last cut can be replaced', () => {
    const [, onward, other, won] = page([
      `${DRAWN} | cut=7m | id=a`,
      '@a | play=draw 3s | cut=3z | id=b',
      '@a | cut=3z',
      '@b | ron=6s | seat=S | round=E',
    ])
    expect(toJson(onward)).toMatchObject({ hand: '234m67899p12345s', river: '7m 3z' })
    expect(json(onward.standalone)).toEqual(toJson(onward))
    expect(toJson(other).river).toBe('3z')
    expect(toJson(won).score.yaku).toEqual({ pinfu: 1 })
  })

  it('keep the draw of a name that they begin with, before a win', () => {
    const [, won] = page([`${TENPAI} | draw=1z | id=a`, '@a | cut=1z | ron=3s'])
    expect(toJson(won).score.yaku).toEqual({ haku: 1 })
  })

  it('warn of a new draw that would come before them', () => {
    const [, redrawn] = page([`${DRAWN} | cut=3z | id=a`, '@a | draw=3s'])
    expect(applyFix(redrawn)).toBe('@a | play=draw 3s')
  })

  it('put a cut tile among the discards, where it is seen and makes furiten', () => {
    const body = `${TENPAI} | draw=3s | cut=3s`
    expect(json(`${body} | show=acceptance | expect=furiten`)).toMatchObject({
      diagnostics: [],
      acceptance: { tiles: 7 },
    })
    expect(text(`${body} | show=acceptance`)).toContain("A wait is among the player's own discards: 3s")
  })

  it('are shown a row each, with the tile that moved marked', () => {
    const rows = tables(`${DRAWN} | play=cut 7m, draw 3s, cut 3z | show=steps`)[0].map(([row]) => row)
    expect(rows.map((row) => [row.split(' / ')[0], /marked: (.*)\]/.exec(row)[1]])).toEqual([
      ['Cut: 1-shanten, 2 kinds, 8 tiles', '7 of characters'],
      ['Draw: tenpai', '3 of bamboo'],
      ['Cut: tenpai, 2 kinds, 7 tiles', 'West wind'],
    ])
  })
})

describe('claims', () => {
  const WIN = '234m234p23467s99m | ron=8s | riichi'

  it.each([
    `${HAND} | improving=36s | expect=2 kinds, 8 tiles`,
    `${HAND} | seen=3333s | improving=36s | expect=1種4枚`,
    `${DRAWN} | widest=7m3z`,
    `${TENPAI} | shape=ryanmen | shape=two-sided wait | shape=両面待ち`,
    '46p | shape=kanchan | improving=5p | expect=4 tiles | upgrades=37p',
    '3456s | shape=nobetan | improving=36s',
    '3456s | partial | improving=12345678s',
    `${WIN} | has=sanshoku, pinfu | lacks=tanyao, yakuhai, dora`,
    `${WIN} | dora=9m | has=dora 2`,
    `${WIN} | discards=5s | has=pinfu`,
    `${PON} | ron=2s | has=yakuhai`,
  ])('holds: %s', (body) => expect(evaluate(body).diagnostics).toEqual([]))

  it.each([
    `${HAND} | improving=3s`,
    `${HAND} | expect=12 tiles`,
    `${HAND} | expect=3 kinds 8 tiles`,
    `${DRAWN} | widest=7m`,
    `${TENPAI} | shape=kanchan`,
    '46p | upgrades=none',
    `${WIN} | has=sanshoku, tanyao`,
    `${WIN} | lacks=pinfu, tanyao`,
  ])('is false, and its fix is true: %s', (body) => {
    const evaluation = evaluate(body)
    expect(codes(evaluation)).toEqual(['false-claim'])
    expect(evaluate(applyFix(evaluation)).diagnostics).toEqual([])
  })

  it.each([`${DRAWN} | improving=36s`, `${DRAWN} | expect=8 tiles`, `${HAND} | widest=3z`, `${HAND} | lacks=pinfu`])(
    'has nothing to check: %s',
    (body) => expect(codes(evaluate(body))).toEqual(['nothing-to-check']),
  )

  it('warns that waits with a draw and no cut are those before the draw', () => {
    expect(marks(evaluate(`${TENPAI} | draw=1z | waits=36s`))).toEqual([['ambiguous-claim', '36s']])
    expect(codes(evaluate(`${TENPAI} | draw=1z | cut=1z | waits=36s`))).toEqual([])
  })

  it.each([
    [`${HAND} | show=acceptance`, ['expect=2 kinds 8 tiles', 'improving=36s']],
    [`${DRAWN} | show=problem`, ['shanten=1', 'widest=7m3z']],
    ['46p | show=upgrades', ['upgrades=37p', 'upgrades=2 kinds 8 tiles']],
  ])('are offered for %s', (body, claims) => expect(suggestClaims(evaluate(body))).toEqual(claims))
})

describe('discards', () => {
  it('merge equal rows, fold those that go back, and call none best', () => {
    const body = `${DRAWN} | show=discards`
    expect(tables(body)[0][0]).toEqual(['[7 of characters] [West wind]', '[3, 6 of bamboo]', '8 tiles / 2 kinds'])
    expect(elementsOf(render(body).element).filter(({ tagName }) => tagName === 'details')).toHaveLength(1)
    expect(text(body)).toContain('1-shanten, widest discard 7m3z')
    expect(json(body).discards).toHaveLength(13)
  })

  it('mark a row that leaves the hand furiten', () => {
    const body = '234m567p34559s777z | discards=2s | show=discards'
    expect(json(body).discards[0]).toMatchObject({ tile: '9s', furiten: true })
    expect(tables(body)[0][0][1]).toContain('Furiten')
    expect(inline(body)).toMatch(/furiten$/)
  })

  it('are only those asked for, in that order', () => {
    expect(json(`${DRAWN} | show=discards | only=9p3z`).discards.map(({ tile }) => tile)).toEqual(['9p', '3z'])
    expect(tables(`${DRAWN} | show=discards | only=9p3z`).flat()).toHaveLength(2)
    expect(marks(evaluate(`${DRAWN} | show=discards | only=1z`))).toEqual([['no-such-tile', 'only=1z']])
    expect(marks(evaluate(`${DRAWN} | only=3z`))).toEqual([['unused-option', 'only=3z']])
  })
})

describe('a problem', () => {
  it('keeps its answer and its table inside closed details', () => {
    const { element } = render(`${DRAWN} | turn=7 | answer=9p`)
    const [details] = elementsOf(element).filter(({ tagName }) => tagName === 'details')
    expect(details.properties.open).toBeUndefined()
    expect(visible(details)).toMatch(/^Answer Cut \[9 of circles\] \(2-shanten\) Discard/)
    expect(visible(element).replace(visible(details), '')).toMatch(/^Turn 7\s+\[[^\]]*; drawing 7 of characters\]\s*$/)
  })

  it.each([
    ['1z riichi', { type: 'riichi', tile: '1z' }],
    ['打1zリーチ', { type: 'riichi', tile: '1z' }],
    ['1z, dama', { type: 'cut', tile: '1z' }],
  ])('reads answer=%s', (answer, read) => expect(json(`${TENPAI} | draw=1z | answer=${answer}`).answer).toEqual(read))

  it.each([`${DRAWN} | answer=1m`, `${DRAWN} | answer=7m riichi`, `${DRAWN} | answer=9p kan`])('refuses %s', (body) => {
    expect(marks(evaluate(body))).toEqual([['impossible-step', body.split('answer=').at(-1)]])
  })

  it('takes a kan, and hands no answer on', () => {
    const evaluations = page([`${TENPAI} | draw=5z | answer=5z kan | id=q`, '@q | show=problem'])
    expect(evaluations.map((one) => toJson(one).answer)).toEqual([{ type: 'kan', tile: '5z' }, undefined])
  })
})

describe('a shape', () => {
  it('has a name, improving tiles and upgrades', () => {
    expect(text('46p | show=shape')).toMatch(/Kanchan \(closed\), improves with 1 kind, 4 tiles\n5p.×4/)
    expect(tables('46p | show=shape')[0].map((row) => row.slice(0, 3))).toEqual([
      ['[3 of circles]', '[6 of circles]', '[2, 5 of circles]'],
      ['[7 of circles]', '[4 of circles]', '[5, 8 of circles]'],
    ])
    expect(text('456p | show=shape')).toContain('finished')
  })

  it('stays one under its name', () => {
    // 1s, 2s, 7s and 8s four each, and 3s to 6s three each.
    expect(toText(page(['3456s | show=shape | id=a', '@a | show=count'])[1])).toBe('28 tiles')
  })

  it.each([
    `${HAND} | show=shape`,
    "1'11z | show=shape",
    '46p | show=shape | cut=4p',
    '3456p | partial | show=wait-tiles',
  ])('refuses %s', (body) => {
    expect(evaluate(body).diagnostics).toMatchObject([{ severity: 'error' }])
  })
})

it.each([
  ['kinds', '2 kinds', '2種'],
  ['count', '8 tiles', '8枚'],
  ['kinds-count', '2 kinds, 8 tiles', '2種8枚'],
  ['shanten', '1-shanten', '1向聴'],
  ['acceptance', '[3, 6 of bamboo] (2 kinds, 8 tiles)', '[索子の3、6]（2種8枚）'],
  ['improving-tiles', '[3, 6 of bamboo]', '[索子の3、6]'],
  ['none', '', ''],
])('show=%s in a sentence', (view, english, japanese) => {
  expect(['en', 'ja'].map((lang) => inline(`${HAND} | show=${view}`, { lang }))).toEqual([english, japanese])
})

it('show=none still checks its claims', () => {
  expect(codes(evaluate(`${HAND} | show=none | shanten=2`))).toEqual(['false-claim'])
})

it('an empty caption clears the one that a name hands on', () => {
  const texts = page(['1m | id=a | caption=One', '@a', '@a | caption=']).map((one) => toText(one))
  expect(texts).toEqual(['1m\n\nOne', '1m\n\nOne', '1m'])
})

describe('a claim of some tiles', () => {
  const faults = (claim) => codes(evaluate(`23789m46p22567s4z | ${claim}`))

  it.each(['improving=including 14m', 'improving=5pを含む', 'improving=包括0p', 'upgrades=Including 3p, 7p'])(
    '%s holds',
    (claim) => expect(faults(claim)).toEqual([]),
  )

  it.each([
    ['improving=14m', 'false-claim'],
    ['improving=including 147m', 'false-claim'],
    ['upgrades=including 5p', 'false-claim'],
    ['improving=including', 'unreadable-claim'],
    ['improving=including none', 'unreadable-claim'],
  ])('%s is refused', (claim, code) => expect(faults(claim)).toEqual([code]))
})
