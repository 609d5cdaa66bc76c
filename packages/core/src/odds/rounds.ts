// How much of the hand is left. A round is the other seats' turns, and then the player's.
import { LIVE_TILES } from '../game/table.ts'
import { isInView, meldsOf } from '../situation/others.ts'
import type { CountedPosition } from '../situation/position.ts'
import type { Setting } from '../situation/setting.ts'
import { isQuad } from '../tiles/groups.ts'
import { NONE } from '../tiles/kinds.ts'
import { TURNS_PER_CALL } from './figures.ts'

export interface Rounds {
  readonly draws: number
  /** By the draws left, the share of the other seats that move before the next one, or before the wall ends. */
  readonly shares: readonly number[]
  /** The discards that the player has made, once the one at hand is made. */
  readonly made: number
}

/** The player's turn, from the wall if it is not stated. */
export function turnOf({ turn, wall, rules }: Setting): number {
  return turn || Math.max(1, Math.ceil((LIVE_TILES[rules.players] - wall) / rules.players))
}

/** The calls so far, each of which took the place of a draw. Where no other seat is shown, theirs are the usual number. */
function callsMade({ hand, setting }: CountedPosition): number {
  const own = hand.melds.filter((meld) => !isQuad(meld)).length
  const others = setting.others.flatMap(meldsOf).filter(({ tiles }) => tiles.length === 3).length
  return own + (setting.others.some(isInView) ? others : Math.floor(turnOf(setting) / TURNS_PER_CALL))
}

/** `after` is the seat whose discard is the last one made, or the player's own seat if that is about to discard. */
export function roundsOf(position: CountedPosition, discarding: boolean, after: number): Rounds {
  const { setting } = position
  const { seat, rules } = setting
  const { players } = rules
  const turn = turnOf(setting)
  const earlierTurns = players * (turn - 1) + seat
  const between = Math.min((seat - after - 1 + players) % players, discarding ? players : earlierTurns)
  const turnsTaken = discarding ? earlierTurns + 1 : earlierTurns - between
  const live = LIVE_TILES[players]
  const wall = Math.max(
    0,
    Math.min(live, setting.wall === NONE ? live - turnsTaken + callsMade(position) : setting.wall),
  )
  const ahead = Math.min(wall, between)
  const draws = Math.ceil((wall - ahead) / players)
  const shares = Array.from({ length: draws + 1 }, (_, left) => {
    const seats = left === draws ? ahead : left === 0 ? (wall - ahead - 1) % players : players - 1
    return seats / (players - 1)
  })
  return { draws, shares, made: discarding ? turn : turn - 1 }
}
