import { describe, expect, it } from 'vitest'
import { suggestClaims, toSvg } from '../src/index.ts'
import { LANGUAGES } from '../src/languages/index.ts'
import { namesInLabel } from '../src/languages/shape-words.ts'
import { applyFix, codes, elementsOf, evaluate, inline, json, marks, page, render, text } from './support.js'

const HAND = '24677m1356p88s77z'
const SPLIT = 'blocks=24m-677m-13p-56p-88s-77z'
const SIX = `${HAND} | ${SPLIT}`
const OPEN = "2388m406p19s1z 7'77z"

const messageOf = (body) => evaluate(body).diagnostics[0]?.message
const lines = (body) => text(body).replaceAll('\u00a0', ' ').split('\n')

describe('blocks=', () => {
  it('draws the groups with their names, and counts them', () => {
    expect(lines(SIX)).toEqual([
      '24m-677m-13p-56p-88s-77z',
      'kanchan: 24m · ryanmen + pair: 677m · kanchan: 13p · ryanmen: 56p · pair: 88s · pair: 77z',
      '',
      '6 blocks',
    ])
    expect(json(SIX)).toMatchObject({
      diagnostics: [],
      blocks: 6,
      pairs: 3,
      groups: { 0: { tiles: '24m', name: 'kanchan' } },
    })
    expect(inline(SIX)).toMatch(/; kanchan: 2, 4 of characters;.*\] 6 blocks$/)
    expect(toSvg(evaluate(SIX), { full: true })).toMatch(/>ryanmen <[^]*>6 blocks</)
  })

  it.each([
    ['ja', '嵌張：24m · 両面対子：677m', '6ブロック'],
    ['zh-Hans', '坎张：24m · 两面对子：677m', '6个区块'],
    ['zh-Hant', '坎張：24m · 兩面對子：677m', '6個區塊'],
  ])('speaks %s', (lang, names, count) => {
    expect(lines(`${SIX} | lang=${lang}`)).toEqual([expect.anything(), expect.stringContaining(names), '', count])
  })

  it.each([
    'blocks=24m 677m 13p 56p 88s 77z',
    'blocks=24m, 677m, 13p, 56p, 88s, 77z',
    'blocks=24m + 677m + 13p + 56p + 88s + 77z',
    'blocks=24-677m-13-56p-88s-77z',
    'ブロック＝２４ｍー６７７ｍー１３ｐー５６ｐー８８ｓー７７ｚ',
  ])('may be typed as %s', (option) => expect(text(`${HAND} | ${option}`)).toBe(text(SIX)))

  it('braces and counts the melds, and keeps a red five', () => {
    expect(lines(`${OPEN} | blocks=406p-23m-88m-19s1z`)).toEqual([
      "406p-23m-88m-19s1z 7'77z",
      "run: 406p · ryanmen: 23m · pair: 88m · lone tiles: 19s1z · pon: 7'77z",
      '',
      '4 blocks',
    ])
  })

  it.each([
    [`${HAND} | draw=3m`, '234m-677m-13p-56p-88s-77z', '234m-677m-13p-56p-88s-77z'],
    [`${HAND} | play=draw 3m, cut 1p`, '234m-677m-356p-88s-77z', '234m-677m-356p-88s-77z'],
    ["34m55s 1'23p 4'56p 7'77z | ron=2m", '234m-55s', "234m-55s 1'23p 4'56p 7'77z"],
    ["34m55s 1'23p 4'56p 7'77z | ron=2m", '34m-55s', "34m-55s 2m 1'23p 4'56p 7'77z"],
    ['119m23456p1377s4z | players=3 | kita=1', '11m-9m-23456p-13s-77s-4z', '11m-9m-23456p-13s-77s-4z'],
    ['245667p', '246p-567p', '246p-567p'],
    ['00000000000z34m', '34m', '34m-00000000000z'],
    [`${HAND} | show=acceptance`, SPLIT.slice(7), SPLIT.slice(7)],
    [`${HAND} | show=tiles`, SPLIT.slice(7), SPLIT.slice(7)],
  ])('splits %s as %s', (body, groups, drawn) => {
    expect(codes(evaluate(`${body} | blocks=${groups}`))).toEqual([])
    expect(lines(`${body} | blocks=${groups}`)).toContain(drawn)
  })

  it.each([
    [`${HAND} | blocks=24m-677m-13p-56p-88s`, '77z are missing'],
    [`${HAND} | blocks=24m-677m-13p-55p-88s-77z | show=discards | draw=1z`, '6p1z are missing, and 5p is extra'],
    [`${HAND} | ${SPLIT} | draw=1z`, '1z is missing'],
    [`${HAND}1z | ${SPLIT}-1z | cut=1z | show=none`, '1z is extra'],
    [`${OPEN} | blocks=23m-88m-456p-19s1z`, 'Its red five is written 0p'],
    [`${OPEN} | blocks=23m-88m-406p-19s1z-7'77z`, 'Leave melds out'],
    [`${SIX} | show=table`, 'no room for blocks'],
  ])('%s says that %s', (body, message) => {
    expect(marks(evaluate(body))).toEqual([[expect.any(String), expect.stringMatching(/^blocks=/)]])
    expect(messageOf(body)).toContain(message)
  })

  it('sends a number to expect=', () => expect(messageOf(`${HAND} | blocks=6`)).toContain('expect=6 blocks'))

  it('marks a slip in a group, and warns where nothing draws or counts it', () => {
    expect(marks(evaluate(`${HAND} | blocks=24m-677`))).toEqual([['missing-suit', '677']])
    expect(marks(evaluate(`${SIX} | show=shanten`))).toEqual([['unused-option', SPLIT]])
    expect(codes(evaluate('show=score-table | blocks=24m'))).toEqual(['unused-option'])
  })

  it('takes marks, by tile or by the place where it is drawn', () => {
    expect(lines(`${HAND} | blocks=77z-88s-24m-677m-13p-56p | mark=1 | dim=1p`)[1]).toContain('marked: 7z · dimmed: 1p')
  })

  it('is inherited until the tiles change, and its labels go with it', () => {
    const children = ['@q | expect=6 blocks', '@q | draw=1z', '@q | play=draw 1z, cut 2m', '@q | blocks= | show=tiles']
    const all = page([`${SIX} | labels=, , , , , dragons | id=q`, ...children, `@q | blocks=${HAND}`])
    expect(all.flatMap(codes)).toEqual([])
    const hasLabel = (evaluation) => toSvg(evaluation).includes('>dragons')
    expect(all.map(hasLabel)).toEqual([true, true, false, false, false, false])
  })

  it('lets a label replace a name, keep it or take the brace away', () => {
    expect(lines(`${SIX} | labels=weak, , "", "", "", ""`)[1]).toBe('weak: 24m · ryanmen + pair: 677m')
  })

  it('counts a group as its label says, if it can be that many', () => {
    const body = (label) => `23456m44689p345s | blocks=23456m-44p-689p-345s | labels=${label} | expect=5 blocks`
    expect(['2 blocks', '2ブロック'].flatMap((label) => codes(evaluate(body(label))))).toEqual([])
    expect(marks(evaluate(body('3 blocks')))).toContainEqual(['false-claim', '3 blocks'])
    expect(marks(evaluate(body('"2 blocks"')))).toEqual([['false-claim', '5 blocks']])
    expect(codes(evaluate('1m-2z | labels=3 blocks'))).toEqual([])
  })
})

describe('show=blocks', () => {
  it('splits the hand itself, and names its kind', () => {
    expect(lines('233789m67p22567s | show=blocks')).toEqual([
      '233m-789m-67p-22s-567s',
      'ryanmen + pair: 233m · run: 789m · ryanmen: 67p · pair: 22s · run: 567s',
      '',
      '5 blocks, perfect 1-shanten',
    ])
  })

  it('offers claims that hold', () => {
    const body = '233789m67p22567s | show=blocks'
    const offered = suggestClaims(evaluate(body))
    expect(offered).toEqual(['expect=5 blocks', 'expect=2 pairs', 'shape=perfect-1-shanten'])
    expect(codes(evaluate([body, ...offered].join(' | ')))).toEqual([])
  })

  it('keeps the names apart, and the whole narrow enough for a phone', () => {
    const svg = elementsOf(render(SIX).element).find(({ tagName }) => tagName === 'svg')
    const size = svg.children.find(({ tagName }) => tagName === 'text').properties.fontSize
    const roomOnAPhone = 308
    expect((size * roomOnAPhone) / svg.properties.viewBox.split(' ')[2]).toBeGreaterThan(10)
  })
})

describe('expect=', () => {
  it.each([
    `${SIX} | expect=6 blocks, 3 pairs`,
    `${SIX} | expect=six blocks`,
    `${SIX} | expect=６ブロック３トイツ`,
    `${SIX} | expect=六搭 三对`,
    `${SIX} | expect=6個區塊, 3個對子`,
    `${SIX} | show=none | expect=6 blocks`,
    `${HAND} | expect=3 pairs`,
    `${HAND} | draw=2m | expect=4 pairs`,
    `${OPEN} | expect=1 pair`,
    '24m-677m-1356p-88s-77z | expect=5 blocks',
    '24m-677m-1356p-88s-7z-7z | show=blocks | expect=6 blocks',
    '2356m | expect=2 blocks',
    '11356m | expect=1 pair',
    '1122m3344p5577s1z | ron=1z | expect=7 pairs',
  ])('%s holds', (body) => expect(evaluate(body).diagnostics).toEqual([]))

  it.each([
    [`${SIX} | expect=5 blocks`, 'expect=6 blocks'],
    [`${HAND} | expect=2 pairs`, 'expect=3 pairs'],
  ])('%s is corrected', (body, corrected) => expect(applyFix(evaluate(body))).toContain(corrected))

  it('needs tiles', () => expect(codes(evaluate('value=mangan | expect=5 blocks'))).toEqual(['nothing-to-check']))
})

describe('shape=', () => {
  it.each([
    ['233789m67p22567s', 'perfect, 完全イーシャンテン, 完全一向听, two-sided two-sided', 'headless'],
    ['23789m456p34678s', 'headless, ヘッドレス, 無雀頭', 'sticky'],
    ['3789m123456p7s11z', 'sticky, くっつき形, 靠張', 'perfect'],
    ['334789m667p2256s', 'perfect 2-shanten', 'perfect 1-shanten'],
  ])('names %s', (hand, names, wrong) => {
    expect(names.split(', ').flatMap((name) => codes(evaluate(`${hand} | shape=${name}`)))).toEqual([])
    expect(codes(evaluate(`${hand} | shape=${wrong}`))).toEqual(['false-claim'])
  })
})

describe('spare=', () => {
  it.each([
    '23456m44689p345s | spare=9p',
    '23456m44689p345s | spare=6p, 9p',
    '23456m44689p345s | play=draw 1z, cut 9p | spare=1z',
    '233789m67p22567s | spare=none',
    '356m345p1134789s | toward=sanshoku | spare=6m',
    '2455p | partial | spare=2p',
    '689p | spare=9p',
  ])('%s holds', (body) => expect(evaluate(body).diagnostics).toEqual([]))

  it.each(['8p', '89p', 'none', '1z'])('%s is corrected', (tiles) => {
    expect(applyFix(evaluate(`23456m44689p345s | spare=${tiles}`))).toBe('23456m44689p345s | spare=69p')
  })

  it('is an everyday word in a caption', () => {
    expect(codes(evaluate('23456m44689p345s | caption=Five blocks. Spare: 9p'))).toEqual([])
  })

  it('is offered with the blocks', () => {
    expect(suggestClaims(evaluate('23456m44689p345s | show=blocks'))).toContain('spare=69p')
  })
})

describe('a label', () => {
  it.each([
    '233m-233m-233m | labels=two-sided, pair, ryanmen-toitsu',
    '55m-77p | labels=shanpon, シャボ',
    '5m-55p-2345s | labels=tanki, 単騎待ち, pair wait',
    '3456m-9p4s-1z | labels=floater, 浮き牌, 孤张',
    '123m-555p | labels=set, 面子',
    '123m | labels=kanchan',
    '23m-56m | labels=nidouke, 二度受け',
    '2223m | labels=三面張',
    '406p-05s | labels=run, pair',
    '0z55p0z-5"5s | labels=triplet, set',
    '1m9z3m | labels=run',
    '55m-3x | labels=, pair',
    "34m-55s 1'23p 4'56p 7'77z | ron=2m | labels=run, pair, ryanmen",
    '55m-55m-55m | labels="kanchan", “kanchan”, 「嵌張」',
    '55m-13m-1z | labels=no kanchan, head, kanchan?',
    "1m-5m-555p-7'77z | labels=edge, middle, closed, open",
    '13m-55m | labels=perfect, sticky',
  ])('passes in %s', (body) => expect(evaluate(body).diagnostics).toEqual([]))

  it.each([
    ['55m | labels=kanchan', 'kanchan'],
    ['55m-7m | labels=closed', 'closed'],
    ['55m | labels=カンチャン待ち', 'カンチャン待ち'],
    ['55m | labels=坎張', '坎張'],
    ['123m-12p | labels=run, Two-Sided', 'Two-Sided'],
    ['13m-2m | labels=set', 'set'],
    ['5m-5m | labels=pair', 'pair'],
    ['34m | labels=tanki', 'tanki'],
    ['34m | labels=shanpon', 'shanpon'],
    ['345m | labels=floater', 'floater'],
    ['123z | labels=run', 'run'],
    ['0z55p0z | labels=run', 'run'],
    [`${SIX} | labels=ryanmen`, 'ryanmen'],
    [`${OPEN} | show=waits | labels=, run`, 'run'],
    [`${HAND} | draw=1z | labels=, pair`, 'pair'],
  ])('is false in %s', (body, label) => expect(marks(evaluate(body))).toEqual([['false-claim', label]]))

  it('gets the true name, and the way to say that it is no claim', () => {
    expect(applyFix(evaluate('55m | labels=kanchan'))).toBe('55m | labels=pair')
    expect(applyFix(evaluate('55m | labels=カンチャン'))).toBe('55m | labels=対子')
    expect(messageOf('55m | labels=kanchan')).toMatch(/55m doesn't hold that shape.*double quotes/)
  })

  it('may be any name that a brace prints', () => {
    const printed = Object.values(LANGUAGES).flatMap((say) => Object.entries(say.blocks.shortNames))
    expect(printed.filter(([name, word]) => !namesInLabel(word).includes(name))).toEqual([])
  })
})
