// The cheapest win that reaches a place.
import { orThrow } from '../rules/ruleset.ts'
import { deltasOf } from '../scoring/deltas.ts'
import { LIMIT_BASES, MANGAN_BASE, basePoints, paymentOf } from '../scoring/payment.ts'
import { whyNoWin } from '../scoring/settle.ts'
import { readOrdinal } from '../situation/values.ts'
import { NONE } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Ruleset, Situation } from '../types/situation.ts'
import type { Need, Needs, NeedsByWay, PlaysOn } from '../types/table.ts'
import { asLastHand, whyPlayGoesOn } from './game-end.ts'
import { type Standing, placementOf, requireStanding, tieError, unsettledTies } from './placement.ts'

/** Wins of more fu are too rare to plan for. */
const FU = [20, 25, 30, 40, 50, 60, 70]
const HAN = [1, 2, 3, 4]
const MANGAN_HAN = 5

interface HanFu {
  readonly han: number
  readonly fu: number
  readonly base: number
}

/** Every win of up to 4 han, by han and then by fu. */
function possibleWins(tsumo: boolean, rules: Ruleset): HanFu[] {
  return HAN.flatMap((han) => FU.map((fu) => ({ han, fu, base: basePoints(han, fu, 0, rules) }))).filter(
    ({ han, fu }) => !whyNoWin(han, fu, tsumo),
  )
}

/** For each han, the fewest fu that reach `base`, up to the first han for which the fu don't matter. */
function thresholdsOf(wins: readonly HanFu[], base: number): Need['thresholds'] {
  const anyFu = HAN.find((han) => wins.every((win) => win.han < han || win.base >= base)) ?? MANGAN_HAN
  const fewest = HAN.filter((han) => han < anyFu).flatMap(
    (han) => wins.find((win) => win.han === han && win.base >= base) ?? [],
  )
  return [...fewest.map(({ han, fu }) => ({ han, fu })), { han: anyFu }]
}

/** The base points that a win can have, ascending, each with the han and fu that give it and that reach it. */
function winsByBase(tsumo: boolean, rules: Ruleset): [number, Pick<Need, 'values' | 'thresholds'>][] {
  const wins = possibleWins(tsumo, rules)
  const bases = new Set([...wins.map(({ base }) => base), ...Object.values(LIMIT_BASES)].sort((a, b) => a - b))
  return [...bases].map((base) => {
    if (base >= MANGAN_BASE) return [base, { values: [], thresholds: [] }]
    const values = wins.filter((win) => win.base === base).map(({ han, fu }) => ({ han, fu }))
    return [base, { values, thresholds: thresholdsOf(wins, base) }]
  })
}

/** Each win that may reach the place, cheapest first: by ron from a seat, or by tsumo if `from` is NONE. */
function winsReaching(standing: Standing, from: number, place: number): Need[] {
  const { seat, rules } = standing
  const tsumo = from === NONE
  const wins = winsByBase(tsumo, rules).map(([base, hands], index) => ({
    ...paymentOf(base, seat === 0, tsumo, rules),
    ...hands,
    anyWin: index === 0,
    after: placementOf(standing, deltasOf(base, 0, { ...standing, tsumo, from, pao: NONE })),
  }))
  return wins.filter(({ after }) => after.place <= place)
}

function cheapestWin(standing: Standing, from: number, place: number): Need | null {
  const [need = null] = winsReaching(standing, from, place)
  const ties = need ? unsettledTies(standing, need.after) : []
  if (need && need.after.place + ties.length > place) throw tieError(ties)
  return need
}

function byWay({ seat, rules }: Standing, needOf: (from: number) => Need | null): NeedsByWay {
  const ron = WINDS.slice(0, rules.players).flatMap((wind, from) =>
    from === seat ? [] : [[wind, needOf(from)] as const],
  )
  return { ron: Object.fromEntries(ron), tsumo: needOf(NONE) }
}

/**
 * The cheapest win that takes the player to a place or better, by ron from each seat and by tsumo, among those of up to
 * 70 fu and one yakuman. Whether the game then ends is judged for the last hand, unless the round says otherwise.
 * @throws {HandError} also if the answer rests on a tie that nothing settles.
 */
export function needs(situation: Situation, place: number = 1): Needs {
  const standing = requireStanding(situation)
  orThrow((mistakes) => readOrdinal(place, { field: 'place', mistakes }, standing.rules.players))
  const last = asLastHand(standing, situation)
  let playsOn: PlaysOn | undefined
  const toEnd = byWay(last, (from) => {
    const wins = winsReaching(last, from, place)
    const reasons = wins.map(({ after }) => whyPlayGoesOn(last, after, last.seat === 0))
    playsOn ??= reasons.find(Boolean)
    const need = wins[reasons.indexOf(undefined)]
    // A dearer direct hit may take the leader below the target, where the cheapest leaves them above it.
    return need ? { ...need, anyWin: need.anyWin && !reasons.some(Boolean) } : null
  })
  return { ...byWay(standing, (from) => cheapestWin(standing, from, place)), ...(playsOn && { playsOn }), toEnd }
}
