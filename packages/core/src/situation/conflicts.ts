// Circumstances that can't go together, or with the hand.
import { error } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { isQuad } from '../tiles/groups.ts'
import { NONE } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { type Field, firstStated, optionOf } from './fields.ts'
import { type Setting, inRiichi, isRareMoment } from './setting.ts'

const RIICHI: readonly Field[] = ['riichi', 'doubleRiichi']
const FIRST_TURN: readonly Field[] = ['tenhou', 'chiihou', 'renhou']
const ON_DRAW: readonly Field[] = ['rinshan', 'haitei', 'tenhou', 'chiihou', 'draw']
const ON_DISCARD: readonly Field[] = ['chankan', 'houtei', 'renhou', 'from', 'ron']
const LATER: readonly Field[] = ['riichi', 'doubleRiichi', 'rinshan', 'chankan', 'haitei', 'houtei', 'kita', 'discards']

/** What most hands state passes at a glance. Anything else goes through the rules below. */
function isOrdinary(setting: Setting, closed: boolean): boolean {
  if (isRareMoment(setting) || setting.pao !== NONE || setting.kan !== NONE) return false
  if (inRiichi(setting) ? !closed : setting.ippatsu) return false
  if (setting.from === setting.seat || (setting.dealer && setting.seat !== 0)) return false
  const taken = setting.ron || setting.from !== NONE
  return setting.tsumo ? !taken && setting.draw === NONE : !taken || setting.draw === NONE
}

/** Each call is a rule: when its condition holds, none of its fields may be stated. */
export function findConflicts({ closed, melds }: CountedHand, setting: Setting, mistakes: Diagnostic[]): void {
  if (!isOrdinary(setting, closed)) applyRules(closed, melds, setting, mistakes)
}

function applyRules(closed: boolean, melds: readonly number[], setting: Setting, mistakes: Diagnostic[]): void {
  const { seat } = setting
  const forbid = (fields: readonly Field[], problem: string): void => {
    const field = firstStated(setting, fields)
    if (field) mistakes.push(error('conflict', field, `${optionOf(field)} ${problem}.`))
  }
  const exclude = (fields: readonly Field[], others: readonly Field[]): void => {
    const other = firstStated(setting, fields) && firstStated(setting, others)
    if (other) forbid(fields, `cannot go with ${optionOf(other)}. Remove one`)
  }

  // A tile is either drawn or taken from another player.
  exclude(ON_DRAW, ON_DISCARD)
  exclude(ON_DISCARD, ['tsumo'])
  exclude(FIRST_TURN, LATER)
  // A kan ends ippatsu, and its replacement tile is not the last of the wall.
  exclude(['haitei', 'ippatsu'], ['rinshan'])
  exclude(['houtei'], ['chankan'])
  exclude(['kan', 'draw'], ['ron', 'tsumo'])

  if (!closed) forbid(RIICHI, 'needs a closed hand')
  if (!inRiichi(setting)) forbid(['ippatsu'], 'needs riichi')
  if (!melds.some(isQuad) && !(setting.kita && setting.rules.players < 4))
    forbid(['rinshan'], 'needs a kan in the hand')
  if (melds.length > 0) forbid(FIRST_TURN, 'needs a hand with no melds')
  if (seat === 0) forbid(['chiihou', 'renhou'], 'cannot go with the East seat')
  else forbid(['tenhou', 'dealer'], 'needs the East seat')
  if (setting.wall > 0) forbid(['haitei', 'houtei'], 'needs an empty wall')
  if (setting.from === seat || setting.pao === seat) {
    forbid([setting.from === seat ? 'from' : 'pao'], `needs another seat than the player's own, ${WINDS[seat]}`)
  }
}
