import { describe, expect, it } from 'vitest'
import { suggestClaims, toJson } from '../src/index.ts'
import {
  applyFix,
  codes,
  elementsOf,
  evaluate,
  inline,
  json,
  marks,
  page,
  render,
  tables,
  text,
  visible,
} from './support.js'

// Cutting 4p waits on 5p and 8p with pinfu and tanyao. Cutting 7p waits on 5p with tanyao and sanshoku.
const DRAWN = '45667m467p33456s | draw=8m'
const FULL = '456678m467p33456s'
// One from tenpai. A pon of East waits on 1m and 4m.
const CALLING = '23688m234456p11z | round=E | seat=S'
const PON = "pon 1'11z, cut 6m"
// Pinfu on 1m, and sanshoku too on 4m.
const TENPAI = '23m234567p23499s'

const rons = (body) => json(body).choices.map(({ range }) => range?.ron)
const written = (body) => json(body).choices.map(({ choice }) => choice)

describe('choices=', () => {
  it('has a row for each, in order', () => {
    const body = `${DRAWN} | choices=dama 4p / riichi 4p / cut 7p / cut 3s`
    expect(tables(body)[0].slice(0, 3)).toEqual([
      ['Dama [4 of circles]', '[5, 8 of circles] Tenpai, 8 tiles', 'Ron 2,000', 'Tsumo 2,700'],
      ['Riichi [4 of circles]', '[5, 8 of circles] Tenpai, 8 tiles', 'Ron 3,900', 'Tsumo 5,200'],
      ['Cut [7 of circles]', '[5 of circles] Tenpai, 4 tiles', 'Ron 5,200', 'Tsumo 7,900'],
    ])
    expect(json(body).choices[3]).toEqual({
      choice: 'cut 3s',
      shanten: 1,
      improving: '4578p36s',
      acceptance: { kinds: 6, tiles: 19 },
    })
  })

  it('draws the tile on offer, and counts it in every choice', () => {
    const body = `${CALLING} | choices=${PON} / pass`
    expect(text(body)).toMatch(/Discarded by East.*\n23688m234456p11z 1z\n/)
    expect(inline(body)).toMatch(/cut \[6 of characters\]: tenpai, 8 tiles, ron 1,000; pass: 1-shanten, 15 tiles$/)
    expect(json(`${body} | east-discards=9s1z`).choices[1].acceptance.tiles).toBe(15)
    expect(written(`${body} | west-discards=9s1z`)[0]).toBe("pon 111'z, cut 6m")
  })

  it.each([
    [DRAWN, '打4p ダマ／4pリーチ／7p切り', ['dama 4p', 'riichi 4p', 'cut 7p']],
    [DRAWN, '默听４ｐ / 立直4p / 7 pin', ['dama 4p', 'riichi 4p', 'cut 7p']],
    [CALLING, "ポン1'11z、打6m / スルー", [PON, 'pass']],
    [CALLING, "Pon 1'11z then 6m / 見送り", [PON, 'pass']],
    [CALLING, "碰1'11z，打6m / 跳過", [PON, 'pass']],
  ])('%s reads %s', (hand, list, read) => expect(written(`${hand} | choices=${list}`)).toEqual(read))

  it('shows furiten and waits with no yaku', () => {
    const [[partly, none]] = tables('44567778m678p78s | draw=9s | choices=cut 4m / cut 5m')
    expect(partly[2]).toBe('Ron 0–1,000 / [8 of characters] no yaku')
    expect(none[2]).toBe('Ron no yaku')
    expect(tables(`${DRAWN} | discards=8p | choices=4p / 7p`)[0].map((row) => row[2])).toEqual([
      'Ron furiten',
      'Ron 5,200',
    ])
    expect(tables('34557m | discards=7m | choices=5m / 7m')[0].map((row) => row[1].includes('furiten'))).toEqual([
      true,
      false,
    ])
  })

  it('counts melds, red fives, Norths and the rules', () => {
    // The red dragon, a North and two red fives, or one once the red 5s is cut.
    const sanma = "99m234067p30s 7'77z | draw=1s | players=3 | kita=1"
    expect(rons(`${sanma} | choices=cut 1s / cut 5s`)).toEqual([
      [7700, 7700],
      [3900, 3900],
    ])
    const { rules } = json(`${DRAWN} | dora=4s | choices=riichi 4p | rules=tenhou, m-league`)
    expect(Object.values(rules).map(({ choices: [{ range }] }) => range.ron[0])).toEqual([7700, 8000])
    expect(tables(`${DRAWN} | choices=4p / 7p | rules=tenhou, m-league`)[0]).toHaveLength(4)
  })

  it('goes on from play=', () => {
    expect(rons('45667m467p33456s | play=draw 1z, cut 1z, draw 8m | choices=4p / 7p')).toEqual([
      [2000, 2000],
      [5200, 5200],
    ])
    expect(codes(evaluate("456m234p67s99s777z | play=chi 7'56m | choices=cut 4m"))).toEqual(['impossible-step'])
  })

  it('is handed on by a name, until the hand changes', () => {
    const bodies = [
      `${DRAWN} | choices=4p / 7p | id=q`,
      '@q | dora=3s',
      '@q | cut=4p',
      '@q | draw=1z',
      '@q | show=choices | only=7p',
    ]
    expect(page(bodies).map((one) => toJson(one).choices?.map(({ range }) => range.ron[0]))).toEqual([
      [2000, 5200],
      [7700, 8000],
      undefined,
      undefined,
      [5200],
    ])
  })

  it.each([
    [CALLING, "pon 1'11z", 'unfinished-choice', "as in pon 1'11z, cut"],
    [CALLING, 'cut 6m', 'impossible-step', 'Add a tile or draw='],
    [CALLING, 'pon 1z, cut 6m', 'not-a-meld', 'as it will lie'],
    [`${CALLING} | from=W`, "chi 1'23m, cut 6m", 'conflict', 'on the left'],
    [DRAWN, 'pass', 'unfinished-choice', 'Name the discard'],
    [DRAWN, 'dama', 'unfinished-choice', 'as in dama 7m'],
    [DRAWN, 'cut 9p', 'impossible-step', 'no 9p'],
    [DRAWN, 'cut 7p, cut 3s', 'impossible-step', 'Put "/"'],
    [DRAWN, 'dama 4p', 'repeated-choice', 'choice 1'],
    [DRAWN, 'wait', 'bad-value', 'Write pass, or steps'],
    [`${DRAWN} | riichi`, 'dama 7p', 'conflict', 'in riichi'],
  ])('%s refuses %s', (hand, choice, code, advice) => {
    const evaluation = evaluate(`${hand} | choices=${hand.includes('draw') ? '4p' : 'pass'} / ${choice}`)
    expect(marks(evaluation)).toEqual([[code, choice]])
    expect(evaluation.diagnostics[0].message).toContain(advice)
  })

  it('warns of a wind that a value rests on, and of a river that ends in the tile too early', () => {
    expect(codes(evaluate(`23688m234456p11z | choices=${PON} / pass`))).toEqual(['assumed-wind'])
    const rivers = 'discards=99p | east-discards=9s1z | west-discards=11p | north-discards=22z'
    expect(marks(evaluate(`${CALLING} | ${rivers} | choices=${PON} / pass`))).toEqual([['other-discard', PON]])
  })
})

describe('the short forms', () => {
  it('only= is a list of discards', () => {
    const { choices } = json(`${DRAWN} | choices=cut 7p / cut 4p`)
    for (const view of ['choices', 'discards', 'problem'])
      expect(json(`${DRAWN} | only=74p | show=${view}`).choices).toEqual(choices)
    expect(marks(evaluate(`${DRAWN} | only=7p | choices=4p`))).toEqual([['conflict', 'only=7p']])
  })

  it('compare=riichi is dama against riichi, with what each wait pays', () => {
    const [rows] = tables(`${TENPAI} | compare=riichi`)
    expect(rows.map((row) => row.slice(0, 2))).toEqual([
      ['Dama', 'Ron 1,000–3,900 / [1 of characters] 1,000 1 han 30 fu / [4 of characters] 3,900 3 han 30 fu'],
      ['Riichi', 'Ron 2,000–7,700 / [1 of characters] 2,000 2 han 30 fu / [4 of characters] 7,700 4 han 30 fu'],
    ])
    expect(tables(`${TENPAI} | choices=dama / riichi`)[0]).toEqual(rows)
    expect(json(`${TENPAI} | compare=riichi`).choices).toEqual(json(`${TENPAI} | choices=dama / riichi`).choices)
    expect(json(`${TENPAI} | compare=riichi`).compare.riichi.map(({ ron }) => ron.score.points)).toEqual([2000, 7700])
  })

  it('compare=riichi takes a hand that has declared, or could not, and no open one', () => {
    expect(rons(`${TENPAI} | double-riichi | compare=riichi`)).toEqual([
      [1000, 3900],
      [3900, 8000],
    ])
    expect(codes(evaluate(`${TENPAI} | scores=49500, 500, 25000, 25000 | compare=riichi`))).toEqual([])
    expect(marks(evaluate("234m567p3455s 7'77z | compare=riichi"))).toEqual([['view-misfit', 'compare=riichi']])
  })
})

describe('a problem', () => {
  function parts(body) {
    const { element } = render(body)
    const answer = visible(elementsOf(element).find(({ tagName }) => tagName === 'details'))
    return { question: visible(element).replace(answer, ''), answer }
  }

  it('asks about a call, with the choices in the question and the table in the answer', () => {
    const { question, answer } = parts(`${CALLING} | choices=${PON} / pass | answer=pass`)
    expect(question).toMatch(/on a discarded East wind\]\s*What would you do\?\s*1\. Pon .* 2\. Pass\s*$/)
    expect(question).not.toMatch(/tenpai|tiles/i)
    expect(answer).toMatch(/^Answer Pass .*Tenpai, 8 tiles.*1-shanten, 15 tiles/)
  })

  it('weighs a call against a pass, and lists no choices that were not given', () => {
    const body = `${CALLING} | answer=${PON}`
    expect(parts(body).question).toMatch(/on a discarded East wind\]\s*What would you do\?\s*$/)
    expect(written(body)).toEqual([PON, 'pass'])
    expect(json(body)).not.toHaveProperty('answer')
  })

  it('takes several answers', () => {
    const body = `${DRAWN} | answer=4p riichi / dama 7p / 3s`
    expect(parts(body).answer).toMatch(
      /^Answer Cut \[4 of circles\], riichi or Dama \[7 of circles\] or Cut \[3 of bamboo\]/,
    )
    expect(tables(body)[0]).toHaveLength(3)
    expect(json(body).answers).toEqual(['riichi 4p', 'dama 7p', 'cut 3s'])
  })

  it.each([
    '4p, riichi',
    'riichi, 4p',
    '4p (riichi)',
    '4p + riichi',
    'cut 4p and riichi',
    '4p/riichi',
    '4 pin with reach',
  ])('reads answer=%s as one move', (answer) =>
    expect(json(`${DRAWN} | answer=${answer}`).answer).toEqual({ type: 'riichi', tile: '4p' }),
  )

  it('takes dama with no warning', () => expect(codes(evaluate(`${DRAWN} | answer=打4pダマ`))).toEqual([]))

  it('warns of dama in riichi', () => {
    expect(evaluate(`${FULL} | riichi | answer=4p dama`).diagnostics).toMatchObject([
      { severity: 'warning', code: 'conflict' },
    ])
  })

  it.each([
    ['riichi', 'riichi 4p'],
    ['dama', 'dama 4p'],
    ['4p', 'cut 4p'],
  ])('finds answer=%s among the choices', (answer, found) => {
    expect(json(`${DRAWN} | choices=dama 4p / riichi 4p / 7p | answer=${answer}`).answers).toEqual([found])
  })

  it('refuses an answer that is none of the choices', () => {
    const evaluation = evaluate(`${DRAWN} | choices=riichi 4p / 7p | answer=4p`)
    expect(marks(evaluation)).toEqual([['no-such-choice', '4p']])
    expect(applyFix(evaluation)).toMatch(/answer=riichi 4p$/)
  })

  it.each([
    [
      `${FULL} | answer=7p`,
      'waits=5p | improving=5p | shape=kanchan | expect=tenpai, 4 tiles, not furiten | widest=4p',
      [],
    ],
    [`${FULL} | answer=7p`, 'waits=58p', ['false-claim']],
    [`${FULL} | answer=3s`, 'shanten=0 | expect=noten, 19 tiles', []],
    [`${FULL} | answer=3s`, 'shanten=1', ['false-claim']],
    [`${FULL} | answer=4p / 7p`, 'expect=4 tiles', ['nothing-to-check']],
    [`${DRAWN} | answer=7p`, 'improving=5p | expect=tenpai', []],
    [`${DRAWN} | answer=7p`, 'waits=none | expect=noten', ['ambiguous-claim', 'ambiguous-claim']],
    [`${DRAWN} | answer=7p`, 'waits=5p', ['false-claim', 'ambiguous-claim']],
    [`${CALLING} | answer=${PON}`, 'waits=14m | shanten=1', []],
    [`${CALLING} | answer=${PON}`, 'expect=16 tiles', ['false-claim']],
    [`${CALLING} | choices=${PON} / pass | answer=pass`, 'expect=15 tiles', []],
  ])('%s judges %s', (body, claims, found) => expect(codes(evaluate(`${body} | ${claims}`))).toEqual(found))
})

it.each([
  `${FULL} | answer=4p riichi`,
  `${DRAWN} | answer=7p`,
  `${DRAWN} | choices=4p / 7p`,
  `${CALLING} | choices=${PON} / pass`,
  `${CALLING} | choices=${PON} / pass | answer=pon`,
])('the editor offers true claims for %s', (body) => {
  const claims = suggestClaims(evaluate(body))
  expect(claims.length).toBeGreaterThan(0)
  expect(codes(evaluate([body, ...claims].join(' | ')))).toEqual([])
})
