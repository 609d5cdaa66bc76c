// Circumstances that can't go together, or with the hand.
import { error } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { QUAD } from '../tiles/groups.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import * as Field from './fields.ts'
import type { Setting } from './read.ts'

const FIRST_TURN = Field.TENHOU | Field.CHIIHOU | Field.RENHOU
const ON_DRAW = Field.RINSHAN | Field.HAITEI | Field.TENHOU | Field.CHIIHOU | Field.DRAW
const ON_DISCARD = Field.CHANKAN | Field.HOUTEI | Field.RENHOU | Field.FROM
const LATER = Field.RINSHAN | Field.CHANKAN | Field.HAITEI | Field.HOUTEI | Field.DISCARDS | Field.KITA

/** What most wins state passes at a glance. Anything else goes through the rules below. */
function isOrdinary(stated: number, closed: boolean): boolean {
  const rare = FIRST_TURN | ON_DRAW | Field.CHANKAN | Field.HOUTEI | Field.DEALER | Field.PAO | Field.KAN
  const byRiichi = !closed ? Field.ANY_RIICHI | Field.IPPATSU : stated & Field.ANY_RIICHI ? 0 : Field.IPPATSU
  return !(stated & (rare | byRiichi | (stated & Field.TSUMO ? Field.RON | Field.FROM : 0)))
}

/** Each call is a rule: when its condition holds, none of its fields may be stated. */
export function findConflicts({ closed, melds }: CountedHand, setting: Setting, mistakes: Diagnostic[]): void {
  const { stated, seat } = setting
  if (isOrdinary(stated, closed) && setting.from !== seat) return
  const forbid = (fields: number, problem: string): void => {
    const bits = stated & fields
    if (bits) mistakes.push(error('conflict', Field.fieldOf(bits), `${Field.optionOf(bits)} ${problem}.`))
  }
  const exclude = (fields: number, others: number): void => {
    if (stated & fields && stated & others)
      forbid(fields, `cannot go with ${Field.optionOf(stated & others)}. Remove one`)
  }

  // A tile is either drawn or taken from another player.
  exclude(ON_DRAW, ON_DISCARD | Field.RON)
  exclude(ON_DISCARD | Field.RON, Field.TSUMO)
  exclude(FIRST_TURN, LATER | Field.ANY_RIICHI)
  // A kan ends ippatsu, and its replacement tile is not the last of the wall.
  exclude(Field.HAITEI | Field.IPPATSU, Field.RINSHAN)
  exclude(Field.HOUTEI, Field.CHANKAN)
  exclude(Field.KAN | Field.DRAW, Field.WIN)

  if (!closed) forbid(Field.ANY_RIICHI, 'needs a closed hand')
  if (!(stated & Field.ANY_RIICHI)) forbid(Field.IPPATSU, 'needs riichi')
  if (stated & Field.RINSHAN && !melds.some((meld) => meld & QUAD) && !(setting.kita && setting.rules.players < 4)) {
    forbid(Field.RINSHAN, 'needs a kan in the hand')
  }
  if (melds.length > 0) forbid(FIRST_TURN, 'needs a hand with no melds')
  if (seat === 0) forbid(Field.CHIIHOU | Field.RENHOU, 'cannot go with the East seat')
  else forbid(Field.TENHOU | Field.DEALER, 'needs the East seat')
  if (setting.wall > 0) forbid(Field.HAITEI | Field.HOUTEI, 'needs an empty wall')
  if (setting.from === seat || setting.pao === seat) {
    forbid(setting.from === seat ? Field.FROM : Field.PAO, `needs another seat than the player's own, ${'ESWN'[seat]}`)
  }
}
