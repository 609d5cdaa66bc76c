import type { DiscardOdds, Tile } from '@tilemark/core'
import { heldIn } from '../position/hand.ts'
import type { HandPosition } from '../position/position.ts'
import { CUT, PLAY } from '../position/steps.ts'
import { toned } from '../report/model.ts'
import { percent, wholePoints } from './parts/odds-table.ts'
import { DETOURS, oddsFields, OddsQuestion } from './parts/odds.ts'
import { rowOf } from './parts/only.ts'
import { defineView, type View } from './view.ts'

interface Cut {
  readonly question: OddsQuestion
  readonly tile: Tile
}

/** The discard that the steps end with, as a question about the hand that made it. */
function lastCut({ played, situation, options, discarding }: HandPosition): Cut | undefined {
  if (!played || discarding) return undefined
  const states = [played.start, ...played.steps.map(({ after }) => after)]
  // A riichi may follow the discard that declares it.
  const before = states.findLast((state) => state.river.length < states.at(-1)!.river.length)
  const hand = before && heldIn(before).discarding
  if (!hand) return undefined
  const { riichi, doubleRiichi } = situation
  const tile = states.at(-1)!.river.at(-1)!
  const named = { tiles: [tile], span: (options.given(CUT) ?? options.given(PLAY))?.span }
  const question = new OddsQuestion(hand, { ...before.situation, riichi, doubleRiichi }, options.get(DETOURS), named)
  return { question, tile }
}

/** A view that puts one figure of a discard in a sentence. */
function defineOddsValue(name: string, text: (row: DiscardOdds) => string): View {
  return defineView({
    name,
    form: 'value',
    uses: ['odds'],
    needs: 'hand',
    options: [DETOURS],
    misfit: (position) =>
      lastCut(position)
        ? undefined
        : `show=${name} is about one discard. Name it with cut=, or write show=odds for them all.`,
    check: (position) => lastCut(position)!.question.check(),
    ask: (position) => lastCut(position)!,
    slow: ({ question }) => question,
    tell: ({ question, tile }, { say }) => {
      const row = rowOf(question.rows, tile)!
      const bounded = row.detours < question.detours ? [toned('muted', say.bracket(say.odds.inShort(row.detours)))] : []
      return { brief: [text(row), ...bounded], blocks: [], tooltip: say.odds.leavesOut(row.detours) }
    },
    json: ({ question, tile }) => oddsFields([rowOf(question.rows, tile)!]),
  })
}

export const tenpaiChanceView = defineOddsValue('tenpai-chance', ({ tenpai }) => percent(tenpai))
export const winChanceView = defineOddsValue('win-chance', ({ win }) => percent(win))
export const expectedPointsView = defineOddsValue('expected-points', ({ points }) => wholePoints(points))
