import { checkHand, parseTiles, score } from '@tilemark/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const MARKS = { upright: '', sideways: "'", stacked: '"' }
const drawn = (text) => parseTiles(text).tiles.map(({ face, pose }) => face + MARKS[pose])
const sliceOf = (text, { span }) => text.slice(span.start, span.end)

describe('parseTiles', () => {
  test.each([
    ['406p19s', '4p 0p 6p 1s 9s'],
    ['089z27x', '0z 8z 9z 2x 7x'],
    ['44\'4s2"22p', '4s 4s\' 4s 2p" 2p 2p'],
    ['24"6p\'', "2p' 4p\" 6p'"],
    ["3'4x 09x'", "3x' 4x 0x' 9x'"],
    ["1m2s '", "1m 2s'"],
    ["6''66p", '6p" 6p 6p'],
    ['7 8\n9P\t1Z', '7p 8p 9p 1z'],
    ['６＂６Ｓ', '6s" 6s'],
    ['1‘2’3′4“5”6″m', '1m\' 2m\' 3m\' 4m" 5m" 6m"'],
    ['\ufeff2\u00a03\u200b4\u3000s\u2060', '2s 3s 4s'],
    ["北'中発發白西南東", "4z' 7z 6z 6z 5z 3z 2z 1z"],
    ['🀃🀄\ufe0f🀅🀆🀏🀘🀡🀝🀫', '4z 7z 6z 5z 9m 9s 9p 5p 0z'],
  ])('reads %j', (text, tiles) => {
    expect(parseTiles(text).diagnostics).toEqual([])
    expect(drawn(text).join(' ')).toBe(tiles)
  })

  test('says what stands before each tile, and where it is', () => {
    const text = "🀄\ufe0f'２ 3\"p - 4s'"
    const { tiles } = parseTiles(text)
    expect(tiles.map(({ before }) => before)).toEqual(['nothing', 'nothing', 'space', 'gap'])
    expect(tiles.map((tile) => sliceOf(text, tile))).toEqual(["🀄\ufe0f'", '２', '3"', '4'])
  })

  test.each([
    ['', 'empty', ''],
    [' - ', 'empty', ' - '],
    ['78p12', 'missing-suit', '12'],
    ['12中', 'missing-suit', '12'],
    ['22pp', 'missing-digits', 'p'],
    ['3k', 'unknown-character', 'k'],
    ['1m😀', 'unknown-character', '😀'],
    ['"5p', 'stray-mark', '"'],
    ['5"\'p', 'stray-mark', "'"],
    ['789-s', 'other-dialect', 's'],
    ['p789s11', 'other-dialect', 'p789s11', '789p11s'],
    ['45_6s', 'other-dialect', '_6', "6'"],
    ['⑦⑧⑨', 'other-dialect', '⑦⑧⑨', '789p'],
  ])('reports %j as %s', (text, code, culprit, replacement) => {
    const { diagnostics } = parseTiles(text)
    expect(diagnostics).toMatchObject([{ severity: 'error', code }])
    expect(sliceOf(text, diagnostics[0])).toBe(culprit)
    expect(diagnostics[0].replacement).toBe(replacement)
  })

  test('takes 200 tiles and no more', () => {
    expect(parseTiles('1m'.repeat(200))).toMatchObject({ tiles: { length: 200 }, diagnostics: [] })
    expect(parseTiles('1m'.repeat(201)).diagnostics).toMatchObject([{ code: 'too-many-tiles' }])
  })

  test.each(['?', 'abc', '1', '1東', "'", 'm1', '①', '一1p', ' ', '_1'])('stays brief on a flood of %j', (piece) => {
    const { diagnostics } = parseTiles(piece.repeat(100_000))
    expect(diagnostics.length).toBeGreaterThan(0)
    expect(diagnostics.length).toBeLessThanOrEqual(11)
    for (const { message } of diagnostics) expect(message.length).toBeLessThan(150)
  })

  test('keeps control characters out of its messages', () => {
    expect(parseTiles('1m\u001b').diagnostics[0].message).not.toContain('\u001b')
  })

  test('survives any text, and points inside it', () => {
    const pieces = fc.constantFrom(...'0112345789mpszxM\'"-_ 東①＇\u200b\ufe0f\ud83c', '🀄', '0z', "7'77z", '0z55p0z')
    const texts = fc.oneof(
      fc.string({ unit: pieces, size: 'medium' }),
      fc.string({ unit: pieces }),
      fc.string({ unit: 'binary' }),
    )
    const property = fc.property(texts, (text) => {
      const { tiles, diagnostics } = parseTiles(text)
      expect(tiles.length + diagnostics.length).toBeGreaterThan(0)
      for (const { face } of tiles) expect(face).toMatch(/^\d[mpszx]$/)
      for (const { span } of [...tiles, ...diagnostics, ...checkHand(text)]) {
        expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true)
      }
      expect(score(text, { ron: text }).outcome).toBe('impossible')
      const again = drawn(text).map((tile) => tile[0] + tile.slice(2) + tile[1])
      if (diagnostics.length === 0) expect(drawn(again.join(''))).toEqual(drawn(text))
    })
    fc.assert(property, { numRuns: 1500 })
  })
})
