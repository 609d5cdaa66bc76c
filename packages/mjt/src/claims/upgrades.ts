import { readExpectations } from '../body/expectations.ts'
import type { Reader } from '../body/option.ts'
import { ENGLISH } from '../languages/english.ts'
import { upgradesOf, whyNotWaiting } from '../position/acceptance.ts'
import { acceptanceText, counted } from '../views/parts/acceptance.ts'
import { defineClaim } from './claim.ts'
import { towardGoal } from './parts/findings.ts'
import { aboutListed, readAs, readListed, type Listed } from './parts/tile-lists.ts'

interface Count {
  readonly about: 'kinds' | 'tiles'
  readonly value: number
}

const readUpgrades: Reader<{ counts: Count[] } | Listed> = (value, option, problems) => {
  const { expectations, unread } = readExpectations(value.text)
  const counts = expectations.filter((part): part is Count => part.about === 'kinds' || part.about === 'tiles')
  const isCounted = unread === '' && counts.length > 0 && counts.length === expectations.length
  return isCounted ? { counts } : readListed(value, option, problems)
}

export const upgradesClaim = defineClaim({
  example: 'upgrades=14 kinds 49 tiles',
  summary:
    'Claims the draws that widen the hand and bring it no nearer: all or some of their tiles, none, or their count',
  read: readUpgrades,
  takesShape: () => true,
  followsAnswer: true,
  uses: () => ['copies', 'goal'],
  check: (claimed, position) => {
    const lacks = whyNotWaiting(position)
    if (lacks) return { lacks }
    const subject = `${towardGoal(position)}the upgrades are`
    if ('kinds' in claimed) return aboutListed(claimed, upgradesOf(position), subject, position)
    const actual = counted(upgradesOf(position))
    const correction = acceptanceText(actual, ENGLISH)
    const holds = claimed.counts.every(({ about, value }) => actual[about] === value)
    return { holds, truth: `${subject} ${correction}${readAs(position)}`, correction }
  },
})
