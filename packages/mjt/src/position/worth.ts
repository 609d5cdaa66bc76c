// What a tag with no win is worth: the range of a tenpai hand, or the least that some melds pay.
import { leastValue, parseHand, range, WINDS, type LeastValue, type Range, type Wind } from '@tilemark/core'
import type { Position } from './position.ts'
import { betweenTurns, without } from './situation.ts'
import { AGAINST, SEAT_NAMES } from './table-options.ts'
import { opponentsOf } from './table.ts'

export interface Least extends LeastValue {
  /** Absent for the tag's own tiles. */
  readonly seat?: Wind
}

export type Worth =
  | { readonly range: Range; readonly least?: undefined }
  | { readonly least: readonly Least[]; readonly range?: undefined }

const PARTS = ['Discards', 'Called', 'Passed', 'Melds', 'Hand', 'Kita']

const hasNoTiles = ({ hand, tiles }: Position): boolean => !hand && tiles.length === 0

/** The other seats that show a meld. */
export function seatsWithMelds(position: Position): Wind[] {
  return opponentsOf(position)
    .filter(({ hand, melds }) => melds !== '' || (hand !== '' && parseHand(hand).melds.length > 0))
    .map(({ seat }) => seat)
}

export function leastOfSeat({ situation }: Position, seat: Wind): Least {
  // A view may leave a river out, and the rest of the table need not fit without it.
  const others = WINDS.filter((wind) => wind !== seat).flatMap((wind) => PARTS.map((part) => SEAT_NAMES[wind] + part))
  const beside = ['discards', 'called', 'passed', `${SEAT_NAMES[seat]}Called`, ...others]
  return { seat, ...leastValue(undefined, without(betweenTurns(situation), beside), seat) }
}

/** Of the tag's own tiles. */
export function ownWorth({ hand, waiting, melded, situation }: Position): Worth | undefined {
  const quiet = betweenTurns(situation)
  const hidden = melded ?? (hand?.hidden ? hand : undefined)
  if (hidden) return { least: [leastValue(hidden, quiet)] }
  const found = waiting && (!situation.draw || situation.kan) && range(waiting, quiet)
  return found ? { range: found } : undefined
}

/** Of the melds of the seats in `against=`, or else of the tag's own tiles. A tag with no tiles is about every seat's melds. */
export function worthOf(position: Position): Worth | undefined {
  const against = position.options.given(AGAINST)
  const own = ownWorth(position)
  // An inherited `against=` was written for the safety of tiles, and doesn't take a claim away from the hand.
  const isOfOthers = against ? !(against.inherited && own) : hasNoTiles(position)
  const melding = isOfOthers ? seatsWithMelds(position) : []
  const seats = against?.value ?? melding
  const isKnown = seats.length > 0 && seats.every((seat) => melding.includes(seat))
  return isKnown ? { least: seats.map((seat) => leastOfSeat(position, seat)) } : own
}

/** What to write where a tag has no win and no worth. */
export function whyNoWorth(position: Position): string {
  const { discarding } = position
  const [seat] = seatsWithMelds(position)
  const ofSeat = seat ? ` For the melds of another seat, add against=${seat}.` : ''
  if (hasNoTiles(position)) return `Begin the tag with a hand, or with value=3 han 30 fu.${ofSeat}`
  if (discarding)
    return `This hand has a tile to discard. Name it with cut=, or name a winning tile with ron= or tsumo=.${ofSeat}`
  return `This hand has no win, and is not a whole hand in tenpai. Check its tiles.${ofSeat}`
}
