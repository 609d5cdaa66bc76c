// The views that put one fact of an acceptance in a sentence.
import { tilesBySuit } from '../report/model.ts'
import { ABOUT_ACCEPTANCE } from './parts/acceptance.ts'
import { defineView } from './view.ts'

const VALUE = { ...ABOUT_ACCEPTANCE, form: 'value', uses: ['copies'] } as const

export const improvingTilesView = defineView({
  ...VALUE,
  name: 'improving-tiles',
  uses: ['copies', 'tiles'],
  tell: ({ improving }, { say }) => ({
    brief: improving.length > 0 ? tilesBySuit(improving) : [say.finishedShape],
    blocks: [],
  }),
})

export const kindsView = defineView({
  ...VALUE,
  name: 'kinds',
  tell: ({ kinds }, { say }) => ({ brief: [say.kindCount(kinds)], blocks: [] }),
})

export const countView = defineView({
  ...VALUE,
  name: 'count',
  tell: ({ tiles }, { say }) => ({ brief: [say.tileCount(tiles)], blocks: [] }),
})
