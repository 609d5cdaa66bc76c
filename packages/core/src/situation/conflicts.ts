// Circumstances that can't go together, or with the hand.
import { error } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { QUAD } from '../tiles/groups.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import * as Field from './fields.ts'
import type { Setting } from './read.ts'

const FIRST_TURN = Field.TENHOU | Field.CHIIHOU | Field.RENHOU
const ON_DRAW = Field.TSUMO | Field.RINSHAN | Field.HAITEI | Field.TENHOU | Field.CHIIHOU | Field.DRAW
const ON_DISCARD = Field.RON | Field.CHANKAN | Field.HOUTEI | Field.RENHOU | Field.FROM
const LATER = Field.RINSHAN | Field.CHANKAN | Field.HAITEI | Field.HOUTEI | Field.DISCARDS | Field.KITA

/** No field of the first mask goes with any of the second. */
const EXCLUSIONS: readonly { these: number; those: number; why: string }[] = [
  { these: ON_DRAW, those: ON_DISCARD, why: 'a tile is either drawn or taken from another player' },
  { these: FIRST_TURN, those: LATER | Field.ANY_RIICHI, why: 'it is won before any discard or call' },
  { these: Field.HAITEI, those: Field.RINSHAN, why: 'a replacement tile is not the last of the wall' },
  { these: Field.HOUTEI, those: Field.CHANKAN, why: 'a robbed tile is not a discard' },
  { these: Field.IPPATSU, those: Field.RINSHAN, why: 'a kan ends ippatsu' },
  { these: Field.KAN | Field.DRAW, those: Field.WIN, why: 'the hand is already won' },
]

export function findConflicts(hand: CountedHand, setting: Setting, mistakes: Diagnostic[]): void {
  const { stated, seat } = setting
  const conflict = (bits: number, problem: string): void =>
    void mistakes.push(error('conflict', Field.fieldOf(bits), `${Field.optionOf(bits)} ${problem}.`))

  for (const { these, those, why } of EXCLUSIONS) {
    if (!(stated & these && stated & those)) continue
    // Blame the circumstance before the way of winning.
    const [one, other] = stated & these & ~Field.WIN ? [these & ~Field.WIN, those] : [those, these]
    conflict(stated & one, `cannot go with ${Field.optionOf(stated & other)}: ${why}`)
  }
  if (stated & Field.ANY_RIICHI && !hand.closed) conflict(stated & Field.ANY_RIICHI, 'needs a closed hand')
  if (stated & Field.IPPATSU && !(stated & Field.ANY_RIICHI)) conflict(Field.IPPATSU, 'needs riichi')
  if (
    stated & Field.RINSHAN &&
    !hand.melds.some((meld) => meld & QUAD) &&
    !(setting.kita && setting.rules.players < 4)
  ) {
    conflict(Field.RINSHAN, 'needs a kan in the hand')
  }
  if (stated & FIRST_TURN && hand.melds.length > 0) conflict(stated & FIRST_TURN, 'needs a hand with no melds')
  if (seat !== 0 && stated & (Field.TENHOU | Field.DEALER)) {
    conflict(stated & (Field.TENHOU | Field.DEALER), 'needs the East seat')
  }
  if (seat === 0 && stated & (Field.CHIIHOU | Field.RENHOU)) {
    conflict(stated & (Field.CHIIHOU | Field.RENHOU), 'is not for the dealer')
  }
  if (setting.wall > 0 && stated & (Field.HAITEI | Field.HOUTEI)) {
    conflict(stated & (Field.HAITEI | Field.HOUTEI), 'needs an empty wall')
  }
  if (setting.from === seat || setting.pao === seat) {
    const which = stated & (Field.SEAT | Field.DEALER) ? '' : ', which is South unless stated'
    conflict(setting.from === seat ? Field.FROM : Field.PAO, `names the player's own seat${which}`)
  }
}
