import { widestDiscards } from '@tilemark/core'
import { beforeDiscard } from '../position/situation.ts'
import { defineClaim } from './claim.ts'
import { aboutList, readKinds } from './parts/tile-lists.ts'

export const widestClaim = defineClaim({
  example: 'widest=9s',
  summary: 'Claims all the discards that keep the lowest shanten with the most improving tiles',
  read: readKinds,
  uses: () => ['cuts', 'copies'],
  check: (claimed, position) => {
    const { discarding } = position
    if (!discarding) return { lacks: 'It needs a hand with a tile to discard. Add draw=, and leave out cut=.' }
    return aboutList(claimed, widestDiscards(discarding, beforeDiscard(position)), 'the widest discards are')
  },
})
