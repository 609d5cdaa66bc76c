// What the reader has picked in a record, and the tags that it stands for.
import { WINDS } from '@tilemark/core'
import { evaluateTags, type ReplayEventDetail } from '@tilemark/mjt'
import { RecordError, type Moment, type RecordedRound } from '@tilemark/records'
import { SEAT_NAMES } from '../seat-names.ts'

export interface Choice {
  roundIndex: number
  /** As the replay last reported it. */
  place: ReplayEventDetail
  /** One of `VIEWS`, or the seat of a winner. */
  show: string
}

export const FIRST_CHOICE: Choice = {
  roundIndex: 0,
  place: { step: 0, seat: 0, hides: true, turn: 1 },
  show: 'discards',
}

const VIEWS = { discards: 'Discards', safety: 'Safety', odds: 'Odds', problem: 'Problem', table: 'Table' }

export function viewsOf({ wins }: RecordedRound): (readonly [string, string])[] {
  return [...Object.entries(VIEWS), ...wins.map(({ seat }) => [seat, `${SEAT_NAMES[seat]}'s win`] as const)]
}

/** The turn that the seat at the bottom has reached, or why it has none. */
export function momentOf(round: RecordedRound, { place }: Choice, show: 'table' | 'problem'): Moment | string {
  try {
    return round.moment({
      seat: WINDS[place.seat]!,
      turn: place.turn,
      allHands: show === 'table' && !place.hides,
      show,
    })
  } catch (error) {
    if (error instanceof RecordError) return error.message
    throw error
  }
}

/**
 * The tag on show, if there is one. A table, a problem and a win hold only their own tiles, so that they give nothing
 * away. The other views ask the whole `hand` about the moment.
 */
export function bodyOf(round: RecordedRound, hand: string, choice: Choice): string | undefined {
  const { place, show } = choice
  const win = round.wins.find(({ seat }) => seat === show)
  const moment = win ?? momentOf(round, choice, show === 'problem' ? show : 'table')
  if (typeof moment === 'string') return undefined
  const isPlain = win || show === 'table' || show === 'problem'
  if (isPlain) return moment.body
  const seat = WINDS[place.seat]
  const body = `${hand} | at=${seat}${place.turn} | show=${show}`
  if (show !== 'safety' || evaluateTags([{ body, form: 'block' }])[0]!.diagnostics.length === 0) return body
  // No seat is a threat yet, so all are judged.
  return `${body} | against=${WINDS.filter((other, at) => other !== seat && at < round.seats.length).join(', ')}`
}

/** A round in the list of rounds: `East 1: South wins`. */
export function roundLabel({ game, title, wins, ending }: RecordedRound, severalGames: boolean): string {
  const winners = wins.map(({ seat }) => SEAT_NAMES[seat]).join(' and ')
  const outcome = winners ? `: ${winners} ${wins.length > 1 ? 'win' : 'wins'}` : ending === 'draw' ? ': draw' : ''
  return `${severalGames ? `Game ${game}, ` : ''}${title}${outcome}`
}
