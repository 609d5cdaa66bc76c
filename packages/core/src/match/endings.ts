// What each way of ending a hand pays, and what it does to the deal.
import { error } from '../diagnostics.ts'
import { badValue, isList, isObject } from '../rules/check.ts'
import { noDeltas, tsumoDeltas } from '../scoring/deltas.ts'
import { notenDeltas } from '../scoring/no-winner.ts'
import { MANGAN_BASE } from '../scoring/payment.ts'
import { STICK } from '../situation/scores.ts'
import type { Standing } from '../table/placement.ts'
import { WIND_NAMES, WINDS } from '../tiles/winds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Ending } from '../types/match.ts'
import type { Ruleset } from '../types/situation.ts'
import { isChanges, readSeats, sum } from './read.ts'
import { sharesOf } from './winners.ts'

export interface Effect {
  /** Lists of each seat's change, which add up. The riichi deposits are not among them. */
  readonly payments: readonly (readonly number[])[]
  readonly penalties?: readonly number[]
  readonly dealerRepeats: boolean
  readonly nextHonba: number
}

type Of<Type> = Extract<Ending, { type: Type }>
type EffectOf<Type> = (ending: Of<Type>, standing: Standing, mistakes: Diagnostic[]) => Effect

const notInRules = (what: string, remedy: string): Diagnostic =>
  error('not-in-rules', 'type', `These rules have no ${what}. If the game had it, write ${remedy}.`)

function readSomeSeats(value: unknown, rules: Ruleset, mistakes: Diagnostic[]): number[] {
  if (isList(value) && value.length === 0) mistakes.push(badValue('seats', value, 'one seat or more'))
  return readSeats(value, 'seats', rules, mistakes)
}

const win: EffectOf<'win'> = ({ wins, riichi }, standing, mistakes) => {
  const { rules, honba } = standing
  if (!isList(wins) || !Array.from(wins).every((one) => isObject(one) && isChanges(one.deltas, rules))) {
    mistakes.push(badValue('wins', wins, `a list of wins, each with a seat and ${rules.players} deltas`))
    return { payments: [], dealerRepeats: false, nextHonba: 0 }
  }
  const from = wins[0]?.from
  if (wins.some((one) => one.from !== from)) {
    mistakes.push(error('impossible-ending', 'from', 'The winners of one hand all win on the same discard.'))
  }
  const shares = sharesOf(standing, { seats: wins.map(({ seat }) => seat), from, riichi }, mistakes)
  const wrong = shares.find(({ sticks }, index) => sum(wins[index]!.deltas) !== STICK * sticks)
  if (wrong && mistakes.length === 0) {
    const name = WIND_NAMES[WINDS.indexOf(wrong.seat)]
    const message = `The deltas of ${name}'s win must add up to the sticks that it takes, ${STICK * wrong.sticks}.`
    mistakes.push(error('impossible-ending', 'deltas', message))
  }
  const dealerRepeats = shares.some(({ seat }) => seat === 'E')
  return { payments: wins.map(({ deltas }) => deltas), dealerRepeats, nextHonba: dealerRepeats ? honba + 1 : 0 }
}

/** What follows when the wall runs out, whatever is paid. */
function afterLastTile(tenpai: readonly number[], { rules, honba }: Standing): Omit<Effect, 'payments'> {
  return { dealerRepeats: rules.dealerRepeats === 'tenpai' && tenpai.includes(0), nextHonba: honba + 1 }
}

const exhaustiveDraw: EffectOf<'exhaustive-draw'> = (ending, standing, mistakes) => {
  const tenpai = readSeats(ending.tenpai, 'tenpai', standing.rules, mistakes)
  return { payments: [notenDeltas(new Set(tenpai), standing.rules)], ...afterLastTile(tenpai, standing) }
}

const nagashiMangan: EffectOf<'nagashi-mangan'> = (ending, standing, mistakes) => {
  const { rules } = standing
  if (!rules.nagashiMangan) mistakes.push(notInRules('nagashi mangan', 'nagashi-mangan=yes'))
  return {
    payments: readSomeSeats(ending.seats, rules, mistakes).map((seat) => tsumoDeltas(MANGAN_BASE, seat, 0, rules)),
    ...afterLastTile(readSeats(ending.tenpai, 'tenpai', rules, mistakes), standing),
  }
}

const abortiveDraw: EffectOf<'abortive-draw'> = (_, { rules, honba }, mistakes) => {
  if (!rules.abortiveDraws) mistakes.push(notInRules('abortive draw', 'abortive-draws=yes'))
  return { payments: [], dealerRepeats: true, nextHonba: honba + 1 }
}

/** A penalty on the result takes the place of a payment at the table. */
const chombo: EffectOf<'chombo'> = (ending, { rules, honba }, mistakes) => {
  const { chomboPoints, chomboMangan } = rules
  if (!chomboPoints && !chomboMangan) mistakes.push(notInRules('chombo', 'chombo-points=20000 or chombo-mangan=yes'))
  const seats = readSomeSeats(ending.seats, rules, mistakes)
  const reverseMangan = (seat: number): number[] => tsumoDeltas(MANGAN_BASE, seat, 0, rules).map((delta) => -delta)
  return {
    payments: chomboPoints ? [] : seats.map(reverseMangan),
    penalties: noDeltas(rules).map((_, seat) => (seats.includes(seat) ? chomboPoints : 0)),
    dealerRepeats: true,
    nextHonba: honba,
  }
}

const EFFECTS: { readonly [Type in Ending['type']]: EffectOf<Type> } = {
  win,
  'exhaustive-draw': exhaustiveDraw,
  'nagashi-mangan': nagashiMangan,
  'abortive-draw': abortiveDraw,
  chombo,
}

export function effectOf(ending: Ending, standing: Standing, mistakes: Diagnostic[]): Effect | undefined {
  if (Object.hasOwn(EFFECTS, ending.type)) return EFFECTS[ending.type](ending as never, standing, mistakes)
  mistakes.push(badValue('type', ending.type, `one of ${Object.keys(EFFECTS).join(', ')}`))
  return undefined
}
