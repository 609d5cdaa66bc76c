import type { Wind } from '@tilemark/core'
import { winOf } from '../position/position.ts'
import { scoreText } from '../report/score-text.ts'
import { capitalize } from '../languages/capitalize.ts'
import { placeLine, standingsTable } from './parts/placement.ts'
import { defineView } from './view.ts'

/** The scores after a win or an exhaustive draw. */
export const placementView = defineView({
  name: 'placement',
  form: 'figure',
  needs: 'nothing',
  chosenBy: ['ryuukyoku'],
  inlineWithoutHand: true,
  misfit: ({ situation: { scores, ron, tsumo, from }, options }) => {
    if (!scores) return 'Placement needs the scores, by seat from East: scores=31000, 24000, 27000, 18000.'
    if (options.has('ryuukyoku') || tsumo) return undefined
    if (!ron && !options.has('value')) return 'Placement needs a win or a draw. Add ron=, tsumo=, value= or ryuukyoku=.'
    return from ? undefined : 'The scores after a ron depend on who dealt in. Add from=, as in from=W.'
  },
  ask: ({ placement }) => placement,
  tell: (placement, { position, say }) => {
    const { situation, options } = position
    const win = winOf(position)
    const event = win ? scoreText(win, say) : say.table.draw(options.get('ryuukyoku')!.value as readonly Wind[])
    if (!placement) return { brief: [event], blocks: [{ kind: 'headline', line: [capitalize(event)] }], scored: true }
    const result = placeLine(placement, situation, say)
    return {
      brief: result,
      blocks: [
        { kind: 'headline', line: [capitalize(event), ' → ', ...result] },
        standingsTable(placement, situation, say),
      ],
      scored: true,
    }
  },
})
