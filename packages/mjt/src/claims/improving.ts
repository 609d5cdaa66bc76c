import { acceptanceOf, whyNotWaiting } from '../position/acceptance.ts'
import { defineClaim } from './claim.ts'
import { aboutList, readKinds } from './parts/tile-lists.ts'

export const improvingClaim = defineClaim({
  example: 'improving=9s5z',
  summary: 'Claims all the improving tiles',
  read: readKinds,
  takesShape: () => true,
  uses: () => ['copies'],
  check: (claimed, position) => {
    const lacks = whyNotWaiting(position)
    return lacks ? { lacks } : aboutList(claimed, acceptanceOf(position).improving, 'the improving tiles are', position)
  },
})
