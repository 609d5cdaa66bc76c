import { completionsAt, definitionAt } from '@tilemark/language-server/features'
import { expect, test } from 'vitest'
import { at } from './support.js'

const FIRST = '<<#mjt: id=e1 | round=E1 | names=Crane, "Fox, II.", Owl, Tiger | ryuukyoku=none>>\n\n'

test.each([
  ['follows=‸', '@e1'],
  ['follows=@e1 | seat=‸', '"Fox, II."'],
  ['follows=@e1 | in-riichi=Owl, C‸', 'Crane'],
  ['follows=@e1 | value=riichi, ‸', 'pinfu'],
])('%s offers %s', (typed, wanted) => {
  const { analysis, offset } = at(`${FIRST}<<#mjt: ${typed}>>`)
  expect(completionsAt(analysis, offset).items.map(({ text }) => text)).toContain(wanted)
})

test('follows= leads to its hand', () => {
  const { analysis, offset, text } = at(`${FIRST}<<#mjt: follows=@e‸1>>`)
  const { origin, span } = definitionAt(analysis, offset)
  expect([origin, span].map(({ start, end }) => text.slice(start, end))).toEqual(['@e1', 'id=e1'])
})
