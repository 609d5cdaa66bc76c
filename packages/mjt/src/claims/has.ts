import { defineClaim } from './claim.ts'
import { aboutSingleYaku, readSomeYaku } from './parts/single-yaku.ts'

export const hasClaim = defineClaim({
  example: 'has=pinfu, dora 2',
  summary: 'Claims that the win has each of these yaku',
  read: readSomeYaku,
  uses: () => ['win'],
  check: (list, position) => aboutSingleYaku(list, true, position),
})
