// `compare=riichi`, which is short for `choices=dama / riichi`.
import { range, type Situation } from '@tilemark/core'
import { defineOption } from '../../body/option.ts'
import { oneOf } from '../../body/values.ts'
import { error } from '../../diagnostics.ts'
import type { ResultJson } from '../../json.ts'
import type { HandPosition } from '../../position/position.ts'
import { betweenTurns, withoutRiichi } from '../../position/situation.ts'
import { valuedWaits } from '../../position/waits.ts'
import type { Diagnostic } from '../../types.ts'
import { askChoices, type ChoiceRow } from './choices.ts'
import { waitFields } from './progress.ts'

export const COMPARE = defineOption({
  example: 'compare=riichi',
  ...oneOf(['riichi']),
  summary: "The waits' values without and with riichi. It is short for choices=dama / riichi",
  ends: ['choices'],
})

export function checkComparison({ waiting, situation, options }: HandPosition): Diagnostic[] {
  const option = options.given(COMPARE)
  if (!option) return []
  if (waiting?.melds.every(({ type }) => type === 'closed-kan') && range(waiting, betweenTurns(situation))) return []
  const message = 'compare=riichi needs a whole hand that is closed and tenpai. Check its tiles, or leave it out.'
  return [error('view-misfit', message, option.span)]
}

/** The situation without riichi, and with it. */
function bothWays(situation: Situation): Situation[] {
  const quiet = withoutRiichi(situation)
  return [quiet, { ...quiet, [situation.doubleRiichi ? 'doubleRiichi' : 'riichi']: true }]
}

/** The rows of dama and of riichi. The riichi is stated and not played, since the hand may have declared it already. */
export function comparedRows(position: HandPosition): ChoiceRow[] | undefined {
  const span = position.options.given(COMPARE)?.span
  if (!span) return undefined
  const waiting = { ...position, discarding: undefined }
  const [dama, riichi] = bothWays(betweenTurns(position.situation)).flatMap((situation) =>
    askChoices(waiting, [{ steps: [], dama: false, span }], situation),
  )
  return [
    { ...dama!, choice: { steps: [], dama: true, span } },
    { ...riichi!, choice: { steps: [{ type: 'riichi' }], dama: false, span } },
  ]
}

export function comparedWaits({ waiting, situation }: HandPosition): ResultJson['compare'] {
  const [dama, riichi] = bothWays(situation).map((one) => valuedWaits(waiting!, one).map(waitFields))
  return { dama: dama!, riichi: riichi! }
}
