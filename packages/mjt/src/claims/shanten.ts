import { shanten } from '@tilemark/core'
import { Lexicon } from '../languages/spellings/lexicon.ts'
import { whyUnclear } from '../languages/spellings/unclear.ts'
import type { Position } from '../position/position.ts'
import { betweenTurns } from '../position/situation.ts'
import { defineClaim, unreadable, type Finding } from './claim.ts'
import { LACKS_HAND } from './parts/findings.ts'

const SHANTEN_WORDS = /* @__PURE__ */ new Lexicon(({ numbers, shanten }) => [numbers, shanten])
const NAMED: Readonly<Record<string, number>> = { tenpai: 0, complete: -1, win: -1 }

function readShanten(text: string): number | undefined {
  const words = SHANTEN_WORDS.read(text) ?? ''
  const digits = /^(- 1|\d{1,2})(?:(?: -)? shanten)?$/.exec(words)?.[1]
  return digits === undefined ? NAMED[words] : Number(digits.replace(' ', ''))
}

/** Why a count such as `one away` can't be read, if that is what it is. */
export function whyNoShanten(text: string): string | undefined {
  return whyUnclear(SHANTEN_WORDS.translate(text).restFrom(Infinity), ['away'])
}

export function checkShanten(claimed: number, { waiting, discarding, situation }: Position): Finding {
  const hand = discarding ?? waiting
  if (!hand) return LACKS_HAND
  const actual = shanten(hand, betweenTurns(situation))
  return { holds: claimed === actual, truth: `the hand's shanten is ${actual}`, correction: String(actual) }
}

export const shantenClaim = defineClaim({
  example: 'shanten=1',
  summary: 'Claims the shanten',
  read: (value, option, problems) => {
    const claimed = readShanten(value.text)
    if (claimed !== undefined) return claimed
    const advice = whyNoShanten(value.text) ?? 'Write a number: 0 for a ready hand, -1 for a complete one.'
    return unreadable(value.text, advice, value, option, problems)
  },
  uses: () => ['draw'],
  check: checkShanten,
})
