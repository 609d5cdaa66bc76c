// Warnings: what was stated, but counts for nothing under these rules.
import { warning } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { spanOfFace } from '../hand/locate.ts'
import { isRed } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import * as Field from './fields.ts'
import type { Setting } from './read.ts'

const ANY_URA = Field.URA | Field.URA_INDICATOR

function unused(bits: number, what: string): Diagnostic {
  return warning('not-in-rules', Field.fieldOf(bits), `These rules have no ${what}, so it is not counted.`)
}

/** `reds` are the hand's red fives with the winning or drawn tile. */
export function findUnused(hand: CountedHand, setting: Setting, reds: number, diagnostics: Diagnostic[]): void {
  const { stated, rules } = setting
  if (stated & Field.IPPATSU && !rules.allowIppatsu) diagnostics.push(unused(Field.IPPATSU, 'ippatsu'))
  if (stated & Field.RENHOU && rules.renhouValue === 'none') diagnostics.push(unused(Field.RENHOU, 'renhou'))
  if (stated & Field.KITA && rules.players === 4) diagnostics.push(unused(Field.KITA, 'North set aside'))
  if (stated & ANY_URA && !rules.uraDora) diagnostics.push(unused(stated & ANY_URA, 'ura dora'))
  else if (stated & ANY_URA && !(stated & Field.ANY_RIICHI)) {
    diagnostics.push(warning('ura-without-riichi', Field.fieldOf(stated & ANY_URA), 'Ura dora count only in riichi.'))
  }
  if (!rules.kanDora && setting.dora.length + setting.doraIndicator.length > 1) {
    diagnostics.push(unused(stated & (Field.DORA | Field.DORA_INDICATOR), 'kan dora'))
  }
  if (reds && !rules.redFives) {
    const where = hand.reds ? spanOfFace(hand, isRed) : Field.fieldOf(stated & (Field.WIN | Field.DRAW))
    diagnostics.push(warning('not-in-rules', where, 'These rules have no red fives, so it counts as a plain five.'))
  }
}
