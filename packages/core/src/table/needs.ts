// The cheapest win that reaches a place.
import { orThrow } from '../rules/ruleset.ts'
import { deltasOf } from '../scoring/deltas.ts'
import { LIMIT_BASES, MANGAN_BASE, basePoints, paymentOf } from '../scoring/payment.ts'
import { whyNoWin } from '../scoring/settle.ts'
import { readOrdinal } from '../situation/values.ts'
import { NONE } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Ruleset, Situation } from '../types/situation.ts'
import type { Need, Needs } from '../types/table.ts'
import { type Standing, placementOf, requireStanding, tieError, unsettledTies } from './placement.ts'

/** Wins of more fu are too rare to plan for. */
const FU = [20, 25, 30, 40, 50, 60, 70]

/** The base points that a win can have, ascending, each with the han and fu that give it. */
function winsByBase(tsumo: boolean, rules: Ruleset): [number, Need['values']][] {
  const values = [1, 2, 3, 4]
    .flatMap((han) => FU.map((fu) => ({ han, fu, base: basePoints(han, fu, 0, rules) })))
    .filter(({ han, fu, base }) => base < MANGAN_BASE && !whyNoWin(han, fu, tsumo))
  const bases = new Set([...values.map(({ base }) => base), ...Object.values(LIMIT_BASES)].sort((a, b) => a - b))
  return [...bases].map((base) => [
    base,
    values.filter((value) => value.base === base).map(({ han, fu }) => ({ han, fu })),
  ])
}

/** By ron from a seat, or by tsumo if `from` is NONE. */
function cheapestWin(standing: Standing, from: number, place: number): Need | null {
  const { seat, rules } = standing
  const tsumo = from === NONE
  for (const [index, [base, values]] of winsByBase(tsumo, rules).entries()) {
    const after = placementOf(standing, deltasOf(base, 0, { ...standing, tsumo, from, pao: NONE }))
    if (after.place > place) continue
    const ties = unsettledTies(standing, after)
    if (after.place + ties.length > place) throw tieError(ties)
    return { ...paymentOf(base, seat === 0, tsumo, rules), values, anyWin: index === 0, after }
  }
  return null
}

/**
 * The cheapest win that takes the player to a place or better, by ron from each seat and by tsumo, among those of up to
 * 70 fu and one yakuman.
 * @throws {HandError} also if the answer rests on a tie that nothing settles.
 */
export function needs(situation: Situation, place: number = 1): Needs {
  const standing = requireStanding(situation)
  const { seat, rules } = standing
  orThrow((mistakes) => readOrdinal(place, { field: 'place', mistakes }, rules.players))
  const ron = WINDS.slice(0, rules.players).flatMap((wind, from) =>
    from === seat ? [] : [[wind, cheapestWin(standing, from, place)]],
  )
  return { ron: Object.fromEntries(ron), tsumo: cheapestWin(standing, NONE, place) }
}
