import type { Win } from '@tilemark/core'
import type { Phrases } from '../../languages/phrases.ts'
import type { Position } from '../../position/position.ts'
import { defineView, type View } from '../view.ts'

export function lacksWin(name: string, { situation }: Position): string | undefined {
  if (situation.ron || situation.tsumo) return undefined
  return `show=${name} needs a winning tile. Add ron= or tsumo=, such as ron=2s.`
}

/** A view that puts one fact of a win in a sentence. */
export function defineWinValue(name: string, text: (win: Win, say: Phrases) => string): View {
  return defineView({
    name,
    form: 'value',
    needs: 'hand',
    misfit: (position) => lacksWin(name, position),
    ask: ({ score }) => score!,
    tell: (score, { say }) => ({
      brief: [score.outcome === 'win' ? text(score, say) : say.noWins[score.outcome]],
      blocks: [],
      scored: true,
    }),
  })
}
