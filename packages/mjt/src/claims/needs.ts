import { expectationsIn } from '../body/expectations.ts'
import { Lexicon } from '../languages/spellings/lexicon.ts'
import { defineClaim, unreadable } from './claim.ts'
import { checkNeeds, isWorth, type ClaimedNeed } from './parts/needs.ts'

const NEED_WORDS = /* @__PURE__ */ new Lexicon(({ numbers, winds, values, results, needs }) => [
  numbers,
  winds,
  values,
  results,
  needs,
])

const SEAT = /^[ESWN]$/
const OF_A_WAY = /^(?:[ESWN]|tsumo|ron|from|to-end|[:()])$/
/** A comma parts two needs, but for one between seats, as in `from E, W and N`. */
const BETWEEN_NEEDS = /(?<![ESWN]) , | , (?![ESWN](?: |$)(?!from))/

function readNeed(clause: string, toEnd: boolean): ClaimedNeed | undefined {
  const words = clause.replace('from dealer', 'from E').split(' ')
  const seats = words.filter((word) => SEAT.test(word))
  const rons = seats.length === 0 && words.includes('ron') ? ['ron'] : seats
  if (words.includes('from') && seats.length === 0) return undefined
  const ways = [...words.filter((word) => word === 'tsumo'), ...rons] as ClaimedNeed['ways']
  const rest = words.filter((word) => !OF_A_WAY.test(word) && word !== ',').join(' ')
  if (rest === 'any-win' || rest === 'out-of-reach') return { ways, toEnd, worth: rest }
  const { expectations, end } = expectationsIn(`${rest} `)
  return end > rest.length && expectations.length > 0 && expectations.every(isWorth)
    ? { ways, toEnd, worth: expectations }
    : undefined
}

export const needsClaim = defineClaim({
  example: 'needs=1,200/2,300 by tsumo, 3,900 from E',
  summary: 'Claims the cheapest win that reaches the place, or with "to end the game" that ends the game there',
  read: (value, option, problems) => {
    const clauses = NEED_WORDS.read(value.text)?.split(BETWEEN_NEEDS) ?? ['']
    // `to end the game` at the head of a part holds for the parts after it too.
    const isToEnd = (clause: string, index: number): boolean =>
      clause.includes('to-end') || clauses.slice(0, index).some((earlier) => earlier.startsWith('to-end'))
    const claimed = clauses.map((clause, index) => readNeed(clause, isToEnd(clause, index)))
    if (claimed.every((need) => need !== undefined)) return claimed
    const advice =
      'Write a value, "any win" or "out of reach", with its way to win: 3,900 from E, mangan by tsumo, any win from W or N.'
    return unreadable(value.text, advice, value, option, problems)
  },
  uses: () => ['needs', 'way'],
  check: checkNeeds,
})
