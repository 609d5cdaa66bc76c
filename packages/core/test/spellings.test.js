import { checkHand, discards, parseTiles, redFiveTiles, score } from '@tilemark/core'
import { expect, test } from 'vitest'

const facesOf = (text) =>
  parseTiles(text)
    .tiles.map(({ face }) => face)
    .join(' ')

test.each([
  ['r5p', '0p'],
  ['5sr', '0s'],
  ['5SR 5p', '0s 5p'],
  ['5m r5p', '5m 0p'],
  ['5m-r5p', '5m 0p'],
  ['45r6m', '4m 0m 6m'],
  ['5r55p', '5p 0p 5p'],
  ["4r5'6s", '4s 0s 6s'],
  ['赤5m', '0m'],
  ['５ｐ赤', '0p'],
  ['四赤五六索', '4s 0s 6s'],
  ['红五万', '0m'],
  ['八萬九万', '8m 9m'],
  ['伍萬', '5m'],
  ['二筒三饼4餅', '2p 3p 4p'],
  ['123条 9條', '1s 2s 3s 9s'],
  ['三索子', '3s'],
  ['7ピン8ソー9マン1ワン', '7p 8s 9m 1m'],
  ['5pin 3 sou 12man', '5p 3s 1m 2m'],
  ['东风南风红中发财白板', '1z 2z 7z 6z 5z'],
  ['1万东发', '1m 1z 6z'],
])('%s is %s', (text, faces) => {
  expect([facesOf(text), parseTiles(text).diagnostics]).toEqual([faces, []])
})

test.each([
  ['5mr5p', 'ambiguous-red', 'r'],
  ['456mr', 'stray-red', 'r'],
  ['赤3m', 'stray-red', '赤'],
  ['r5z', 'stray-red', 'r'],
  ['5zr', 'stray-red', 'r'],
  ['5m ron', 'unknown-character', 'ron'],
  ['5mron', 'unknown-character', 'ron'],
  ['七', 'missing-suit', '七'],
  ['萬', 'missing-digits', '萬'],
])('%s is refused', (text, code, piece) => {
  const [{ span, ...first }] = parseTiles(text).diagnostics
  expect([first.code, text.slice(span.start, span.end)]).toEqual([code, piece])
})

test('a range stays two tiles, with a warning that writes it out', () => {
  expect(facesOf('1-9s')).toBe('1s 9s')
  expect(parseTiles('2m 1-9s').diagnostics).toMatchObject([
    { severity: 'warning', code: 'range', span: { start: 3, end: 7 }, replacement: '123456789s' },
  ])
  expect(parseTiles('1-4z').diagnostics).toMatchObject([{ replacement: '1234z' }])
  expect(checkHand('1-9s11z')).toMatchObject([{ code: 'range' }])
  for (const text of ['3-6s', '1-4-7m', '2-5-8p', '1s-9s', '12-9s', '3-4m'])
    expect(parseTiles(text).diagnostics).toEqual([])
})

test('more red fives than the ruleset has are an error in a win, and otherwise a warning', () => {
  const hand = '406m406m345p67s88s'
  const win = score(hand, { ron: '0s' })
  expect(win.outcome).toBe('impossible')
  expect(win.diagnostics).toMatchObject([{ severity: 'error', code: 'too-many-red-fives', span: { start: 5 } }])
  expect(checkHand(hand)).toMatchObject([{ severity: 'warning', code: 'too-many-red-fives' }])
  expect(score(hand, { ron: '0s', redFivesPerSuit: 2 }).yaku['aka-dora']).toBe(3)
  expect(checkHand(hand, { redFivesPerSuit: 2 })).toEqual([])
  expect(checkHand('406m1z', { doraIndicator: '0m' })).toMatchObject([{ field: 'doraIndicator' }])
  expect(checkHand('406m1z', { draw: '0p', discards: '0s' })).toEqual([])
  expect([{}, { rules: 'tenhou-sanma' }, { rules: 'wrc-2025' }].map(redFiveTiles)).toEqual([
    ['0m', '0p', '0s'],
    ['0p', '0s'],
    [],
  ])
})

test('more than five indicators get a warning', () => {
  expect(checkHand('1z', { doraIndicator: '12345m' })).toEqual([])
  expect(checkHand('1z', { doraIndicator: '123456m' })).toMatchObject([
    { severity: 'warning', code: 'too-many-indicators' },
  ])
  expect(checkHand('1z', { riichi: true, ura: '123456m' })).toMatchObject([{ field: 'ura' }])
})

test('a discard is furiten if it leaves a wait in the river, its own tile included', () => {
  const furitenOf = (hand, situation) =>
    discards(hand, situation)
      .filter(({ furiten }) => furiten)
      .map(({ tile }) => tile)
  expect(furitenOf('123m456p357s11122z', { discards: '4s' })).toEqual(['7s'])
  expect(furitenOf('123m456p357s11122z', { passed: '4s' })).toEqual([])
  expect(furitenOf('234m88p567s').sort()).toEqual(['2m', '3m', '4m', '5s', '6s', '7s', '8p'])
})

const mended = (text, { span, replacement }) => text.slice(0, span.start) + replacement + text.slice(span.end)

test.each([
  ['一二三123p', '123m123p'],
  ['一二三 ４５６s', '123m 456s'],
  ['123一二三萬', '123s123萬'],
  ['一二三①②③', '123m123p'],
  ['123①②③', '123s123p'],
  ['一二三①②③１２３東東', '123m123p123s東東'],
  ['①②③四五六', '123p456m'],
  ["5z 七八九 ④'⑤⑥ 11z", "5z 789m 4'56p 11z"],
  ['①②③p', '123p'],
  ['四赤五六④赤⑤⑥', '4m赤56m4p赤56p'],
])('%s tells its suits by its numerals, and one fix makes it %s', (text, ours) => {
  const { diagnostics } = parseTiles(text)
  expect(diagnostics).toMatchObject([{ severity: 'error', code: 'other-dialect' }])
  expect(mended(text, diagnostics[0])).toBe(ours)
  expect(parseTiles(ours).diagnostics).toEqual([])
})

test.each(['一二三p123s', '一二3萬', '四0六索', '四赤5六筒', '123M456P', '5Pin 3s', '123m 东东'])(
  '%s has one meaning',
  (text) => {
    expect(parseTiles(text).diagnostics).toEqual([])
  },
)

test.each([
  ['2P34p', "2'p34p"],
  ['23p4P', "23p4'p"],
  ['7z7Z7z', "7z7'z7z"],
  ['２Ｐ３４ｐ', "2'p３４ｐ"],
])('the capital in %s is an error in a hand, and a warning in a picture', (meld, ours) => {
  const hand = `345678m5578s ${meld}`
  const { outcome, diagnostics } = score(hand, { ron: '9s' })
  expect([outcome, mended(hand, diagnostics[0])]).toEqual(['impossible', `345678m5578s ${ours}`])
  expect(checkHand(mended(hand, diagnostics[0]))).toEqual([])
  expect(parseTiles(meld).diagnostics).toMatchObject([{ severity: 'warning', code: 'other-dialect' }])
})

test('a capital that marks no called tile is read, with a warning', () => {
  expect(checkHand('345678M234p5578s')).toMatchObject([{ severity: 'warning', replacement: '345678m' }])
})

test.each(['[234p]', '(234p)', '2*34p', '2^34p'])('the message for %s says how to write a call', (text) => {
  expect(parseTiles(text).diagnostics[0].message).toContain("3'45m")
})
