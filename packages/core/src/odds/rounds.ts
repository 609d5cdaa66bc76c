// How much of the hand is left. A round is the other seats' turns, and then the player's.
import type { Setting } from '../situation/setting.ts'
import { NONE } from '../tiles/kinds.ts'

/** The tiles that are dealt or lie in the dead wall are never drawn. */
const LIVE_TILES = { 3: 55, 4: 70 }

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

/** `after` is the seat whose discard is the last one made, or the player's own seat if that is about to discard. */
export function roundsOf(setting: Setting, discarding: boolean, after: number): Rounds {
  const { seat, rules } = setting
  const { players } = rules
  const turn = turnOf(setting)
  const between = (seat - after - 1 + players) % players
  const drawnBefore = players * (turn - 1) + seat
  const drawn = discarding ? drawnBefore + 1 : Math.max(0, drawnBefore - between)
  const wall =
    setting.wall === NONE ? Math.max(0, LIVE_TILES[players] - drawn) : Math.min(setting.wall, LIVE_TILES[players])
  const ahead = Math.min(wall, discarding || setting.wall !== NONE ? between : drawnBefore - drawn)
  const draws = Math.ceil((wall - ahead) / players)
  const shares = Array.from({ length: draws + 1 }, (_, left) => {
    const seats = left === draws ? ahead : left === 0 ? (wall - ahead - 1) % players : players - 1
    return seats / (players - 1)
  })
  return { draws, shares, made: discarding ? turn : turn - 1 }
}
