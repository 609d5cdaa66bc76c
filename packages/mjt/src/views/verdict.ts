import { defineView } from './view.ts'

export const verdictView = defineView({
  name: 'verdict',
  form: 'value',
  uses: ['kan'],
  needs: 'hand',
  misfit: ({ situation }) => (situation.kan ? undefined : 'show=verdict needs a kan. Name it, as in kan=5p.'),
  ask: ({ kans }) => kans![0]!.verdict.legal,
  tell: (legal, { say }) => ({ brief: [legal ? say.legal : say.illegal], blocks: [] }),
})
