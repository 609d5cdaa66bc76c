import { defineView } from './view.ts'

/** Only the claims, so that a sentence in the author's own words can be held to them. */
export const noneView = defineView({
  name: 'none',
  endsGame: true,
  form: 'value',
  uses: [],
  needs: 'nothing',
  sameUnderAllRules: true,
  ask: () => undefined,
  tell: () => ({ brief: [], blocks: [] }),
})
