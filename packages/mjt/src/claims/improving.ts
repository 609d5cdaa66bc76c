import { acceptanceOf, whyNotWaiting } from '../position/acceptance.ts'
import { defineClaim } from './claim.ts'
import { towardGoal } from './parts/findings.ts'
import { aboutListed, readListed } from './parts/tile-lists.ts'

export const improvingClaim = defineClaim({
  example: 'improving=9s5z',
  summary: 'Claims all the improving tiles, or some after "including"',
  read: readListed,
  takesShape: () => true,
  followsAnswer: true,
  uses: () => ['copies', 'goal'],
  check: (claimed, position) => {
    const lacks = whyNotWaiting(position)
    return lacks
      ? { lacks }
      : aboutListed(
          claimed,
          acceptanceOf(position).improving,
          `${towardGoal(position)}the improving tiles are`,
          position,
        )
  },
})
