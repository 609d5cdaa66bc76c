import type { Win } from '@tilemark/core'
import type { View } from '../body/options.ts'
import type { Judgement } from '../evaluate/types.ts'
import type { Phrases } from '../text/phrases.ts'
import { formatPoints, paymentText, yakuText } from '../text/values.ts'
import { tiles, type Line } from './report.ts'

function winValue(view: View, win: Win, say: Phrases): string {
  if (view === 'points') return formatPoints(win.points)
  if (view === 'payment') return paymentText(win, say)
  if (view === 'yaku') return yakuText(win, say)
  if (win.yakuman > 0) return say.yakuman(win.yakuman)
  return view === 'han' ? say.han(win.han) : view === 'fu' ? say.fu(win.fu) : say.hanFu(win.han, win.fu)
}

/** What `show=points` and its like put in a sentence. */
export function valueLine(view: View, { score, progress, kans }: Judgement, say: Phrases): Line {
  if (view === 'verdict') return [kans![0]!.verdict.legal ? say.legal : say.illegal]
  if (progress) return [progress.waits.length > 0 ? tiles(progress.waits.map(({ tile }) => tile)) : say.noWaits]
  return [score!.outcome === 'win' ? winValue(view, score!, say) : say.noWins[score!.outcome]]
}
