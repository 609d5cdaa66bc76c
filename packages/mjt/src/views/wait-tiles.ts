import { tiles } from '../report/model.ts'
import { ABOUT_PROGRESS } from './parts/progress.ts'
import { defineView } from './view.ts'

export const waitTilesView = defineView({
  ...ABOUT_PROGRESS,
  name: 'wait-tiles',
  form: 'value',
  uses: ['tiles'],
  tell: ({ waits }, { position, say }) => ({
    brief: [waits.length > 0 ? tiles(waits.map(({ tile }) => tile)) : say.noWaits],
    blocks: [],
    scored: position.score !== undefined,
  }),
  scores: () => [],
})
