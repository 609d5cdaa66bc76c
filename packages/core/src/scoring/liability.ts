import { warning } from '../diagnostics.ts'
import type { Setting } from '../situation/setting.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { YakuList } from './best-reading.ts'
import { YAKUMAN_BASE } from './payment.ts'

export function noLiability(): Diagnostic {
  return warning('not-in-rules', 'pao', 'These rules have no pao for this hand, so it is not counted.')
}

/** The base points that the liable player answers for, out of the hand's `base`. */
export function liableBase({ rules }: Setting, yaku: YakuList, base: number, warnings: Diagnostic[]): number {
  const multiple = yaku.daisangen ?? yaku.daisuushii ?? (rules.paoSuukantsu ? yaku.suukantsu : 0)
  if (!multiple) {
    warnings.push(noLiability())
    return 0
  }
  return rules.paoScope === 'hand' ? base : Math.min(base, multiple * YAKUMAN_BASE)
}
