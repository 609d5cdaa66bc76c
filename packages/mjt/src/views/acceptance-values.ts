// The views that put one fact of an acceptance in a sentence.
import { tilesBySuit } from '../report/model.ts'
import { ABOUT_ACCEPTANCE } from './parts/acceptance.ts'
import { defineView } from './view.ts'

const VALUE = { ...ABOUT_ACCEPTANCE, form: 'value', uses: ['copies', 'goal'] } as const

export const improvingTilesView = defineView({
  ...VALUE,
  name: 'improving-tiles',
  uses: ['copies', 'tiles', 'goal'],
  tell: ({ improving, shanten }, { say }) => ({
    brief:
      improving.length > 0 ? tilesBySuit(improving) : [shanten === undefined ? say.finishedShape : say.goals.noTiles],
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

export const kindsCountView = defineView({
  ...VALUE,
  name: 'kinds-count',
  tell: ({ kinds, tiles }, { say }) => ({ brief: [say.acceptance(kinds, tiles)], blocks: [] }),
})
