import { waits } from '@tilemark/core'
import { tileString } from '../layout.ts'
import { betweenTurns } from '../position/situation.ts'
import { defineClaim } from './claim.ts'
import { LACKS_WAITING } from './parts/findings.ts'
import { readKinds, sameKinds } from './parts/kinds.ts'

export const waitsClaim = defineClaim({
  example: 'waits=25s',
  summary: 'Claims all the waits',
  read: readKinds,
  check: (claimed, { waiting, situation }) => {
    if (!waiting) return LACKS_WAITING
    const actual = waits(waiting, betweenTurns(situation))
    const correction = tileString(actual) || 'none'
    const truth = actual.length > 0 ? `the hand waits on ${correction}` : 'the hand is not tenpai'
    return { holds: sameKinds(claimed, actual), truth, correction }
  },
})
