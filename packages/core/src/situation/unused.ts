// Warnings: what was stated, but counts for nothing under these rules.
import { warning } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { spanOfFace } from '../hand/locate.ts'
import { isRedFace } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { type Setting, arrivalField, inRiichi } from './setting.ts'

function unused(field: string, what: string): Diagnostic {
  return warning('not-in-rules', field, `These rules have no ${what}, so it is not counted.`)
}

/** `reds` are the hand's red fives with the winning or drawn tile. */
export function findUnused(hand: CountedHand, setting: Setting, reds: number, diagnostics: Diagnostic[]): void {
  const { rules } = setting
  if (setting.ippatsu && !rules.allowIppatsu) diagnostics.push(unused('ippatsu', 'ippatsu'))
  if (setting.renhou && rules.renhouValue === 'none') diagnostics.push(unused('renhou', 'renhou'))
  if (setting.kita && rules.players === 4) diagnostics.push(unused('kita', 'North set aside'))
  const ura = setting.ura.length > 0 ? 'ura' : setting.uraIndicator.length > 0 ? 'uraIndicator' : undefined
  if (ura && !rules.uraDora) diagnostics.push(unused(ura, 'ura dora'))
  else if (ura && !inRiichi(setting)) {
    diagnostics.push(warning('ura-without-riichi', ura, 'Ura dora count only in riichi.'))
  }
  if (!rules.kanDora && setting.dora.length + setting.doraIndicator.length > 1) {
    diagnostics.push(unused(setting.dora.length > 0 ? 'dora' : 'doraIndicator', 'kan dora'))
  }
  if (reds && !rules.redFives) {
    const where = hand.reds ? spanOfFace(hand, isRedFace) : arrivalField(setting)
    diagnostics.push(warning('not-in-rules', where, 'These rules have no red fives, so it counts as a plain five.'))
  }
}
