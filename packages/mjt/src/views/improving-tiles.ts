import { tilesBySuit } from '../report/model.ts'
import { ABOUT_ACCEPTANCE } from './parts/acceptance.ts'
import { defineView } from './view.ts'

export const improvingTilesView = defineView({
  ...ABOUT_ACCEPTANCE,
  name: 'improving-tiles',
  form: 'value',
  uses: ['copies', 'tiles'],
  tell: ({ improving }, { say }) => ({
    brief: improving.length > 0 ? tilesBySuit(improving) : [say.finishedShape],
    blocks: [],
  }),
})
