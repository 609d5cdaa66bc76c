import { ABOUT_ACCEPTANCE } from './parts/acceptance.ts'
import { defineView } from './view.ts'

export const countView = defineView({
  ...ABOUT_ACCEPTANCE,
  name: 'count',
  form: 'value',
  uses: ['copies'],
  tell: ({ tiles }, { say }) => ({ brief: [say.tileCount(tiles)], blocks: [] }),
})
