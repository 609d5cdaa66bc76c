import type { Range } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import type { Phrases } from '../languages/phrases.ts'
import { toned, type Line } from './model.ts'

export type Way = 'ron' | 'tsumo'

/** "2,600–7,700", or "2,600" where both ends are the same. */
export function endsText([least, most]: Range[Way], say: Phrases): string {
  return least === most ? withCommas(most) : say.range.between(withCommas(least), withCommas(most))
}

/** What a hand pays one way: "2,600–7,700", "no yaku", "furiten", or "0–7,700" where only some waits have a yaku. */
export function rangeLine(range: Range, way: Way, say: Phrases): Line {
  const { outcome } = range.waits[0]![way]
  const paysNothing = range[way][1] === 0 && outcome !== 'win'
  return [paysNothing ? toned('bad', say.noWins[outcome]) : toned('strong', endsText(range[way], say))]
}

/** A range in JSON. */
export function rangeFields({ ron, tsumo }: Range): Pick<Range, Way> {
  return { ron, tsumo }
}
