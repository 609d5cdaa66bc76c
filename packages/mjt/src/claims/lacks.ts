import { defineClaim } from './claim.ts'
import { aboutSingleYaku, readSomeYaku } from './parts/single-yaku.ts'

export const lacksClaim = defineClaim({
  example: 'lacks=tanyao',
  summary: 'Claims that the win has none of these yaku',
  read: readSomeYaku,
  uses: () => ['win'],
  check: (list, position) => aboutSingleYaku(list, false, position),
})
