import { isTenpai } from './analysis/waits.ts'
import { warning } from './diagnostics.ts'
import { scorePosition } from './scoring/score.ts'
import { ANY_RIICHI, WIN, fieldOf } from './situation/fields.ts'
import { readPosition } from './situation/position.ts'
import { NONE } from './tiles/kinds.ts'
import type { Diagnostic } from './types/diagnostic.ts'
import type { Hand } from './types/hand.ts'
import type { Situation } from './types/situation.ts'

/** All errors and warnings of a hand in a situation. With `ron` or `tsumo`, they are those of `score`. Never throws. */
export function checkHand(hand: string | Hand, situation?: Situation): readonly Diagnostic[] {
  const diagnostics: Diagnostic[] = []
  const position = readPosition(hand, situation, diagnostics)
  if (!position) return diagnostics
  const { stated } = position.setting
  const waiting = position.hand.size % 3 === 1 || position.tile !== NONE
  if (stated & WIN) scorePosition(position, diagnostics)
  else if (stated & ANY_RIICHI && waiting && !isTenpai(position)) {
    diagnostics.push(warning('riichi-not-tenpai', fieldOf(stated), 'Riichi needs a hand that is tenpai.'))
  }
  return diagnostics
}
