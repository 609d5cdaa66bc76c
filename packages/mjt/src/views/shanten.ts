import { shanten } from '@tilemark/core'
import { betweenTurns } from '../position/situation.ts'
import { defineView } from './view.ts'

export const shantenView = defineView({
  name: 'shanten',
  form: 'value',
  uses: ['draw'],
  needs: 'hand',
  ask: ({ hand, discarding, situation }) => shanten(discarding ?? hand, betweenTurns(situation)),
  tell: (distance, { say }) => ({ brief: [say.shanten(distance)], blocks: [] }),
  json: (distance) => ({ shanten: distance }),
  suggest: (distance) => [`shanten=${distance}`],
})
