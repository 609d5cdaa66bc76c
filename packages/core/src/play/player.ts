// The player's side of the table while steps are played.
import { parseTiles } from '../notation/parse-tiles.ts'
import { posed, sortTiles, writeTiles } from '../notation/write-tiles.ts'
import type { Meld, Tile, WrittenTile } from '../types/hand.ts'
import type { PlayState } from '../types/play.ts'
import type { Situation } from '../types/situation.ts'

export type Laid = Pick<WrittenTile, 'face' | 'pose'>

export interface LaidMeld extends Pick<Meld, 'type' | 'tiles'> {
  readonly written: readonly Laid[]
}

export interface Player {
  /** Without `draw`. */
  readonly concealed: readonly Tile[]
  readonly draw: Tile | undefined
  /** Face-down tiles that stand for finished sets. */
  readonly hidden: number
  readonly melds: readonly LaidMeld[]
  readonly river: readonly Laid[]
  /** `declared` until the discard that goes with it. */
  readonly riichi: 'no' | 'declared' | 'locked'
  /** What the player did last, if it limits what comes next. */
  readonly after: 'call' | 'kan' | 'cut' | undefined
  /** The fields that steps don't change, and `turn`. */
  readonly situation: Situation
  /** The tile that the last step moved. */
  readonly tile: Tile | undefined
}

/** The tiles of a tile string that is known to be valid. */
export function laidIn(text: string | undefined): readonly WrittenTile[] {
  return text ? parseTiles(text).tiles : []
}

export function heldBy({ concealed, draw }: Player): Tile[] {
  return draw ? [...concealed, draw] : [...concealed]
}

export function mustDiscard(player: Player): boolean {
  return (heldBy(player).length + player.hidden) % 3 === 2
}

export function stateOf(player: Player): PlayState {
  const { concealed, draw, hidden, melds, river, riichi, after, tile } = player
  const parts = [
    [...sortTiles(concealed), ...Array<string>(hidden).fill('0z')],
    ...melds.map(({ written }) => written.map(posed)),
  ]
  const situation: Situation = {
    ...player.situation,
    ...(draw && { draw }),
    ...(river.length > 0 && { discards: writeTiles(river.map(posed)) }),
    ...(riichi !== 'no' && !player.situation.doubleRiichi && { riichi: true }),
    ...(after === 'call' && { afterCall: true }),
  }
  return {
    hand: parts.map(writeTiles).join(' '),
    concealed: writeTiles(sortTiles(heldBy(player))),
    river: river.map(({ face }) => face),
    situation,
    ...(tile && { tile }),
  }
}
