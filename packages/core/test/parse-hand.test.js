import { checkHand, HandError, parseHand, writeTiles } from '@tilemark/core'
import { describe, expect, test } from 'vitest'

const meldsOf = (...args) => parseHand(...args).melds.map(({ type, tiles }) => `${type} ${tiles.join('')}`)

describe('parseHand', () => {
  test('gives plain data', () => {
    expect(parseHand("321m406p11s44z 8'79s")).toMatchObject({
      concealed: ['3m', '2m', '1m', '4p', '0p', '6p', '1s', '1s', '4z', '4z'],
      melds: [{ type: 'chi', tiles: ['8s', '7s', '9s'], span: { start: 15, end: 19 } }],
      hidden: 0,
      size: 13,
    })
  })

  test('keeps how its tiles lie', () => {
    const { laid, melds } = parseHand(`12m-000z8z 0z05p0z 7"77z`)
    expect(writeTiles(laid)).toBe('12m-000z')
    expect(melds.map((meld) => writeTiles(meld.laid))).toEqual(['0z05p0z', '7"77z'])
  })

  test.each([
    ["6'07m", 'chi 6m0m7m'],
    ["2'22p", 'pon 2p2p2p'],
    ["22'2p", 'pon 2p2p2p'],
    ["222'p", 'pon 2p2p2p'],
    ["2 2' 2p", 'pon 2p2p2p'],
    ["33'33z", 'open-kan 3z3z3z3z'],
    ["3333'z", 'open-kan 3z3z3z3z'],
    ['4"44s', 'added-kan 4s4s4s4s'],
    ['444"s', 'added-kan 4s4s4s4s'],
    ['0"55s', 'added-kan 0s5s5s5s'],
    ['0z88m0z', 'closed-kan 8m8m8m8m'],
    ['0z 50s 0z', 'closed-kan 5s5s0s5s'],
    ['0660z', 'closed-kan 6z6z6z6z'],
    ['6006z', 'closed-kan 6z6z6z6z'],
  ])('reads the meld %s', (meld, expected) => {
    for (const between of [' ', '', '-', '8z']) expect(meldsOf(`123m456789p9s${between}${meld}`)).toEqual([expected])
  })

  test('splits melds that run together', () => {
    expect(meldsOf("9s555'03306'6667\"77z")).toEqual([
      'pon 5z5z5z',
      'closed-kan 3z3z3z3z',
      'open-kan 6z6z6z6z',
      'added-kan 7z7z7z7z',
    ])
  })

  test('settles a doubt by spaces, then by the size', () => {
    expect(meldsOf("123456789m1s666'6z")).toEqual(['open-kan 6z6z6z6z'])
    expect(meldsOf("123456789m1s666'6z", { ron: true })).toEqual(['pon 6z6z6z'])
    expect(meldsOf("123456789m6 66'6z")).toEqual(['pon 6z6z6z'])
    expect(meldsOf("123456789m666'6z")).toEqual(['pon 6z6z6z'])
    expect(parseHand("123456789m1s6 66'6z").size).toBe(14)
  })

  test.each([
    ['000z3456p000000z', 9, 13],
    ['00000000000z67m', 11, 13],
    ['0000000000z22s0z', 11, 13],
    ['000000z1234m 0z11s0z', 6, 13],
    ['7p', 0, 1],
    ["2345s 1'11z", 0, 7],
  ])('reads the face-down or short hand %s', (text, hidden, size) => {
    expect(parseHand(text)).toMatchObject({ hidden, size })
  })

  test.each([
    ['123456789m123p', 'wrong-tile-count', '123456789m123p'],
    ['123456789m1234567p', 'wrong-tile-count', '123456789m1234567p'],
    ['8z', 'wrong-tile-count', '8z'],
    ['55550m12345678p', 'fifth-copy', '0'],
    ["11m12345678p 11'1m", 'fifth-copy', '1'],
    ['1m123456789p 0z11m0z', 'fifth-copy', '1'],
    ["123456789m1p 2'46s", 'not-a-meld', "2'46"],
    ["123456789m1p 8'9s1z", 'not-a-meld', "8'9"],
    ["123456789m1p 1'23z", 'not-a-meld', "1'23"],
    ["123456789m1p 2'2'2s", 'not-a-meld', "2'2'2"],
    ['123456789m1p 2"34s', 'not-a-meld', '2"34'],
    ["2'22s 123456789m1p", 'meld-order', "2'22"],
    ['0z22s0z 123456789m1p', 'meld-order', '0z22s0'],
    ['0000z123456789m', 'face-down-count', '0000z123456789m'],
    ['123456789m123p9z', 'not-a-tile', '9'],
    ['123456789m123p7x', 'not-a-tile', '7'],
  ])('refuses %s as %s', (text, code, culprit) => {
    const diagnostics = checkHand(text)
    expect(diagnostics).toMatchObject([{ severity: 'error', code }])
    expect(text.slice(diagnostics[0].span.start, diagnostics[0].span.end)).toBe(culprit)
    expect(() => parseHand(text)).toThrow(new HandError(diagnostics))
  })

  test('says so when two splits remain', () => {
    // 1'111 2'34 4'44, or 1'11 12'3 44'44.
    expect(checkHand("1234m 1'1112'344'44s")[0].code).toBe('ambiguous-melds')
  })

  test("warns of another tool's call, which is only a gap here", () => {
    expect(checkHand('123456789m1z 4-56p')).toMatchObject([{ severity: 'warning', replacement: "4'56p" }])
    expect(checkHand('123-456-789m1z-456p')).toEqual([])
  })
})
