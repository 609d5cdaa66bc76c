import { kindOfTile } from '../game/tiles.ts'
import { countedOf } from '../hand/parse-hand.ts'
import { type CountedPosition, requirePosition } from '../situation/position.ts'
import { isWin } from '../situation/setting.ts'
import { type Counts, countOf, digitAt, lowestRank, plus, total } from '../tiles/counts.ts'
import { KINDS, NONE, nameOf } from '../tiles/kinds.ts'
import type { ImprovingTile } from '../types/analysis.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { distanceOf, goneOf } from './distance.ts'

/** There are only five for each kind, so all answers share frozen ones. */
const improvingTiles = /* @__PURE__ */ new Array<ImprovingTile>(5 * KINDS)

/** `inHands` are the others' concealed tiles, where all of them are shown. */
export function withCopiesLeft(kinds: Counts, seen: Counts, inHands?: Counts): ImprovingTile[] {
  const tiles = new Array<ImprovingTile>(total(kinds[0] + kinds[1] + kinds[2] + kinds[3]))
  for (let suit = 0, index = 0; suit < 4; suit++) {
    for (let rest = kinds[suit]!; rest; rest &= rest - 1) {
      const rank = lowestRank(rest)
      const kind = 9 * suit + rank
      const left = 4 - digitAt(seen[suit]!, rank)
      tiles[index++] = improvingTiles[5 * kind + left] ??= Object.freeze({ tile: nameOf(kind), left })
    }
  }
  return inHands ? tiles.map((one) => withWall(one, inHands)) : tiles
}

export function withWall<Counted extends ImprovingTile>(counted: Counted, inHands: Counts | undefined): Counted {
  return inHands ? { ...counted, inWall: counted.left - countOf(inHands, kindOfTile(counted.tile)) } : counted
}

/** The copies that the player saw while waiting: not the winning tile. */
export function seenBefore({ seen, tile, setting }: CountedPosition): Counts {
  return isWin(setting) ? plus(seen, tile, -1) : seen
}

/**
 * How many tiles a hand is from tenpai: 0 is tenpai and -1 complete. It never relies on a fifth copy. The situation's
 * `draw` is part of the hand, and its winning tile is not.
 * @throws {HandError}
 */
export function shanten(hand: string | Hand, situation?: Situation): number {
  // A parsed hand is valid already, and without a situation there is nothing more to check.
  const counted = situation === undefined && countedOf(hand)
  if (counted) return distanceOf(counted.held, counted.melded, counted.goal) - 1
  const position = requirePosition(hand, situation)
  const { draw, rules } = position.setting
  const held = draw !== NONE ? plus(position.held, position.tile, 1) : position.held
  return distanceOf(held, goneOf(position.hand, rules.players), position.hand.goal) - 1
}
