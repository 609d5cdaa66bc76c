import { shantenOf } from '../position/acceptance.ts'
import { shantenField, shantenValue } from './parts/acceptance.ts'
import { defineView } from './view.ts'

export const shantenView = defineView({
  name: 'shanten',
  form: 'value',
  uses: ['draw', 'goal'],
  needs: 'hand',
  ask: shantenOf,
  tell: (distance, { say }) => ({ brief: [say.shanten(distance)], blocks: [] }),
  json: shantenField,
  suggest: (distance) => [`shanten=${shantenValue(distance)}`],
})
