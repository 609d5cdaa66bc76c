import type { Value } from '@tilemark/core'
import { readExpectations, type Expectation } from '../body/expectations.ts'
import { defineOption, type Reader } from '../body/option.ts'
import { error, quote } from '../diagnostics.ts'

const COUNTED_YAKUMAN = 13

function partOf(expectation: Expectation): Value | undefined {
  const { about } = expectation
  if (about === 'han' || about === 'fu' || about === 'yakuman') return { [about]: expectation.value }
  if (about === 'limit') return { limit: expectation.limit }
  return about === 'counted-yakuman' ? { han: COUNTED_YAKUMAN } : undefined
}

/** `value=` is written as `expect=` is, but may say only one thing: whatever else it said would go unchecked. */
const readValue: Reader<Value> = ({ text, span }, _option, problems) => {
  const { expectations, unread } = readExpectations(text)
  const parts = expectations.map(partOf)
  const value = parts.reduce<Value>((sofar, part) => ({ ...sofar, ...part }), {})
  const isOne = parts.length === 1 || (parts.length === 2 && value.han !== undefined && value.fu !== undefined)
  if (unread === '' && isOne && !parts.includes(undefined)) return value
  const message = `value= takes han and fu, or a limit, not ${quote(text)}. Write value=3 han 30 fu or value=mangan, with dealer and tsumo as options of their own, and claim the points with expect=.`
  problems.push(error('bad-value', message, span))
  return undefined
}

export const VALUE = defineOption<Value>({
  example: 'value=3 han 30 fu',
  summary: 'A win of this value, in place of a hand; by ron unless tsumo is set',
  read: readValue,
  plain: ({ han, fu, limit, yakuman }) => {
    const counts = Object.entries({ han, fu, yakuman }).filter(([, count]) => count !== undefined)
    return limit ?? counts.map(([unit, count]) => `${count} ${unit}`).join(' ')
  },
})
