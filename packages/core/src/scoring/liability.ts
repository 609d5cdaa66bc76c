import { warning } from '../diagnostics.ts'
import type { Position } from '../situation/position.ts'
import { KIND } from '../tiles/groups.ts'
import { EAST, WHITE } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { YakuList } from './best-reading.ts'
import { YAKUMAN_BASE } from './payment.ts'

/** The base points that the liable player answers for, out of the hand's `base`. */
export function liableBase({ hand, setting }: Position, yaku: YakuList, base: number, warnings: Diagnostic[]): number {
  const { rules } = setting
  const multiple = yaku.daisangen ?? yaku.daisuushii ?? (rules.paoSuukantsu ? yaku.suukantsu : 0)
  if (!multiple) {
    warnings.push(
      warning('no-liability', 'pao', 'Under these rules nobody is liable for this hand, so pao is ignored.'),
    )
    return 0
  }
  const melded = (first: number): number => hand.melds.filter((meld) => (meld & KIND) >= first).length
  if (hand.closed || (yaku.daisangen ? melded(WHITE) < 3 : yaku.daisuushii && melded(EAST) < 4)) {
    warnings.push(warning('concealed-liability', 'pao', 'A player is liable only if all of these sets are melds.'))
  }
  return rules.paoScope === 'hand' ? base : Math.min(base, multiple * YAKUMAN_BASE)
}
