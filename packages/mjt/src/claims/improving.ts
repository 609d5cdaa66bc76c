import { acceptanceOf, whyNotWaiting } from '../position/acceptance.ts'
import { defineClaim } from './claim.ts'
import { towardGoal } from './parts/findings.ts'
import { aboutList, readKinds } from './parts/tile-lists.ts'

export const improvingClaim = defineClaim({
  example: 'improving=9s5z',
  summary: 'Claims all the improving tiles',
  read: readKinds,
  takesShape: () => true,
  followsAnswer: true,
  uses: () => ['copies', 'goal'],
  check: (claimed, position) => {
    const lacks = whyNotWaiting(position)
    return lacks
      ? { lacks }
      : aboutList(claimed, acceptanceOf(position).improving, `${towardGoal(position)}the improving tiles are`, position)
  },
})
