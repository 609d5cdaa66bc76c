// A review's largest disagreements, as problems at the moments of a match.
import { applyMove, compareTiles, kindOf, shanten, WINDS, writeTiles } from '@tilemark/core'
import type { Replay, Table, TableTile } from '@tilemark/core'
import type { Action, Disagreement } from '../game/model.ts'
import { optionsOf } from '../tags/notation.ts'
import type { PlayedHand } from './hand.ts'

export interface Problem {
  readonly hand: PlayedHand
  readonly loss: number
  /** How many events of the hand lead up to it. */
  readonly place: number
  /** For a tag that begins with the hand's `@name`. */
  readonly options: readonly string[]
}

/** The called tile lies on the side that it came from. */
function callText({ type, tile, own }: Extract<Action, { own: unknown }>, seatsOn: number): string {
  const place = seatsOn === 3 ? 0 : seatsOn === 2 ? 1 : 2
  const tiles: (TableTile | { face: TableTile; pose: 'sideways' })[] = own.toSorted(compareTiles)
  return `${type} ${writeTiles(tiles.toSpliced(place, 0, { face: tile, pose: 'sideways' }))}`
}

/** A report names no tile for a riichi that was not made. Its best discard among those that leave tenpai stands in. */
function riichiTile({ players }: Table, seat: number, { cuts }: Disagreement): TableTile | undefined {
  const { hand } = players[seat]!
  const leavesTenpai = (tile: TableTile): boolean => shanten(writeTiles(hand.toSpliced(hand.indexOf(tile), 1))) === 0
  return cuts.find((tile) => hand.includes(tile) && leavesTenpai(tile))
}

function problemOf(hand: PlayedHand, { dealt, events }: Replay, seat: number, found: Disagreement): Problem[] {
  const { wall, after, loss } = found
  // The table just before a discard: the player's own, or the one that it may call.
  let table = dealt
  const called = [found.played, found.advised].find((action) => 'own' in action)?.tile
  const place = events.findIndex((event) => {
    const isIt = event.type === 'discard' && event.seat === after && table.wall === wall
    if (isIt && (after === seat || kindOf(event.tile) === kindOf(called ?? ''))) return true
    table = applyMove(table, event)
    return false
  })
  const discard = events[place]
  if (discard?.type !== 'discard') return []
  const textOf = (action: Action, stands: () => TableTile | undefined): string | undefined => {
    if (action.type === 'pass') return 'pass'
    if ('own' in action) return callText(action, (after - seat + 4) % 4)
    const tile = action.tile ?? stands()
    return tile && `${action.type} ${tile}`
  }
  const played = textOf(found.played, () => discard.tile)!
  const answer = textOf(found.advised, () => riichiTile(table, seat, found))
  if (!answer) return []
  const options = optionsOf({
    at: `${WINDS[after]}${table.players[after]!.river.length + 1}`,
    seat: after !== seat && WINDS[seat],
    // In the order of the alphabet, which gives nothing away.
    choices: [played, answer].sort().join(' / '),
    answer,
  })
  return [{ hand, loss, place, options }]
}

/** The largest, with one at most for a moment. */
export function problemsOf(hands: readonly PlayedHand[], count: number): Problem[] {
  const all = hands.flatMap((hand) => {
    const { advice } = hand.round
    const { played } = hand
    return advice && played
      ? advice.disagreements().flatMap((found) => problemOf(hand, played, advice.seat, found))
      : []
  })
  const isFirst = (one: Problem, index: number, list: readonly Problem[]): boolean =>
    list.findIndex(({ hand, place }) => hand === one.hand && place === one.place) === index
  return all
    .sort((one, other) => other.loss - one.loss)
    .filter(isFirst)
    .slice(0, count)
}
