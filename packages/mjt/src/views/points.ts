import type { ResultJson } from '../json.ts'
import type { Phrases } from '../languages/phrases.ts'
import { winOf, type Position } from '../position/position.ts'
import { whyNoWorth, worthOf } from '../position/worth.ts'
import type { Telling } from '../report/model.ts'
import { leastText, pointsText, rangeFields, rangeText, worthClaims, type AmountText } from '../report/range.ts'
import { limitText } from '../report/score-text.ts'
import { roundText } from '../report/situation.ts'
import { withFuritenDoubt } from './parts/furiten.ts'
import { defineView, type View } from './view.ts'

/** A position has no outcome yet when its view is fitted. */
const statesWin = ({ value, situation }: Position): boolean => Boolean(value ?? situation.ron ?? situation.tsumo)

function misfit(name: string, position: Position): string | undefined {
  if (statesWin(position) && (position.value ?? position.hand)) return undefined
  const worth = worthOf(position)
  if (!worth) return `show=${name} needs a win, a hand in tenpai, or melds. ${whyNoWorth(position)}`
  const [first, second] = worth.least ?? []
  return second && `show=${name} is about one seat's melds. Name that seat, as in against=${first!.seat}.`
}

function tell(position: Position, amountText: AmountText, say: Phrases): Telling {
  const told = (text: string): Telling => ({ brief: [text], blocks: [], scored: true })
  const win = winOf(position)
  if (win) return told(win.outcome === 'win' ? amountText(win, say) : say.noWins[win.outcome])
  const { range, least } = worthOf(position)!
  if (range) return withFuritenDoubt(told(rangeText(range, 'ron', say, amountText)), position, say)
  const { seat } = least[0]!
  return {
    ...told(leastText(least[0]!, say, amountText)),
    tooltip: seat && say.seat(seat) + say.comma + roundText(position.situation, say),
  }
}

function json(position: Position): ResultJson {
  const { range, least: [first] = [] } = (!winOf(position) && worthOf(position)) || {}
  return { range: range && rangeFields(range), least: first && { ron: first.ron.points, tsumo: first.tsumo.points } }
}

/** What a win is worth or, by ron, the range of a tenpai hand or the least of some melds. */
function defineWorth(name: string, amountText: AmountText): View {
  return defineView({
    name,
    form: 'value',
    uses: (position) => [statesWin(position) ? 'win' : 'no-win'],
    needs: 'nothing',
    takesMelds: true,
    misfit: (position) => misfit(name, position),
    ask: (position) => position,
    tell: (position, { say }) => tell(position, amountText, say),
    json,
    suggest: worthClaims,
  })
}

export const pointsView = defineWorth('points', pointsText)
export const limitView = defineWorth('limit', (win, say) => limitText(win, say) ?? pointsText(win))
