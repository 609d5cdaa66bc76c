// The discards that the rules leave a hand.
import { distanceOf, goneOf } from '../analysis/distance.ts'
import { tableMeld } from '../game/stated-table.ts'
import { swapsOf } from '../game/tiles.ts'
import { describeHand } from '../hand/parse-hand.ts'
import type { CountedPosition } from '../situation/position.ts'
import { inRiichi } from '../situation/setting.ts'
import { type Counts, kindsIn, plus } from '../tiles/counts.ts'
import { NONE } from '../tiles/kinds.ts'
import type { CallMove } from '../types/game.ts'

function isReady({ hand, setting }: CountedPosition, kept: Counts): boolean {
  return distanceOf(kept, goneOf(hand, setting.rules.players), hand.goal) === 1
}

/** With `afterCall`, the call is the last chi or pon written. */
export function lastCall({ hand, setting }: CountedPosition): CallMove | undefined {
  if (!setting.afterCall) return undefined
  const meld = describeHand(hand).melds.findLast(({ type }) => type === 'chi' || type === 'pon')
  return meld && (tableMeld(meld, setting.seat, setting.rules.players) as CallMove)
}

/**
 * Whether a stated riichi was declared before this turn. It was if a discard lies sideways, or if the hand was tenpai
 * before its draw. Any other hand declares it with its next discard.
 */
export function isLocked(position: CountedPosition): boolean {
  const { hand, setting, tile, held } = position
  if (!inRiichi(setting)) return false
  return setting.turnedAt.length > 0 || ((tile !== NONE || hand.size % 3 === 1) && isReady(position, held))
}

/** The kinds that may be cut from a hand with a tile to discard. `locked` says whether its riichi came before. */
export function legalCuts(position: CountedPosition, locked: boolean = isLocked(position)): number[] {
  const { setting, tile, held } = position
  const tiles = tile === NONE ? held : plus(held, tile, 1)
  if (locked && tile !== NONE) return [tile]
  const call = setting.rules.kuikae ? undefined : lastCall(position)
  const barred = call ? swapsOf(call) : []
  const allowed = (kind: number): boolean =>
    inRiichi(setting) ? isReady(position, plus(tiles, kind, -1)) : !barred.includes(kind)
  const kinds = kindsIn(tiles).filter(allowed)
  // A riichi with no tenpai may be the subject of an article on chombo.
  return kinds.length > 0 ? kinds : inRiichi(setting) && tile !== NONE ? [tile] : kindsIn(tiles)
}
