import { describe, expect, it } from 'vitest'
import { findTags, matchTag, unclosedTag } from '../src/find-tags.ts'

const bodies = (text) => findTags(text).map((tag) => (tag.closed ? text.slice(tag.bodyStart, tag.bodyEnd) : null))

describe('findTags', () => {
  it.each([
    ['both spellings', 'a <<#mjt:1m>> b {{#mjt: 2m | 40px}}', ['1m', ' 2m | 40px']],
    ['spaces and any letter case', '{{  #MJT:1m}}', ['1m']],
    ['a wrapped tag', '<<#mjt:1m |\r\n40px>>', ['1m |\r\n40px']],
    ['a blank line ends the search', '<<#mjt:1m\r\n \r\n>>', [null]],
    ['another opener ends the search', '<<#mjt:1m {{#mjt:2m}} >>', [null, '2m']],
    ['the other closer does not close', '<<#mjt:1m}}', [null]],
    ['a backslash keeps it text', '\\<<#mjt:1m>> \\\\<<#mjt:2m>>', ['2m']],
    ['other templates', '{{#if:1m}} <<mjt:1m>>', []],
  ])('%s', (_, text, expected) => expect(bodies(text)).toEqual(expected))

  it('finds 20,000 unclosed openers', () => expect(findTags('<<#mjt:'.repeat(20_000))).toHaveLength(20_000))
})

it('matchTag keeps within its limit', () => {
  expect(matchTag('<<#mjt:1m>>', 0, 11)).toEqual({ start: 0, end: 11, bodyStart: 7, bodyEnd: 9, closed: true })
  expect(matchTag('<<#mjt:1m>>', 0, 10)).toMatchObject({ end: 7, closed: false })
  expect(matchTag('<<#mjt:1m>>', 0, 4)).toBeUndefined()
})

it('the warning for an unclosed tag says what to write', () => {
  expect(unclosedTag('{{#mjt:').message).toContain('Add "}}"')
  expect(unclosedTag('<<#mjt:', true).message).toContain('";"')
})
