import * as core from '@tilemark/core'
import { expect, test } from 'vitest'

test('the exports are the ones we mean to keep', () => {
  expect(Object.keys(core).sort().join(' ')).toBe(
    'HandError RULESETS RULE_VALUES YAKU checkHand chomboPenalty discards doraTiles furiten judgeKan nagashiMangan ' +
      'notenPayments parseHand parseTiles payment possibleKans ruleset score shanten tenpai ukeire waits',
  )
})
