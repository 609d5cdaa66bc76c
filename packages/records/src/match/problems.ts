// A review's largest disagreements, as problems at the moments of a match.
import { applyMove, compareTiles, discards, moment, shanten, WINDS, writeTiles } from '@tilemark/core'
import type { CallMove, PosedTile, Replay, Table, TablePlayer, TableTile } from '@tilemark/core'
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
function callText({ type, seat, from, tile, own }: CallMove): string {
  const tiles: (TableTile | PosedTile)[] = own.toSorted(compareTiles)
  const place = 3 - ((from - seat + 4) % 4)
  return `${type} ${writeTiles(tiles.toSpliced(place, 0, { face: tile, pose: 'sideways' }))}`
}

/** A report names no tile for a riichi that was not made. Its best discard among those that leave tenpai stands in. */
function riichiTile({ hand }: TablePlayer, { cuts }: Disagreement): TableTile | undefined {
  const leavesTenpai = (tile: TableTile): boolean => shanten(writeTiles(hand.toSpliced(hand.indexOf(tile), 1))) === 0
  return cuts.find((tile) => hand.includes(tile) && leavesTenpai(tile))
}

/** Nor does it name the discard after a call that was not made. The widest stands in. */
function widestAfter(call: CallMove, { start, dealt, events }: Replay, place: number, turn: number): TableTile {
  const history = { start, dealt, events: [...events.slice(0, place + 1), call] }
  const { hand, situation } = moment(history, { seat: WINDS[call.seat], turn })
  return discards(hand, { ...situation, ...dealt.rules })[0]!.tile
}

/** The table just before the discard that a decision is about: the player's own, or one that it may call. */
function locate({ dealt, events }: Replay, found: Disagreement): { table: Table; place: number } {
  const called = [found.played, found.advised].find((action) => 'own' in action)?.tile
  let table = dealt
  const place = events.findIndex((event) => {
    const isDue = event.type === 'discard' && event.seat === found.after && table.wall === found.wall
    if (isDue && (called ?? event.tile) === event.tile) return true
    table = applyMove(table, event)
    return false
  })
  return { table, place }
}

function problemOf(hand: PlayedHand, played: Replay, seat: number, found: Disagreement): Problem[] {
  const { after, loss } = found
  const { table, place } = locate(played, found)
  if (place < 0) return []
  const player = table.players[seat]!
  const discarded = played.end.players[seat]!.river[player.river.length]?.tile
  const textOf = (action: Action, wasPlayed: boolean): string | undefined => {
    if (action.type === 'pass') return 'pass'
    if (!('own' in action)) {
      const tile = action.tile ?? (wasPlayed ? discarded : riichiTile(player, found))
      return tile && `${action.type} ${tile}`
    }
    const call = { ...action, seat, from: after }
    const tile = (wasPlayed && discarded) || widestAfter(call, played, place, player.river.length + 1)
    return `${callText(call)}, cut ${tile}`
  }
  const [made, answer] = [textOf(found.played, true), textOf(found.advised, false)]
  if (!made || !answer) return []
  const options = optionsOf({
    at: `${WINDS[after]}${table.players[after]!.river.length + 1}`,
    seat: after !== seat && WINDS[seat],
    // In the order of the alphabet, which gives nothing away.
    choices: [made, answer].sort().join(' / '),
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
