import { describe, expect, it } from 'vitest'
import { evaluateTags, EvaluationCache, summarize } from '../src/index.ts'
import { codes, marks, page, PON, TWO_PAIRS } from './support.js'

const NAMED = `${PON} | ron=2s | from=W | id=pon | expect=1,000`

it('reuses an example from anywhere on the page, without its claims', () => {
  const evaluations = page(['@Pon | dealer | show=points', NAMED, '@pon'])
  expect(evaluations.flatMap(codes)).toEqual([])
  expect(evaluations.map(summarize)).toEqual(['1,500', '1 han 30 fu, 1,000', '1 han 30 fu, 1,000'])
})

it.each([
  ['waits', 'waits on 25s'],
  ['kan', 'added kan 7z: legal'],
])('show=%s speaks of a won example as it was before the win', (view, summary) => {
  expect(summarize(page([NAMED, `@pon | show=${view}`])[1])).toBe(summary)
})

it('does not inherit show', () => {
  expect(summarize(page([`${NAMED} | show=han`, '@pon'])[1])).toBe('1 han 30 fu, 1,000')
})

it.each([
  ['tsumo', `${PON} | tsumo=2s`],
  ['tsumo=5s', `${PON} | tsumo=5s`],
  ['kan=7z', `${PON} | kan=7z`],
  ['from=N | id=other | expect=1 han', `${PON} | ron=2s | from=N`],
])('lets %s override', (options, standalone) => {
  expect(page([NAMED, `@pon | ${options}`])[1]).toMatchObject({ standalone, diagnostics: [] })
})

it('switches an inherited flag off', () => {
  expect(summarize(page([`${TWO_PAIRS} | ron=9s | riichi | id=a`, '@a | riichi=no'])[1])).toBe('no yaku')
})

it('warns once about what is inherited', () => {
  expect(page(["234m567p3455s 1'11z | ron=2s | id=a", '@a | show=han']).map(codes)).toEqual([['assumed-wind'], []])
})

describe('errors', () => {
  it.each([
    [
      [NAMED, '@pom'],
      [[], [['unknown-name', '@pom']]],
    ],
    [
      ['1m | id=a', '2m | id=a'],
      [[], [['duplicate-id', 'id=a']]],
    ],
    [['@a | id=a'], [[['name-cycle', '@a']]]],
    [
      ['@b | id=a', '@a | id=b', '@a'],
      [[['name-cycle', '@b']], [['name-cycle', '@a']], [['broken-name', '@a']]],
    ],
    [
      ['1m | id=a | sise=1em', '@a'],
      [[['unknown-option', 'sise']], [['broken-name', '@a']]],
    ],
    [['@a dealer'], [[['bad-name', '@a dealer']]]],
  ])('%j', (bodies, expected) => expect(page(bodies).map(marks)).toEqual(expected))

  it('in inherited tiles point at the name', () => {
    expect(marks(page(['1111m11m2m | id=a', '  @a | show=waits'])[1]).map(([, marked]) => marked)).toEqual(['@a'])
  })
})

it('follows a chain of 20,000 names, written backwards', () => {
  const chain = Array.from({ length: 20_000 }, (_, index) => `@n${index + 1} | id=n${index}`)
  expect(page([...chain, '123m | id=n20000'])[0]).toMatchObject({ standalone: '123m', diagnostics: [] })
})

it('evaluates again only what changed, and what depends on it', () => {
  const cache = new EvaluationCache()
  const run = (bodies, settings) =>
    evaluateTags(
      bodies.map((body) => ({ body, form: 'inline' })),
      settings,
      cache,
    )
  const before = run([NAMED, '@pon | show=points', '123m'])
  const after = run([`${PON} | ron=2s | dealer | id=pon`, '@pon | show=points', '123m'])
  expect(after[2]).toBe(before[2])
  expect(summarize(after[1])).toBe('1,500')
  expect(run(['123m'], { lang: 'ja' })[0]).not.toBe(before[2])
})

it.each(['discards', 'waits', 'shape', 'kan'])('says that show=%s needs tiles, where the example has none', (view) => {
  expect(marks(page(['value=mangan | id=a', `@a | show=${view}`])[1])).toEqual([['no-tiles', '@a']])
})
