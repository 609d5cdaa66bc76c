import { readScores } from '../position/table-options.ts'
import { defineClaim } from './claim.ts'
import { lacksPlacement } from './parts/place.ts'

export const afterClaim = defineClaim({
  example: 'after=27000, 32000, 25000, 16000',
  summary: 'Claims all the scores after the win or the draw, by seat from East',
  read: readScores,
  uses: () => ['placement'],
  check: (claimed, position) => {
    if (!position.placement) return lacksPlacement(position)
    const correction = position.placement.scores.join(', ')
    return { holds: claimed.join(', ') === correction, truth: `the scores after it are ${correction}`, correction }
  },
  suggest: ({ placement }) => placement?.scores.join(', '),
})
