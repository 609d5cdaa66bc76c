import { readPointsList } from '../body/points.ts'
import { NAMES } from '../position/game-options.ts'
import { finalResultOf } from '../position/standings.ts'
import { resultClaimText } from '../report/seats.ts'
import { defineClaim, unreadable } from './claim.ts'

export const resultClaim = defineClaim({
  example: 'result=+59.0, -17.1, -47.0, +5.1',
  summary: "Claims the game's points with uma and oka, by seat from East",
  read: (value, option, problems) => {
    const points = readPointsList(value.text)
    if (points?.length === 3 || points?.length === 4) return points
    const advice = `Write each player's points in thousands, from East: ${option.example}`
    return unreadable(value.text, advice, value, option, problems)
  },
  uses: () => ['placement', 'standings'],
  check: (claimed, position) => {
    const final = finalResultOf(position)
    if ('lacks' in final) return { lacks: `This tag ${final.lacks}` }
    const correction = resultClaimText(final.points)
    const order = position.options.get(NAMES)?.join(', ') ?? (position.game?.end && 'the seats of the first hand')
    const unfinished = final.past && !final.past.result.end ? ', and by its rules the game is not over' : ''
    const truth = `the points are ${correction}${order ? `, for ${order}` : ''}${unfinished}`
    return { holds: claimed.join() === final.points.join(), truth, correction }
  },
})
