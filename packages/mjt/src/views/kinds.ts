import { ABOUT_ACCEPTANCE } from './parts/acceptance.ts'
import { defineView } from './view.ts'

export const kindsView = defineView({
  ...ABOUT_ACCEPTANCE,
  name: 'kinds',
  form: 'value',
  uses: ['copies'],
  tell: ({ kinds }, { say }) => ({ brief: [say.kindCount(kinds)], blocks: [] }),
})
