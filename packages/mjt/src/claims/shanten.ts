import { shanten } from '@tilemark/core'
import { fold } from '../body/words.ts'
import { betweenTurns } from '../position/situation.ts'
import { defineClaim, unreadable } from './claim.ts'
import { LACKS_HAND } from './parts/findings.ts'

function readShanten(text: string): number | undefined {
  if (/^(?:tenpai|聴牌|テンパイ)$/.test(text)) return 0
  const digits = /^([-−–]1|\d{1,2})(?:[ -]?(?:shanten|向聴|シャンテン))?$/.exec(text)?.[1]
  return digits === undefined ? undefined : Number(digits.replace(/[−–]/, '-'))
}

export const shantenClaim = defineClaim({
  example: 'shanten=1',
  summary: 'Claims the shanten',
  read: (value, option, problems) =>
    readShanten(fold(value.text)) ??
    unreadable(value.text, 'Write a number: 0 for a ready hand, -1 for a complete one.', value, option, problems),
  check: (claimed, { waiting, discarding, situation }) => {
    const hand = discarding ?? waiting
    if (!hand) return LACKS_HAND
    const actual = shanten(hand, betweenTurns(situation))
    return { holds: claimed === actual, truth: `the hand's shanten is ${actual}`, correction: String(actual) }
  },
})
