import type { Settlement, Win } from '@tilemark/core'
import type { Phrases } from '../languages/phrases.ts'
import { winOf, type Position } from '../position/position.ts'
import { paymentText, yakuText } from '../report/score-text.ts'
import { defineView, type View } from './view.ts'

export function lacksWin(name: string, { situation, value, tiles }: Position): string | undefined {
  if (value) return undefined
  if (tiles.length === 0) return `show=${name} needs a win. Begin the tag with a hand, or with value=3 han 30 fu.`
  if (situation.ron || situation.tsumo) return undefined
  return `show=${name} needs a winning tile. Add ron= or tsumo=, such as ron=2s.`
}

/** A view that puts one fact of a win in a sentence. `isStated` tells whether a `value=` gives that fact. */
function defineWinValue(
  name: string,
  text: (win: Win, say: Phrases) => string,
  isStated: (value: Settlement) => boolean = () => true,
): View {
  return defineView({
    name,
    form: 'value',
    uses: ['win'],
    needs: 'nothing',
    misfit: (position) =>
      position.value && !isStated(position.value)
        ? `This value= doesn't say what show=${name} asks for. Write show=points, or state more.`
        : lacksWin(name, position),
    ask: (position) => winOf(position)!,
    tell: (score, { say }) => ({
      brief: [score.outcome === 'win' ? text(score as Win, say) : say.noWins[score.outcome]],
      blocks: [],
      scored: true,
    }),
  })
}

const hasFu = ({ fu, yakuman }: Settlement): boolean => fu + yakuman > 0

export const hanView = defineWinValue(
  'han',
  (win, say) => (win.yakuman > 0 ? say.yakuman(win.yakuman) : say.han(win.han)),
  ({ han, yakuman }) => han + yakuman > 0,
)
export const fuView = defineWinValue(
  'fu',
  (win, say) => (win.yakuman > 0 ? say.yakuman(win.yakuman) : say.fu(win.fu)),
  hasFu,
)
export const hanFuView = defineWinValue(
  'han-fu',
  (win, say) => (win.yakuman > 0 ? say.yakuman(win.yakuman) : say.hanFu(win.han, win.fu)),
  hasFu,
)
export const paymentView = defineWinValue('payment', paymentText)
export const yakuView = defineWinValue('yaku', yakuText, ({ yaku }) => yaku !== undefined)
