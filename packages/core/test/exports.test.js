import * as core from '@tilemark/core'
import { expect, test } from 'vitest'

const EXPORTS = `
  HandError CONTRADICTIONS RULESETS RULE_VALUES SHAPE_NAMES YAKU
  parseTiles parseHand checkHand checkSituation ruleset redFiveTiles
  score range leastValue doraTiles payment settle chomboPenalty nagashiMangan notenPayments odds oddsInSteps planOdds
  shanten ukeire waits tenpai furiten judgeKan possibleKans
  discards widestDiscards acceptance upgrades shape waitNames play choices
  GOAL_YAKU shantenToward acceptanceToward discardsToward upgradesToward draws drawsToward
  blocks heldShapes shantenNames SHANTEN_NAMES spareTiles
  safety placement needs inferSituation
  endHand winnerShares standings writeNames
  dealTable applyMove moveInPlace passedTiles tableWin
  parseMoves writeMelds writeMoves replay moment
  TILES WINDS WIND_NAMES isTile isRed kindOf compareTiles writeTiles
`

test('the exports are the ones we mean to keep', () => {
  expect(Object.keys(core).sort()).toEqual(EXPORTS.trim().split(/\s+/).sort())
})

const JUNK = [undefined, null, 7, NaN, true, 'x', '', [], [null], {}, { tenpai: [undefined] }, () => {}, Symbol(), 1n]
const FUNCTIONS = Object.entries(core).filter(([name, value]) => typeof value === 'function' && name !== 'HandError')

test.each(FUNCTIONS)('%s answers any arguments, or throws a HandError that says what is wrong', (_, ask) => {
  const firsts = [...JUNK, '123m456p78s11122z', { han: 5 }]
  const calls = firsts.flatMap((a) =>
    JUNK.flatMap((b) => [
      [a, b],
      [a, [], b],
      [a, {}, b],
    ]),
  )
  const faults = calls.filter((args) => {
    try {
      ask(...args)
      return false
    } catch (error) {
      return !(error instanceof core.HandError && error.message.endsWith('.'))
    }
  })
  expect(faults).toEqual([])
})

test.each([
  ['payment', undefined, 'options must be an object, such as { han: 3, fu: 30 }, not undefined.'],
  ['notenPayments', ['E'], 'not this list'],
  ['notenPayments', { tenpai: [undefined] }, 'seat must be'],
  ['ruleset', 'tenhou', "such as { rules: 'tenhou' }"],
  ['parseHand', 123, 'as a string'],
  ['shanten', undefined, 'hand must be a tile string'],
])('%s(%j) says what it takes', (name, argument, message) => {
  expect(() => core[name](argument)).toThrow(message)
})
