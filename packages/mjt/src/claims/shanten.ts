import { Lexicon } from '../languages/spellings/lexicon.ts'
import { whyUnclear } from '../languages/spellings/unclear.ts'
import { shantenOf } from '../position/acceptance.ts'
import type { Position } from '../position/position.ts'
import { shantenValue } from '../views/parts/acceptance.ts'
import { defineClaim, unreadable, type Finding } from './claim.ts'
import { LACKS_HAND, towardGoal } from './parts/findings.ts'

const SHANTEN_WORDS = /* @__PURE__ */ new Lexicon(({ numbers, shanten }) => [numbers, shanten])
const OUT_OF_REACH = /* @__PURE__ */ new Lexicon(({ needs }) => [needs])
const NAMED: Readonly<Record<string, number>> = { tenpai: 0, complete: -1, win: -1 }

function readShanten(text: string): number | undefined {
  if (OUT_OF_REACH.find(text) === 'out-of-reach') return Infinity
  const words = SHANTEN_WORDS.read(text) ?? ''
  const digits = /^(- 1|\d{1,2})(?:(?: -)? shanten)?$/.exec(words)?.[1]
  return digits === undefined ? NAMED[words] : Number(digits.replace(' ', ''))
}

/** Why a count such as `one away` can't be read, if that is what it is. */
export function whyNoShanten(text: string): string | undefined {
  return whyUnclear(SHANTEN_WORDS.translate(text).restFrom(Infinity), ['away'])
}

export function checkShanten(claimed: number, position: Position): Finding {
  if (!position.hand) return LACKS_HAND
  const actual = shantenOf(position)
  const truth =
    actual === Infinity ? "the goal can't be reached" : `${towardGoal(position)}the hand's shanten is ${actual}`
  return { holds: claimed === actual, truth, correction: shantenValue(actual) }
}

export const shantenClaim = defineClaim({
  example: 'shanten=1',
  summary: "Claims the shanten, or none for a goal that can't be reached",
  read: (value, option, problems) => {
    const claimed = readShanten(value.text)
    if (claimed !== undefined) return claimed
    const advice = whyNoShanten(value.text) ?? 'Write a number: 0 for a ready hand, -1 for a complete one.'
    return unreadable(value.text, advice, value, option, problems)
  },
  uses: () => ['draw', 'goal'],
  check: checkShanten,
})
