import { writeTiles } from '@tilemark/core'
import { spareOf } from '../position/acceptance.ts'
import { defineClaim } from './claim.ts'
import { towardGoal } from './parts/findings.ts'
import { readAs, readKinds } from './parts/tile-lists.ts'

export const spareClaim = defineClaim({
  example: 'spare=9p7z',
  summary: 'Claims that the hand can lose any one of these tiles, and keep its shanten and improving tiles',
  read: readKinds,
  takesShape: () => true,
  uses: () => ['draw', 'goal'],
  check: (claimed, position) => {
    if (!position.hand && !position.shape) return { lacks: 'Begin the tag with a hand or a shape.' }
    const spare = spareOf(position)
    const correction = writeTiles(spare) || 'none'
    return {
      holds: claimed.length > 0 ? claimed.every((tile) => spare.includes(tile)) : spare.length === 0,
      truth: `${towardGoal(position)}the spare tiles are ${correction}${readAs(position)}`,
      correction,
    }
  },
})
