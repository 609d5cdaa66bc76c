import { describe, expect, it } from 'vitest'
import { evaluateTags, OPTIONS, outlineTag, toJson } from '../src/index.ts'
import { applyFix, codes, evaluate, html, json, marks, PON, render, TWO_PAIRS } from './support.js'

describe('spellings', () => {
  it.each([
    '| ron=2s | seat=E',
    '\\| ron=2s \\| seat=E',
    '; Ron: 2S; SEAT: east',
    '|| ron = 2s |\r\n dealer |',
    '｜ｒｏｎ＝２ｓ｜ｓｅａｔ：東',
    '|\u00a0ron=2s\u200b|\u3000seat=1z',
    '| ron=🀑 | dealer | seat=E',
  ])('%j', (options) => {
    expect(json(PON + options)).toMatchObject({ diagnostics: [], score: { points: 1500 } })
  })

  it('takes line ends as separators only in a fence', () => {
    const body = `\r\n${PON}\r\nron: 2s\r\n\r\ndealer; honba: 1\r\n`
    expect(toJson(evaluateTags([{ body, form: 'fence' }])[0]).score.total).toBe(1800)
    expect(json('123m\n456p').tiles).toBe('1m 2m 3m 4p 5p 6p')
  })

  it.each(['double-riichi', 'doubleRiichi', 'Double Riichi', 'double_riichi'])('%s', (flag) => {
    expect(json(`${TWO_PAIRS} | ron=9s | ${flag}`).score.yaku).toEqual({ 'double-riichi': 2 })
  })

  it.each(OPTIONS)('describes $name, and reads its own example', ({ example, summary }) => {
    expect(summary).toMatch(/\w \w/)
    const unread = [
      'unknown-option',
      'bad-value',
      'missing-value',
      'unreadable-claim',
      'unknown-yaku',
      'unknown-ruleset',
    ]
    expect(codes(evaluate(`${TWO_PAIRS} | ${example}`)).filter((code) => unread.includes(code))).toEqual([])
  })
})

describe('mistakes', () => {
  it.each([
    ['ron=2s | ipatsu', 'unknown-option', 'ipatsu', 'ron=2s | ippatsu'],
    ['ron=2s | rules=tenhou, ema-2061', 'unknown-ruleset', 'ema-2061', 'ron=2s | rules=tenhou, ema-2016'],
    ['ron 2s', 'unknown-option', 'ron 2s', 'ron=2s'],
    ['show=wiats', 'bad-value', 'wiats', 'show=waits'],
    ['ron=2s | yaku=chnu', 'unknown-yaku', 'chnu', 'ron=2s | yaku=chun'],
  ])('suggests a word for %s', (options, code, marked, mended) => {
    const evaluation = evaluate(`${PON} | ${options}`)
    expect(marks(evaluation)).toEqual([[code, marked]])
    expect(applyFix(evaluation)).toBe(`${PON} | ${mended}`)
  })

  it.each([
    ['ron=25s', 'bad-value', '25s'],
    ['ron=0z', 'bad-value', '0z'],
    ['seat=up', 'bad-value', 'up'],
    ['seat', 'missing-value', 'seat'],
    ['honba=1.5', 'bad-value', '1.5'],
    ['size=red', 'bad-value', 'red'],
    ['40', 'bad-size', '40'],
    ['0px', 'bad-size', '0px'],
    ['dealer | seat=W', 'repeated-option', 'seat=W'],
    ['show=han', 'view-misfit', 'show=han'],
    ['show=discards', 'view-misfit', 'show=discards'],
    ['constructor', 'unknown-option', 'constructor'],
  ])('marks %s', (options, code, marked) => expect(marks(evaluate(`${PON} | ${options}`))).toEqual([[code, marked]]))

  it('marks the option that the rules object to', () => {
    expect(marks(evaluate(`${PON} | ron=2s | riichi`)).map(([, marked]) => marked)).toEqual(['riichi'])
  })

  it('reports what the core finds only when a view asks', () => {
    expect(codes(evaluate('11122z | show=kan | from=W'))).toEqual(['wrong-tile-count'])
  })

  it('warns of riichi on a hand that is not tenpai', () => {
    expect(marks(evaluate('111m456p789s1234z | riichi | kan=1m'))).toEqual([['riichi-without-tenpai', 'riichi']])
  })

  it('reports the tile string and the options at once', () => {
    expect(marks(evaluate(' 12m45 | seat=x'))).toEqual([
      ['missing-suit', '45'],
      ['bad-value', 'x'],
    ])
  })

  it('refuses a huge tag briefly', () => {
    const { diagnostics, element } = render('1m'.repeat(1_000_000))
    expect(diagnostics.map(({ code }) => code)).toEqual(['tag-too-long'])
    expect(JSON.stringify(element).length).toBeLessThan(1500)
  })
})

describe('pictures', () => {
  it('are never judged, whatever the settings', () => {
    const body = '11111m 2m | 30px | caption=Five | lang=ja | id=five | numerals | show=tiles'
    expect(codes(evaluate(body, { rules: 'tenhou-sanma' }))).toEqual([])
    expect(codes(evaluate('11111m 23m | seat=E'))).not.toEqual([])
  })

  it.each([
    ['x40px', 'font-size:40px'],
    ['size=2.5REM', 'font-size:2.5rem'],
  ])('take a height from %s', (size, style) => expect(html(`1m | ${size}`, 'inline')).toContain(style))

  it('are taller at a width of 40px than at a height of 40px', () => {
    expect(parseFloat(/font-size:([\d.]+)px/.exec(html('1m | 40px', 'inline'))[1])).toBeGreaterThan(50)
  })
})

describe('captions', () => {
  it.each([
    ['caption=Plain: it\'s "fine"', 'Plain: it\'s "fine"'],
    ['caption="One | two; three" | 20px', 'One | two; three'],
    ['caption: “Curly; quotes”', 'Curly; quotes'],
    ['caption="a \\| b"', 'a | b'],
    ['caption="Ron" beats "pon"', '"Ron" beats "pon"'],
    ['caption=「ロン」', '「ロン」'],
  ])('%s', (option, caption) => {
    const { element, diagnostics } = render(`1m | ${option}`)
    expect(diagnostics).toEqual([])
    expect(element.children.at(-1)).toMatchObject({ tagName: 'figcaption', children: [{ value: caption }] })
  })

  it('explain a separator that cut one', () => {
    expect(evaluate('1m | caption=First; then more').diagnostics[0].message).toContain('in quotes')
  })
})

it('outlines a half-typed tag', () => {
  const { subject, options } = outlineTag({ body: ' @pon | seat= | ri', form: 'inline' })
  expect(subject).toEqual({ text: '@pon', span: { start: 1, end: 5 } })
  expect(options.map(({ name, value }) => [name.text, value?.text])).toEqual([
    ['seat', ''],
    ['ri', undefined],
  ])
})
