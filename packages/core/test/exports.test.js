import * as core from '@tilemark/core'
import { expect, test } from 'vitest'

const EXPORTS = `
  HandError RULESETS RULE_VALUES SHAPE_NAMES YAKU
  parseTiles parseHand checkHand checkSituation ruleset
  score doraTiles payment settle chomboPenalty nagashiMangan notenPayments
  shanten ukeire waits tenpai furiten judgeKan possibleKans
  discards widestDiscards acceptance upgrades shape waitNames play
`

test('the exports are the ones we mean to keep', () => {
  expect(Object.keys(core).sort()).toEqual(EXPORTS.trim().split(/\s+/).sort())
})
