import type { Value } from '@tilemark/core'
import { defineOptions, type Reader } from './body/option.ts'
import { readExpectations, type Expectation } from './claims/parts/expectations.ts'
import { error, quote } from './diagnostics.ts'
import { valueText } from './position/value.ts'

const COUNTED_YAKUMAN = 13

function partOf(expectation: Expectation): Value | undefined {
  const { about } = expectation
  if (about === 'han' || about === 'fu' || about === 'yakuman') return { [about]: expectation.value }
  if (about === 'limit') return { limit: expectation.limit }
  return about === 'counted-yakuman' ? { han: COUNTED_YAKUMAN } : undefined
}

/** It is written as `expect=` is, but may say only one thing: whatever else it said would go unchecked. */
const readValue: Reader = ({ text, span }, _option, problems) => {
  const { expectations, unread } = readExpectations(text)
  const parts = expectations.map(partOf)
  const value: Value = Object.assign({}, ...parts)
  const isOne = parts.length === 1 || (parts.length === 2 && value.han !== undefined && value.fu !== undefined)
  if (unread === '' && isOne && !parts.includes(undefined)) return valueText(value)
  const message = `value= takes han and fu, or a limit, not ${quote(text)}. Write value=3 han 30 fu or value=mangan, with dealer and tsumo as options of their own, and claim the points with expect=.`
  problems.push(error('bad-value', message, span))
  return undefined
}

export const VALUE_OPTIONS = defineOptions('situation', [
  {
    example: 'value=3 han 30 fu',
    kind: 'text',
    read: readValue,
    summary: 'A win of this value, in place of a hand; by ron unless tsumo is set',
  },
])
