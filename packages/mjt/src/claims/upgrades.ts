import { upgradesOf, whyNotWaiting } from '../position/acceptance.ts'
import { defineClaim } from './claim.ts'
import { readKinds } from './parts/kinds.ts'
import { aboutList } from './parts/tile-lists.ts'

export const upgradesClaim = defineClaim({
  example: 'upgrades=none',
  summary: 'Claims all the draws that widen the hand and bring it no nearer',
  read: readKinds,
  takesShape: () => true,
  check: (claimed, position) => {
    const lacks = whyNotWaiting(position)
    return lacks ? { lacks } : aboutList(claimed, upgradesOf(position), 'the upgrades are', position)
  },
})
