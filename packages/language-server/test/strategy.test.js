import { completionsAt, hoverAt, quickFixesIn } from '@tilemark/language-server/features'
import { expect, test } from 'vitest'
import { applyEdits, at } from './support.js'

// After cutting 7m, it takes 3s and 6s.
const HAND = '234m67899p1245s3z | draw=7m'

test.each([
  [`${HAND} | show=pro‸`, 'problem'],
  [`${HAND} | play=cut 7m, dr‸`, 'draw'],
  [`${HAND} | wid‸`, 'widest'],
  ['357p | shape=‸', 'ryankan'],
  [`${HAND} | lacks=pinfu, ‸`, 'tanyao'],
  ['val‸', 'value'],
  ['value=man‸', 'mangan'],
])('completes %s', (body, label) => {
  const { analysis, offset } = at(`<<#mjt: ${body}>>`)
  expect(completionsAt(analysis, offset).items.map((item) => item.label)).toContain(label)
})

test.each([
  [`${HAND} | cut=7m | show=acceptance`, '2 kinds, 8 tiles'],
  [`${HAND} | answer=7m`, 'Cut 7m'],
  ['value=3 han 30 fu', '3,900 points'],
  ['show=score-table', '8,000/16,000'],
])('hovers over %s', (body, words) => {
  const { analysis, offset } = at(`<<‸#mjt: ${body}>>`)
  expect(hoverAt(analysis, offset).text).toContain(words)
})

test.each([
  ['widest=7m', 'Correct the claim to "7m3z"', 'widest=7m3z'],
  ['cut=7m | show=count', 'Add the claim "improving=36s"', 'cut=7m | show=count | improving=36s'],
])('mends %s', (before, title, after) => {
  const { analysis, cursor, text } = at(`<<#mjt: ${HAND} | ${before}‸>>`)
  const { edits } = quickFixesIn(analysis, cursor).find((fix) => fix.title === title)
  expect(applyEdits(text, edits)).toBe(`<<#mjt: ${HAND} | ${after}>>`)
})

test.each([
  ['321m | mark=1m', true],
  ['321m | mark=1', false],
])('sorts %s only where no mark would move', (body, offered) => {
  const { analysis, cursor } = at(`<<#mjt: ‸${body}>>`)
  expect(quickFixesIn(analysis, cursor).some(({ title }) => title.startsWith('Sort'))).toBe(offered)
})
