import { placement as placementOf, type Placement } from '@tilemark/core'
import { capitalize } from '../languages/capitalize.ts'
import { ENGLISH } from '../languages/english.ts'
import type { Phrases } from '../languages/phrases.ts'
import { winOf, type Position } from '../position/position.ts'
import { RYUUKYOKU } from '../position/table-options.ts'
import type { Line } from '../report/model.ts'
import { scoreText } from '../report/score-text.ts'
import { placeLine, standingsTable } from './parts/placement.ts'
import { defineView } from './view.ts'

/** The win or the draw, if the tag has one. */
function eventOf(position: Position, say: Phrases): string | undefined {
  const win = winOf(position)
  const tenpai = position.options.get(RYUUKYOKU)
  return win ? scoreText(win, say) : tenpai && say.table.draw(tenpai)
}

/** The scores after a win or an exhaustive draw, or else as they stand. */
export const placementView = defineView({
  name: 'placement',
  form: 'figure',
  uses: ['placement'],
  needs: 'nothing',
  chosenBy: [RYUUKYOKU],
  inlineWithoutHand: true,
  misfit: ({ situation: { scores, ron, tsumo, from }, options, hand, value }) => {
    if (!scores) return 'Placement needs the scores, by seat from East: scores=31000, 24000, 27000, 18000.'
    if (options.has(RYUUKYOKU) || !(ron || tsumo || value)) return undefined
    if (!hand && !value) {
      return 'Placement after a win needs its hand or value=. For the win that a place needs, write show=needs.'
    }
    return tsumo || from ? undefined : 'The scores after a ron depend on who dealt in. Add from=, as in from=W.'
  },
  ask: (position): Placement | undefined =>
    position.placement ?? (winOf(position) ? undefined : placementOf(position.situation)),
  tell: (placement, { position, say }) => {
    const event = eventOf(position, say)
    if (!placement) return { brief: [event!], blocks: [{ kind: 'headline', line: [capitalize(event!)] }], scored: true }
    const result = placeLine(placement, position.situation, say)
    const line: Line = event ? [capitalize(event), ' → ', ...result] : result
    return {
      brief: result,
      blocks: [{ kind: 'headline', line }, standingsTable(placement, position.situation, say)],
      scored: true,
    }
  },
  json: (placement) => ({ placement: placement && { scores: placement.scores, place: placement.place } }),
  suggest: (placement) => (placement ? [`expect=${ENGLISH.table.place(placement.place)}`] : []),
})
