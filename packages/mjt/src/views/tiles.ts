import { defineView } from './view.ts'

/** Only the tiles, and what the author stated. */
export const tilesView = defineView({
  name: 'tiles',
  form: 'figure',
  uses: [],
  needs: 'tiles',
  sameUnderAllRules: true,
  ask: () => undefined,
  tell: () => ({ brief: [], blocks: [] }),
})
