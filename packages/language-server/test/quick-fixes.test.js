import { analyze, quickFixesIn } from '@tilemark/language-server/features'
import { toJson } from '@tilemark/mjt'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyEdits, at, PON } from './support.js'

function titles(marked, options) {
  const { analysis, cursor } = at(marked, options)
  return quickFixesIn(analysis, cursor).map(({ title }) => title)
}

/** The text after the first fix whose title has these words. */
function fixed(marked, words, options) {
  const { analysis, cursor, text } = at(marked, options)
  const fix = quickFixesIn(analysis, cursor).find(({ title }) => title.includes(words))
  return fix && applyEdits(text, fix.edits)
}

describe('mending', () => {
  test.each([
    [`${PON} | ron=2s | expect=2 han‸ 30 fu`, 'Correct the claim', `${PON} | ron=2s | expect=1 han 30 fu 1,000`],
    [`${PON} | ron=2s | yaku=‸haku`, 'Correct the claim', `${PON} | ron=2s | yaku=chun`],
    [`‸${PON} | waits=2s`, 'Correct the claim', `${PON} | waits=25s`],
    [`${PON} | tsum‸mo=2s`, '"tsumo"', `${PON} | tsumo=2s`],
    [`${PON} | rules=‸tenho`, '"tenhou"', `${PON} | rules=tenhou`],
    ['m123‸p456', '"123m456p"', '123m456p'],
    ['‸_123m', `"1'"`, "1'23m"],
    ['‸_123m 5_55p ①②', 'Rewrite all', "1'23m 55'5p 12p"],
  ])('%s', (before, words, after) => {
    const result = fixed(`🀄 <<#mjt: ${before}>>`, words)
    expect(result).toBe(`🀄 <<#mjt: ${after}>>`)
    expect(analyze(result).problems).toEqual([])
  })

  test('the fix under the cursor comes first, and other tags have none', () => {
    expect(titles('<<#mjt: 1m | richi | ipatsu‸>> <<#mjt: m1>>')).toEqual(['Write "ippatsu"', 'Write "riichi"'])
  })
})

describe('adding a claim', () => {
  const CLAIM = '1 han 30 fu 1,000'
  const table = (cell) => `| a | b |\n| - | - |\n| ${cell} | text |\n\n<<#mjt: ${PON} | ron=2s | id=pon>>`

  test.each([
    ['a tag', `<<#mjt: ‸${PON} | ron=2s >>`, `<<#mjt: ${PON} | ron=2s | expect=${CLAIM} >>`],
    ['a cell', table(`<<#mjt: ‸${PON}; ron=2s>>`), table(`<<#mjt: ${PON}; ron=2s; expect=${CLAIM}>>`)],
    ['a cell with \\|', table(`<<#mjt: ‸${PON} \\| ron=2s>>`), table(`<<#mjt: ${PON} \\| ron=2s; expect=${CLAIM}>>`)],
    ['a cell with no option', table('<<#mjt: ‸@pon>>'), table(`<<#mjt: @pon; expect=${CLAIM}>>`)],
    ['a fence', `~~~mjt\n‸${PON}\nron=2s\n~~~`, `~~~mjt\n${PON}\nron=2s\nexpect=${CLAIM}\n~~~`],
    [
      'a quoted fence with CRLF',
      `> ~~~mjt\r\n> ‸${PON}\r\n> ron: 2s\r\n> ~~~`,
      `> ~~~mjt\r\n> ${PON}\r\n> ron: 2s\r\n> expect: ${CLAIM}\r\n> ~~~`,
    ],
  ])('in %s', (_, before, after) => {
    expect(fixed(before, 'expect=')).toBe(after)
    expect(analyze(after).problems).toEqual([])
  })

  test('offers only what is not claimed yet', () => {
    expect(titles(`<<#mjt: ‸${PON} | ron=2s | Expect: 1 han>>`)).toEqual(['Add the claim "yaku=chun"'])
    expect(titles(`<<#mjt: ‸${PON} | show=waits>>`)).toEqual([
      'Add the claim "waits=25s"',
      'Add the claim "expect=at least 1,000"',
    ])
    expect(titles(`<<#mjt: ‸${PON}>>`)).toEqual([])
  })

  test("leaves a wiki's template alone", () => {
    expect(titles('{{machi|pattern=‸4355s|tilewaits=2s}}', { format: 'wiki' })).toEqual([])
  })
})

describe('sorting', () => {
  test.each([
    ['suits and ranks', '71z5s321m', '123m5s17z'],
    ['a red five', '6504p', '4056p'],
    ['melds', "55s432m43s 77'7z 6'57p | ron=2s", "234m3455s 77'7z 6'57p | ron=2s"],
    ['a meld that shares its suit letter', "432m765p55437'89s | ron=2s", "234m567p3455s 7'89s | ron=2s"],
    ['a closed kan', '55s432m43s765p 0110z', '234m567p3455s 0110z'],
    ['a bare ron', "55s432m765p432s 7'77z | ron", "234m567p3455s 2s 7'77z | ron"],
    ['a bare tsumo', "55432s765p423m 7'77z | TSUMO", "24m567p23455s 3m 7'77z | TSUMO"],
    ['gaps', '321m-654p-1m', '123m-456p-1m'],
    ['face-down filler', '000000000z5453s | show=waits', '000000000z3455s | show=waits'],
  ])('keeps %s', (_, before, after) => {
    expect(fixed(`<<#mjt: ‸${before}>>`, 'Sort')).toBe(`<<#mjt: ${after}>>`)
  })

  test("keeps the tile that another tag's bare ron wins on", () => {
    const users = ' <<#mjt: @a | id=b>> <<#mjt: @b | ron>>'
    expect(fixed(`<<#mjt: ‸55s432m765p432s 7'77z | id=a>>${users}`, 'Sort')).toBe(
      `<<#mjt: 234m567p3455s 2s 7'77z | id=a>>${users}`,
    )
  })

  test.each([PON, "234m567p3455s2s 7'77z | ron", '91m4z | show=river', "3'21m5p", '3m2x1m', '321'])(
    'is not offered for %s',
    (body) => {
      expect(fixed(`<<#mjt: ‸${body}>>`, 'Sort')).toBeUndefined()
    },
  )

  test('never changes a result', () => {
    const tiles = ['2m', '3m', '4m', '4p', '0p', '6p', '3s', '4s', '5s', '5s', '5s']
    const result = (text) => {
      const { score, noWin, diagnostics } = toJson(analyze(text).tags[0].evaluation)
      return { score, noWin, diagnostics }
    }
    const orders = fc.shuffledSubarray(tiles, { minLength: tiles.length })
    fc.assert(
      fc.property(
        orders,
        fc.constantFrom("7'77z", '0z99s0z', '6"66z'),
        fc.constantFrom('ron', 'tsumo'),
        (order, meld, win) => {
          const marked = `<<#mjt: ‸${order.join('')}${meld} | ${win}>>`
          const sorted = fixed(marked, 'Sort')
          fc.pre(sorted !== undefined)
          expect(result(sorted)).toEqual(result(marked.replace('‸', '')))
          expect(fixed(sorted.replace(': ', ': ‸'), 'Sort')).toBeUndefined()
        },
      ),
    )
  })
})
