import { discardsOf, widestOf } from '../position/acceptance.ts'
import { defineClaim } from './claim.ts'
import { towardGoal } from './parts/findings.ts'
import { aboutList, readKinds } from './parts/tile-lists.ts'

export const widestClaim = defineClaim({
  example: 'widest=9s',
  summary: 'Claims all the discards that keep the lowest shanten with the most improving tiles',
  read: readKinds,
  uses: () => ['cuts', 'copies', 'goal'],
  check: (claimed, position) => {
    const { discarding } = position
    if (!discarding) return { lacks: 'It needs a hand with a tile to discard. Add draw=, and leave out cut=.' }
    return aboutList(claimed, widestOf(discardsOf(position)), `${towardGoal(position)}the widest discards are`)
  },
})
